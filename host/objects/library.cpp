#include "host/objects/library.hpp"

#include <list>

#include "host/platform/loaded_code.hpp"
#include "host/platform/own_code.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

PerHost<std::list<Library>> known_libraries;

}  // namespace

std::string_view level_name(Level level) {
    constexpr std::string_view names[] = {"none", "CORE", "SERVERS", "SCENE", "EDITOR"};
    return names[static_cast<int>(level) + 1];
}

Library& add_library() { return known_libraries->emplace_back(); }

Library* find_library(const void* token) {
    for (Library& library : *known_libraries) {
        if (&library == token) return &library;
    }
    return nullptr;
}

std::vector<Library*> all_libraries() {
    std::vector<Library*> libraries;
    for (Library& library : *known_libraries) libraries.push_back(&library);
    return libraries;
}

bool is_callback_of(const Library& library, const void* token, const void* callback) {
    if (find_library(token)) return token == &library;
    // One that is linked into the program has no module of its own.
    return library.path.empty() ? is_host_code(callback) : is_in_module(callback, library.path);
}

}  // namespace fake_godot::host
