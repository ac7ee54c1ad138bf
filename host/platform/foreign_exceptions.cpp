#include "host/platform/foreign_exceptions.hpp"

#include <cxxabi.h>
#include <dlfcn.h>

#include <exception>
#include <string_view>

namespace fake_godot::host {
namespace {

// A thread's __cxa_eh_globals, as the Itanium C++ ABI lays it out.
struct ThreadExceptions {
    void* caught;
    unsigned uncaught;
};

ThreadExceptions* (*foreign_thread_exceptions)() = nullptr;

[[noreturn]] void terminate_with_foreign_exception() {
    *reinterpret_cast<ThreadExceptions*>(abi::__cxa_get_globals()) = *foreign_thread_exceptions();
    std::terminate();
}

}  // namespace

void adopt_uncaught_exceptions_of(void* library_handle) {
    using SetTerminate = std::terminate_handler (*)(std::terminate_handler);
    using GetTerminate = std::terminate_handler (*)();
    const auto set_terminate = reinterpret_cast<SetTerminate>(dlsym(library_handle, "_ZSt13set_terminatePFvvE"));
    const auto get_terminate = reinterpret_cast<GetTerminate>(dlsym(library_handle, "_ZSt13get_terminatev"));
    void* thread_exceptions = dlsym(library_handle, "__cxa_get_globals");
    // Where the handlers are the same already, so is the runtime.
    if (!set_terminate || !get_terminate || !thread_exceptions || get_terminate() == std::get_terminate()) return;
    // Only the shared runtime, of which there is one and which never leaves memory.
    Dl_info runtime{};
    if (!dladdr(thread_exceptions, &runtime) || !std::string_view(runtime.dli_fname).ends_with("libstdc++.so.6"))
        return;
    foreign_thread_exceptions = reinterpret_cast<ThreadExceptions* (*)()>(thread_exceptions);
    set_terminate(terminate_with_foreign_exception);
}

}  // namespace fake_godot::host
