#include "host/platform/loaded_code.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cinttypes>
#include <cstdio>
#include <span>

#include "host/platform/pages.hpp"

namespace fake_godot::host {
namespace {

struct ModuleSearch {
    uintptr_t address;
    uintptr_t base = 0;
    std::span<const ElfW(Phdr)> segments = {};
    const ElfW(Phdr) * segment = nullptr;  // The one that holds the address.
};

// AddressSanitizer forbids the gaps between a module's constants, also to the C library's searches.
[[gnu::no_sanitize_address]] bool contains_unwatched(std::string_view bytes, std::string_view text) {
    const volatile char* const haystack = bytes.data();
    const char* const needle = text.data();
    const size_t length = text.size();
    for (size_t start = 0, size = bytes.size(); start + length <= size; ++start) {
        size_t matched = 0;
        while (matched < length && haystack[start + matched] == needle[matched]) ++matched;
        if (matched == length) return true;
    }
    return false;
}

ModuleSearch search_modules(const void* address) {
    ModuleSearch search{reinterpret_cast<uintptr_t>(address)};
    dl_iterate_phdr(
        [](dl_phdr_info* module, size_t /*size*/, void* data) {
            auto& wanted = *static_cast<ModuleSearch*>(data);
            const std::span segments(module->dlpi_phdr, module->dlpi_phnum);
            for (const auto& segment : segments) {
                const uintptr_t offset = wanted.address - module->dlpi_addr - segment.p_vaddr;
                if (segment.p_type != PT_LOAD || offset >= segment.p_memsz) continue;
                wanted = {wanted.address, module->dlpi_addr, segments, &segment};
                return 1;
            }
            return 0;
        },
        &search);
    return search;
}

bool is_in_executable_mapping(uintptr_t address) {
    std::FILE* mappings = std::fopen("/proc/self/maps", "re");
    if (!mappings) return true;  // Without the list, accuse nobody.
    uintptr_t start = 0;
    uintptr_t end = 0;
    char permissions[5] = {};
    bool found = false;
    while (!found && std::fscanf(mappings, "%" SCNxPTR "-%" SCNxPTR " %4s%*[^\n]", &start, &end, permissions) == 3) {
        found = address >= start && address < end;
    }
    std::fclose(mappings);
    return found && permissions[2] == 'x';
}

}  // namespace

bool is_executable_address(const void* address) {
    const ModuleSearch search = search_modules(address);
    return search.segment ? (search.segment->p_flags & PF_X) != 0 : is_in_executable_mapping(search.address);
}

bool is_in_module(const void* address, const std::string& path) {
    Dl_info module{};
    return dladdr(address, &module) != 0 && module.dli_fname && path == module.dli_fname;
}

bool module_contains_text(const void* address, std::string_view text) {
    const ModuleSearch search = search_modules(address);
    for (const auto& segment : search.segments) {
        if (segment.p_type != PT_LOAD || (segment.p_flags & (PF_R | PF_W)) != PF_R) continue;
        const std::string_view bytes(reinterpret_cast<const char*>(search.base + segment.p_vaddr), segment.p_filesz);
        if (under_address_sanitizer() ? contains_unwatched(bytes, text) : bytes.contains(text)) return true;
    }
    return false;
}

}  // namespace fake_godot::host
