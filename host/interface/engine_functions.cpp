// The engine's version, its native structures, and printing.
#include <string>
#include <unordered_set>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/output.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/platform/threading.hpp"

namespace fake_godot::host {
namespace {

// Bindings keep the pointer, so the text outlives the host.
const char* lasting_version_text() {
    static Lock lock;
    static auto& texts = *new std::unordered_set<std::string>;
    const Locked locked(lock);
    return texts.insert(concat("Godot Engine v", profile().version, ".stable.official")).first->c_str();
}

template <class Fields>
void describe_version(Fields& fields) {
    fields.major = profile().version.major;
    fields.minor = profile().version.minor;
    fields.patch = profile().version.patch;
    fields.string = lasting_version_text();
}

// The console shows the message where there is one, and otherwise the description.
void print_for_extension(PrintKind kind, const char* description, const char* message, const char* function,
                         const char* file, int32_t line) {
    const auto text_of = [](const char* text) { return text ? text : ""; };
    print({kind, text_of(message && *message ? message : description), true, text_of(function), text_of(file), line});
}

}  // namespace

namespace impl {

void get_godot_version(GDExtensionGodotVersion* version) {
    if (accepts(__func__, version)) describe_version(*version);
}

void get_godot_version2(GDExtensionGodotVersion2* version) {
    if (!accepts(__func__, version)) return;
    describe_version(*version);
    version->hex = version->major << 16 | version->minor << 8 | version->patch;
    version->status = "stable";
    version->build = "official";
    // What an engine built outside a checkout gives.
    version->hash = "";
    version->timestamp = 0;
}

uint64_t get_native_struct_size(GDExtensionConstStringNamePtr name) {
    if (!accepts(__func__, name)) return 0;
    if (const auto* structure = profile().api->native_structures.find(name_at(name).utf8())) return structure->size;
    engine_error("Condition \"!native_structs.has(p_name)\" is true for '", name_at(name), "'. Returning: 0");
    return 0;
}

#define FAKE_GODOT_DEFINE_PRINTING(kind)                                                                  \
    void print_##kind(const char* description, const char* function, const char* file, int32_t line,      \
                      GDExtensionBool /*notify_editor*/) {                                                \
        print_for_extension(PrintKind::kind, description, nullptr, function, file, line);                 \
    }                                                                                                     \
    void print_##kind##_with_message(const char* description, const char* message, const char* function,  \
                                     const char* file, int32_t line, GDExtensionBool /*notify_editor*/) { \
        print_for_extension(PrintKind::kind, description, message, function, file, line);                 \
    }
FAKE_GODOT_DEFINE_PRINTING(error)
FAKE_GODOT_DEFINE_PRINTING(warning)
FAKE_GODOT_DEFINE_PRINTING(script_error)
#undef FAKE_GODOT_DEFINE_PRINTING

}  // namespace impl
}  // namespace fake_godot::host
