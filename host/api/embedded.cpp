// The tables that the build compiled from fixtures/api, and those read from users' files.
#include <vector>

#include "extension_api_digest.hpp"
#include "host/api/data_error.hpp"
#include "host/api/interface_api.hpp"
#include "host/api/model/api_builder.hpp"
#include "host/api/model/data_file.hpp"
#include "host/api/model/dump_reader.hpp"
#include "host/api/model/interface_reader.hpp"
#include "host/platform/concat.hpp"
#include "interface_digest.hpp"

#define FAKE_GODOT_EMBED_TABLE(symbol, file)                                                  \
    asm(".pushsection .rodata\n.balign 16\n.globl " #symbol "\n.hidden " #symbol "\n" #symbol \
        ":\n"                                                                                 \
        ".incbin \"" FAKE_GODOT_TABLE_FOLDER "/" file "\"\n.popsection");                     \
    extern "C" [[gnu::visibility("hidden")]] const char symbol[] /* NOLINT(bugprone-macro-parentheses) */

FAKE_GODOT_EMBED_TABLE(fake_godot_interface_table, "interface.table");
FAKE_GODOT_EMBED_TABLE(fake_godot_extension_api_table, "extension_api.table");

namespace fake_godot::host::api {

const InterfaceApi& embedded_interface() { return root_of<InterfaceApi>(fake_godot_interface_table); }

const InterfaceApi& load_interface_api(const std::string& path) {
    return root_of<InterfaceApi>(keep_table(read_interface(JsonDocument(path, read_data_file(path)))));
}

std::span<const ExtensionApi* const> embedded_apis() {
    // Never destroyed: an extension's static destructors may still call in.
    static const auto* const apis = [] {
        auto* all = new std::vector<const ExtensionApi*>;
        for (const ExtensionApi& api : root_of<EmbeddedApis>(fake_godot_extension_api_table).releases)
            all->push_back(&api);
        return all;
    }();
    return *apis;
}

const ExtensionApi& load_extension_api(const std::string& path) {
    const DumpFacts facts = read_dump(JsonDocument(path, read_data_file(path)));
    const MeasuredClasses& measured = root_of<EmbeddedApis>(fake_godot_extension_api_table).measured;
    FlatWriter writer;
    MemberBuilder members(writer);
    try {
        return root_of<ExtensionApi>(
            keep_table(writer.finish(add_release(writer, members, facts.release(), measured))));
    } catch (const DataError& error) {
        throw DataError(concat(path, ": ", error.what()));
    }
}

}  // namespace fake_godot::host::api
