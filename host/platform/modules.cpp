#include "host/platform/modules.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <utility>

#include "host/platform/disk.hpp"
#include "host/platform/foreign_exceptions.hpp"
#include "host/platform/pages.hpp"
#include "host/platform/sanitizers.hpp"

namespace fake_godot::host {
namespace {

struct ModuleExtent {
    const char* path = nullptr;
    uintptr_t base = 0;
    uintptr_t start = 0;
    uintptr_t end = 0;

    bool holds(uintptr_t address) const { return address >= start && address < end; }
};

// Kept for good: a leak is traced to its library after that has been closed.
struct ClosedModule {
    std::string path;
    ModuleExtent extent;
    const ClosedModule* older;
};
const ClosedModule* newest_closed_module = nullptr;

ModuleExtent loaded_module_at(uintptr_t address) {
    struct Search {
        uintptr_t address;
        ModuleExtent found;
    } search{address, {}};
    dl_iterate_phdr(
        [](dl_phdr_info* module, size_t, void* data) {
            ModuleExtent extent{module->dlpi_name, module->dlpi_addr, UINTPTR_MAX, 0};
            for (size_t i = 0; i < module->dlpi_phnum; ++i) {
                const auto& segment = module->dlpi_phdr[i];
                if (segment.p_type != PT_LOAD) continue;
                extent.start = std::min(extent.start, extent.base + segment.p_vaddr);
                extent.end = std::max(extent.end, extent.base + segment.p_vaddr + segment.p_memsz);
            }
            auto& wanted = *static_cast<Search*>(data);
            if (!extent.holds(wanted.address)) return 0;
            wanted.found = extent;
            return 1;
        },
        &search);
    return search.found;
}

// Empty where the file is too short.
template <class T>
std::vector<T> read_elf_table(std::FILE* file, uint64_t offset, uint64_t bytes) {
    constexpr uint64_t largest_table = uint64_t{1} << 30;
    if (bytes > largest_table || std::fseek(file, static_cast<long>(offset), SEEK_SET) != 0) return {};
    std::vector<T> table(bytes / sizeof(T));
    return std::fread(table.data(), sizeof(T), table.size(), file) == table.size() ? table : std::vector<T>();
}

}  // namespace

std::optional<std::string> SharedLibrary::open(const std::string& path) {
    // Sanitizers must see the library's calls to malloc, which deep binding would send past them.
    const bool is_sanitized = under_address_sanitizer() || under_thread_sanitizer();
    handle_ = dlopen(path.c_str(), RTLD_NOW | (is_sanitized ? 0 : RTLD_DEEPBIND));
    if (!handle_) return dlerror();
    watch_sanitizer_of(handle_);
    adopt_uncaught_exceptions_of(handle_);
    return std::nullopt;
}

void* SharedLibrary::symbol(const std::string& name) const { return dlsym(handle_, name.c_str()); }

bool SharedLibrary::close() {
    link_map* map = nullptr;
    dlinfo(handle_, RTLD_DI_LINKMAP, &map);
    const ModuleExtent extent = loaded_module_at(reinterpret_cast<uintptr_t>(map->l_ld));
    auto closed = std::make_unique<ClosedModule>(ClosedModule{map->l_name, extent, newest_closed_module});
    closed->extent.path = closed->path.c_str();
    dlclose(std::exchange(handle_, nullptr));
    if (loaded_module_at(extent.start).path) return false;
    newest_closed_module = closed.release();
    return true;
}

ModuleOffset module_offset(const void* address) {
    const auto number = reinterpret_cast<uintptr_t>(address);
    if (const ModuleExtent loaded = loaded_module_at(number); loaded.path) return {loaded.path, number - loaded.base};
    for (const ClosedModule* closed = newest_closed_module; closed; closed = closed->older) {
        if (closed->extent.holds(number)) return {closed->extent.path, number - closed->extent.base, true};
    }
    return {nullptr, number};
}

size_t closed_module_count() {
    size_t count = 0;
    for (const ClosedModule* closed = newest_closed_module; closed; closed = closed->older) ++count;
    return count;
}

uintptr_t program_base() {
    uintptr_t base = 0;
    dl_iterate_phdr(
        [](dl_phdr_info* first, size_t, void* result) {
            *static_cast<uintptr_t*>(result) = first->dlpi_addr;
            return 1;
        },
        &base);
    return base;
}

std::string program_path() { return disk::read_link("/proc/self/exe"); }

std::vector<FunctionSymbol> function_symbols(const std::string& path) {
    const disk::File file = disk::open(path, "rb");
    if (!file) return {};
    const auto header = read_elf_table<ElfW(Ehdr)>(file.get(), 0, sizeof(ElfW(Ehdr)));
    if (header.empty()) return {};
    const auto sections =
        read_elf_table<ElfW(Shdr)>(file.get(), header[0].e_shoff, header[0].e_shnum * sizeof(ElfW(Shdr)));
    std::vector<FunctionSymbol> functions;
    for (const auto& section : sections) {
        const bool is_exported = section.sh_type == SHT_DYNSYM;
        if ((!is_exported && section.sh_type != SHT_SYMTAB) || section.sh_link >= sections.size()) continue;
        const auto& name_section = sections[section.sh_link];
        std::vector<char> names = read_elf_table<char>(file.get(), name_section.sh_offset, name_section.sh_size);
        names.push_back('\0');
        for (const auto& symbol : read_elf_table<ElfW(Sym)>(file.get(), section.sh_offset, section.sh_size)) {
            if (ELF64_ST_TYPE(symbol.st_info) != STT_FUNC || symbol.st_shndx == SHN_UNDEF) continue;
            if (symbol.st_name < names.size()) functions.push_back({&names[symbol.st_name], is_exported});
        }
    }
    return functions;
}

void run_static_destructors() { abi::__cxa_finalize(nullptr); }

}  // namespace fake_godot::host
