// coverage and explain, which describe fake-godot itself.

#include <algorithm>
#include <array>
#include <utility>

#include "host/api/extension_api.hpp"
#include "host/cli/commands.hpp"
#include "host/cli/inputs.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/objects/class_db.hpp"
#include "host/platform/console.hpp"
#include "host/runtime/rule_catalogue.hpp"

namespace fake_godot::host {
namespace {

constexpr std::array engine_method_kinds = {MethodKind::modelled, MethodKind::remembered, MethodKind::sink,
                                            MethodKind::unsupported};
using KindCounts = std::array<size_t, engine_method_kinds.size()>;

std::string left_column(std::string_view text, size_t width) {
    return concat(text, std::string(width - std::min(width - 1, text.size()), ' '));
}

template <class Cells>
std::string coverage_row(std::string_view name, const Cells& cells) {
    constexpr size_t name_width = 52;
    constexpr size_t cell_width = 13;
    std::string row = left_column(name, name_width);
    for (const auto& cell : cells) {
        const std::string text = concat(cell);
        row += std::string(cell_width - text.size(), ' ') + text;
    }
    return row + '\n';
}

std::string coverage_of_all_classes() {
    std::array<std::string_view, engine_method_kinds.size()> headings;
    std::transform(engine_method_kinds.begin(), engine_method_kinds.end(), headings.begin(), kind_name);
    std::string text = coverage_row("class", headings);
    KindCounts totals{};
    for (const api::Class& declared : profile().api->classes) {
        KindCounts counts{};
        for (const MethodBind* method : find_engine_class(StringName(declared.name.view()))->methods()) {
            ++counts.at(static_cast<size_t>(method->kind()));
            ++totals.at(static_cast<size_t>(method->kind()));
        }
        if (counts != KindCounts{}) text += coverage_row(declared.name, counts);
    }
    return text + coverage_row(concat("all of Godot ", profile().version), totals);
}

std::string coverage_of_class(const std::string& name) {
    if (!profile().api->classes.find(name)) {
        std::vector<std::string_view> names;
        for (const api::Class& declared : profile().api->classes) names.push_back(declared.name);
        throw UsageError(concat("Godot ", profile().version, " has no class ", name, '.', did_you_mean(name, names)));
    }
    const ClassRecord& type = *find_engine_class(StringName(name));
    std::string text = type.parent() ? concat(name, " extends ", type.parent()->name(), '\n') : name + '\n';
    for (const MethodBind* method : type.methods()) {
        text += concat("  ", left_column(kind_name(method->kind()), 13), method->name(), '\n');
    }
    return text;
}

std::string markdown_cell(std::string_view text) {
    std::string cell = " ";
    for (const char character : text) {
        if (std::string_view("|<[*$").contains(character)) cell += '\\';
        cell += character;
    }
    return cell + " |";
}

// A table for each topic. `listed` is sorted by id.
std::string rules_as_markdown(const std::vector<const Rule*>& listed) {
    std::string text;
    std::string_view topic;
    for (const Rule* rule : listed) {
        if (const std::string_view own = rule->id.substr(0, rule->id.find('/')); std::exchange(topic, own) != own) {
            text += concat(text.empty() ? "" : "\n", "### ", topic,
                           "\n\n| rule | what is wrong | in Godot | fix |\n|---|---|---|---|\n");
        }
        const std::string severity =
            rule->severity == Severity::error ? "" : concat(" (", severity_name(rule->severity), ')');
        text += concat("| `", rule->id, '`', severity, " |", markdown_cell(rule->summary),
                       markdown_cell(rule->in_the_engine), markdown_cell(rule->fix), '\n');
    }
    return text;
}

}  // namespace

int run_coverage(const Options& options) {
    const Host host(only_profile_for(options));
    if (options.operands.empty()) write_to(Stream::output, coverage_of_all_classes());
    for (const std::string& name : options.operands) write_to(Stream::output, coverage_of_class(name));
    return 0;
}

int run_explain(const Options& options) {
    constexpr size_t id_width = 40;
    std::string text;
    if (options.prints_markdown) {
        if (!options.operands.empty()) throw UsageError("--markdown prints every rule, and takes no RULE.");
        text = rules_as_markdown(all_rules());
    } else if (options.operands.empty()) {
        for (const Rule* rule : all_rules()) text += concat(left_column(rule->id, id_width), rule->summary, '\n');
    }
    for (const std::string& id : options.operands) {
        const Rule* rule = find_rule(id);
        if (!rule) throw UsageError(unknown_rule_text(id));
        text += concat(text.empty() ? "" : "\n", rule->id, " (", severity_name(rule->severity), ")\n  ", rule->summary,
                       "\n  In Godot: ", rule->in_the_engine, "\n  Fix: ", rule->fix, '\n');
    }
    write_to(Stream::output, text);
    return 0;
}

}  // namespace fake_godot::host
