// Mistakes that need C++.
#include <stdexcept>

#include "sample.h"

// finds: process/uncaught-exception libfaulty_cpp_language.so
// says: no such level
static void load_level() { throw std::runtime_error("no such level"); }  // <- here

SAMPLE(lets_exception_escape) {
    if (mistaken) load_level();
    try {
        load_level();
    } catch (const std::runtime_error&) {
        print_warning("The level is missing.", __func__, __FILE__, __LINE__, false);
    }
}

// finds: reload/stayed-in-memory libfaulty_cpp_language.so
// manifest: reloadable = true
struct Cache {
    ~Cache() { entries = 0; }
    int entries = 0;
};

SAMPLE(keeps_thread_local_with_destructor) {
    if (mistaken) {
        thread_local Cache cache;
    } else {
        static Cache cache;
    }
}

// finds: load/entry-missing libfaulty_cpp_language.so
// says: mangled
__attribute__((visibility("default"))) GDExtensionBool lacks_c_linkage(GDExtensionInterfaceGetProcAddress get,
                                                                       GDExtensionClassLibraryPtr token,
                                                                       GDExtensionInitialization* callbacks) {
    return enter(get, token, callbacks, [] {}, IN_ENTRY, true);
}

// entry: lacks_c_linkage
ENTRY(lacks_c_linkage_corrected, [] {}, IN_ENTRY, false)
