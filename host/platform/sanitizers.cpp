#include "host/platform/sanitizers.hpp"

#include <dlfcn.h>

namespace fake_godot::host {
namespace {

void (*sanitizer_stop_handler)(std::string_view, std::string_view) = nullptr;
int (*has_address_report)() = nullptr;
const char* (*address_report_description)() = nullptr;

template <class Function>
bool look_up(void* library, const char* name, Function*& function) {
    function = reinterpret_cast<Function*>(dlsym(library, name));
    return function != nullptr;
}

void on_sanitizer_stop() {
    if (has_address_report && has_address_report()) {
        sanitizer_stop_handler("AddressSanitizer", address_report_description());
    } else {
        sanitizer_stop_handler("A sanitizer", {});
    }
}

bool set_death_callback(void* library) {
    void (*set)(void (*)()) = nullptr;
    if (look_up(library, "__sanitizer_set_death_callback", set)) set(on_sanitizer_stop);
    return set != nullptr;
}

}  // namespace

bool under_thread_sanitizer() { return dlsym(RTLD_DEFAULT, "__tsan_init") != nullptr; }

void handle_sanitizer_stop(void (*handler)(std::string_view, std::string_view)) {
    sanitizer_stop_handler = handler;
    if (!set_death_callback(RTLD_DEFAULT)) return;
    look_up(RTLD_DEFAULT, "__asan_report_present", has_address_report);
    look_up(RTLD_DEFAULT, "__asan_get_report_description", address_report_description);
    watch_sanitizer_of(RTLD_DEFAULT);
}

// GCC's UBSan is a library of its own, with its own callback even beside another sanitizer.
void watch_sanitizer_of(void* library) {
    const void* mark = sanitizer_stop_handler ? dlsym(library, "__ubsan_handle_add_overflow") : nullptr;
    Dl_info place{};
    void* runtime = mark && dladdr(mark, &place) ? dlopen(place.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : nullptr;
    if (runtime) set_death_callback(runtime);
}

}  // namespace fake_godot::host
