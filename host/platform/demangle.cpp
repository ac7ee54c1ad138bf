#include "host/platform/demangle.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

// Otherwise libiberty declares a basename that clashes with glibc's.
#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

namespace fake_godot::host {

std::string demangle(const std::string& symbol) {
    // First, because Rust's older symbols are valid C++ ones too.
    std::unique_ptr<char, void (*)(void*)> name(rust_demangle(symbol.c_str(), 0), &std::free);
    if (!name && symbol.starts_with("_Z")) name.reset(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr));
    return name ? name.get() : symbol;
}

}  // namespace fake_godot::host
