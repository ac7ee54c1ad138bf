#include "host/runtime/load_failures.hpp"

#include <vector>

#include "host/diagnostics/rules/loading.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/platform/demangle.hpp"
#include "host/platform/disk.hpp"
#include "host/runtime/manifest_file.hpp"
#include "host/runtime/project.hpp"

namespace fake_godot::host {
namespace {

void report_load_failure(const Rule& rule, const ExtensionSource& source, int line, std::string message) {
    Finding finding = finding_at_line(rule, source.manifest_path, line, std::move(message));
    finding.subject = source.name;
    report(std::move(finding));
}

std::string suggest_among(std::string_view wanted, const std::vector<std::string>& names) {
    return did_you_mean(wanted, std::vector<std::string_view>(names.begin(), names.end()));
}

std::string missing_library_text(const ExtensionSource& source) {
    const std::string& path = source.library_path;
    const auto neighbours = disk::list(path.substr(0, path.rfind('/') + 1)).value_or(std::vector<std::string>());
    return concat(path, " does not exist.", suggest_among(source.name, neighbours));
}

std::string missing_entry_hint(const ExtensionSource& source) {
    const std::string& wanted = source.entry_symbol;
    std::vector<std::string> exported;
    for (const FunctionSymbol& function : function_symbols(source.library_path)) {
        const bool is_mangled = function.name.starts_with("_Z");
        if (function.name == wanted) return " It has that function, but hidden.";
        if (function.is_exported && !is_mangled) exported.push_back(function.name);
        if (!is_mangled || !function.name.contains(concat(wanted.size(), wanted))) continue;
        return concat(" It has ", demangle(function.name), ", whose name is mangled to ", function.name, '.');
    }
    if (std::string suggestion = suggest_among(wanted, exported); !suggestion.empty()) return suggestion;
    constexpr size_t few_enough_to_list = 5;
    if (exported.empty() || exported.size() > few_enough_to_list) return "";
    std::string list;
    for (const std::string& name : exported) list += (list.empty() ? " It exports " : ", ") + name;
    return list + '.';
}

}  // namespace

void report_unopened_library(const ExtensionSource& source, const std::string& reason) {
    constexpr std::string_view undefined = "undefined symbol: ";
    const int line = source.library_line;
    if (kind_of_path(source.library_path) == PathKind::missing) {
        report_load_failure(rules::library_missing, source, line, missing_library_text(source));
    } else if (const size_t at = reason.find(undefined); at != std::string::npos) {
        const std::string symbol = reason.substr(at + undefined.size());
        report_load_failure(rules::unresolved_symbol, source, line,
                            concat(reason.substr(0, reason.rfind(':', at)), " uses ",
                                   demangle(symbol.substr(0, symbol.find(','))), ", which nothing defines."));
    } else {
        report_load_failure(rules::library_unloadable, source, line,
                            concat(source.name, " cannot be opened: ", reason, '.'));
    }
}

void report_missing_entry(const ExtensionSource& source) {
    report_load_failure(
        rules::entry_missing, source, source.entry_line,
        concat(source.name, " exports no function ", source.entry_symbol, '.', missing_entry_hint(source)));
}

}  // namespace fake_godot::host
