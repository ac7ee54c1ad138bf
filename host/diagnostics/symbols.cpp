#include "host/diagnostics/symbols.hpp"

#include <backtrace.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <mutex>
#include <unordered_map>

#include "host/api/extension_api.hpp"
#include "host/platform/concat.hpp"
#include "host/platform/demangle.hpp"
#include "host/platform/modules.hpp"
#include "host/platform/stack.hpp"

namespace fake_godot::host {
namespace {

struct ModuleSymbols {
    std::string path;
    backtrace_state* state = nullptr;
    std::unordered_map<uintptr_t, std::vector<SourceLocation>> frames;
};

struct SymbolCache {
    std::mutex mutex;
    std::map<std::string, ModuleSymbols> modules;
    std::unordered_map<CallSite, bool> is_authors;
    size_t closed_modules_known = 0;
};

// Never destroyed: leaks are located after static destructors have run.
SymbolCache& symbol_cache() {
    static auto* cache = new SymbolCache;
    return *cache;
}

void ignore_symbol_error(void* /*data*/, const char* /*message*/, int /*number*/) {}

// Where the bracket that closes at `close` opens; 0 where it does not.
size_t matching_open(std::string_view text, size_t close, char open) {
    int depth = 0;
    for (size_t at = close; at > 0; --at) {
        depth += text[at] == text[close] ? 1 : text[at] == open ? -1 : 0;
        if (depth == 0) return at;
    }
    return 0;
}

// "game::hit::<i32>::{closure#0}" gives "game::hit::{closure#0}".
std::string without_rust_generics(std::string name) {
    for (size_t start = 0; (start = name.find("::<", start)) != std::string::npos;) {
        size_t end = start + 3;
        for (int depth = 1; depth > 0 && end < name.size(); ++end) {
            depth += name[end] == '<' ? 1 : name[end] == '>' && name[end - 1] != '-' ? -1 : 0;
        }
        name.erase(start, end - start);
    }
    return name;
}

// "void game::hit<int>(int) const" gives "game::hit". Operators, and Rust's "<T as Trait>", keep their brackets.
std::string function_name(const char* symbol) {
    std::string name = demangle(symbol ? symbol : "");
    if (symbol && std::string_view(symbol).starts_with("_R")) return without_rust_generics(std::move(name));
    if (const size_t close = name.rfind(')');
        close != std::string::npos && name.find("::", close) == std::string::npos) {
        if (const size_t open = matching_open(name, close, '('); open > 0) name.resize(open);
    }
    if (name.starts_with('<') || name.contains("operator<")) return name;
    const bool has_result_type = name.ends_with('>') && !name.contains("operator");
    for (size_t close = name.rfind('>'); close != std::string::npos; close = name.rfind('>')) {
        const size_t open = matching_open(name, close, '<');
        if (open == 0 || name[open - 1] == ':') return name;
        name.erase(open, close + 1 - open);
    }
    constexpr std::string_view unnamed = "(anonymous namespace)::";
    for (size_t at = 0; (at = name.find(unnamed)) != std::string::npos;) name.erase(at, unnamed.size());
    return has_result_type ? name.substr(name.rfind(' ', name.find('(')) + 1) : name;
}

std::vector<SourceLocation> read_frames(backtrace_state* state, uintptr_t instruction) {
    std::vector<SourceLocation> frames;
    backtrace_pcinfo(
        state, instruction,
        [](void* data, uintptr_t, const char* file, int line, const char* function) {
            static_cast<std::vector<SourceLocation>*>(data)->push_back(
                {{}, function_name(function), file ? file : "", line});
            return 0;
        },
        ignore_symbol_error, &frames);
    if (frames.empty()) frames.emplace_back();
    // The symbol table has the whole name, where line tables may give only its last part.
    backtrace_syminfo(
        state, instruction,
        [](void* data, uintptr_t, const char* symbol, uintptr_t, uintptr_t) {
            if (symbol) static_cast<SourceLocation*>(data)->function = function_name(symbol);
        },
        ignore_symbol_error, &frames.back());
    return frames;
}

std::string offset_text(uintptr_t offset) {
    std::array<char, 16> digits{};
    return "+0x" + std::string(digits.data(), std::to_chars(digits.data(), digits.data() + 16, offset, 16).ptr);
}

// Authors put their own classes in namespace godot too, so the next name decides.
bool is_godot_cpp_function(std::string_view function) {
    constexpr std::string_view prefix = "godot::";
    if (!function.starts_with(prefix)) return false;
    const std::string_view rest = function.substr(prefix.size());
    const std::string_view name = rest.substr(0, rest.find(':'));
    constexpr std::string_view own_names[] = {
        "internal",           "Memory",     "Variant",    "Wrapped", "Ref", "UtilityFunctions",
        "GDExtensionBinding", "MethodBind", "CharStringT"};
    const api::ExtensionApi& api = *api::embedded_apis().back();
    return name.size() == rest.size() || std::count(std::begin(own_names), std::end(own_names), name) > 0 ||
           api.classes.find(name) || api.builtins.find(name);
}

// Remembered, because a run that looks past bindings asks it of each frame of each call.
bool is_authors_site(CallSite site) {
    SymbolCache& cache = symbol_cache();
    std::unique_lock lock(cache.mutex);
    if (const size_t closed = closed_module_count(); closed != cache.closed_modules_known) {
        cache.closed_modules_known = closed;
        cache.is_authors.clear();
    }
    if (const auto known = cache.is_authors.find(site); known != cache.is_authors.end()) return known->second;
    lock.unlock();
    const bool is_authors = !is_borrowed_code(authors_frame(frames_at(site)));
    lock.lock();
    return cache.is_authors[site] = is_authors;
}

}  // namespace

constinit bool call_sites_skip_bindings = false;

const std::vector<SourceLocation>& frames_at(const std::string& module_path, uintptr_t return_offset) {
    const std::scoped_lock lock(symbol_cache().mutex);
    ModuleSymbols& module = symbol_cache().modules[module_path];
    if (!module.state) {
        module.path = module_path.empty() ? program_path() : module_path;
        module.state = backtrace_create_state(module.path.c_str(), 0, ignore_symbol_error, nullptr);
    }
    std::vector<SourceLocation>& frames = module.frames[return_offset];
    if (!frames.empty()) return frames;
    // libbacktrace takes the file that it is given for the program, and so places it where the program is.
    frames = read_frames(module.state, program_base() + return_offset - 1);
    for (SourceLocation& frame : frames) {
        frame.module = module.path.substr(module.path.rfind('/') + 1);
        if (frame.function.empty()) frame.function = offset_text(return_offset);
    }
    return frames;
}

const std::vector<SourceLocation>& frames_at(CallSite site) {
    static const auto* unknown = new std::vector<SourceLocation>(1);
    const ModuleOffset place = module_offset(site);
    return place.path ? frames_at(place.path, place.offset) : *unknown;
}

bool is_borrowed_code(const SourceLocation& frame) {
    constexpr std::string_view modules[] = {"libc.so",  "libm.so",  "libstdc++", "libgcc_s", "libffi",
                                            "ld-linux", "libasan.", "libubsan.", "libtsan."};
    constexpr std::string_view folders[] = {
        "/godot_cpp/", "godot-cpp/src/",    "/gen/src/", "/godot-core",      "/godot-ffi",        "/godot-cell",
        "/rustc/",     "/.cargo/registry/", "/c++/",     "library/std/src/", "library/core/src/", "library/alloc/src/"};
    constexpr std::string_view scopes[] = {
        "std::",   "core::",   "alloc::", "godot_core::", "godot_ffi::",  "<godot_",
        "<core::", "<alloc::", "<std::",  "__rust",       "operator new", "operator delete"};
    return std::ranges::any_of(modules, [&](std::string_view module) { return frame.module.starts_with(module); }) ||
           std::ranges::any_of(folders, [&](std::string_view folder) { return frame.file.contains(folder); }) ||
           std::ranges::any_of(scopes, [&](std::string_view scope) { return frame.function.starts_with(scope); }) ||
           is_godot_cpp_function(frame.function);
}

const SourceLocation& authors_frame(std::span<const SourceLocation> frames) {
    const auto own = std::ranges::find_if_not(frames, is_borrowed_code);
    return own == frames.end() ? frames.front() : *own;
}

CallSite authors_call_site(CallSite site) {
    if (!site || is_authors_site(site)) return site;
    std::array<const void*, 128> room{};
    const std::span<const void*> stack = capture_stack(room);
    const auto served = std::find(stack.begin(), stack.end(), site);
    const auto back_in_host = std::find_if(served, stack.end(), is_host_code);
    const auto own = std::find_if(served, back_in_host, is_authors_site);
    return own == back_in_host ? site : *own;
}

}  // namespace fake_godot::host
