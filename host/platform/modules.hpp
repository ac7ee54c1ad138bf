// Shared libraries: opening them, and telling which one an address belongs to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fake_godot::host {

class SharedLibrary {
public:
    // Binds every symbol at once, as the engine does. Gives the system's reason where it fails.
    std::optional<std::string> open(const std::string& path);
    // Null where it exports none of that name.
    void* symbol(const std::string& name) const;
    // Whether it left memory, and so whether its static destructors have run.
    bool close();

    bool is_open() const { return handle_ != nullptr; }

private:
    void* handle_ = nullptr;
};

struct ModuleOffset {
    const char* path = nullptr;  // Null where no module is known; "" for the program itself.
    uintptr_t offset = 0;
    bool is_closed = false;
};

// Also knows the libraries that SharedLibrary has closed. Allocates nothing.
ModuleOffset module_offset(const void* address);
// While it stays the same, an address keeps its meaning.
size_t closed_module_count();
// Where the program itself was loaded: 0 unless it is position-independent.
uintptr_t program_base();
std::string program_path();

struct FunctionSymbol {
    std::string name;
    bool is_exported = false;
};
// The functions that a library file defines, as far as it has not been stripped.
std::vector<FunctionSymbol> function_symbols(const std::string& path);

// Runs what `exit` would, for every module. The process can then do little but report and end.
void run_static_destructors();

}  // namespace fake_godot::host
