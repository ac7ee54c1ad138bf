#include "host/runtime/rule_catalogue.hpp"

#include <algorithm>
#include <span>

#include "host/diagnostics/suggestions.hpp"
#include "host/platform/concat.hpp"
#include "rule_topics.hpp"

namespace fake_godot::host {

std::vector<const Rule*> all_rules() {
    using namespace rules;
    const std::span<const Rule* const> topics[] = {FAKE_GODOT_RULE_TOPICS};
    std::vector<const Rule*> all;
    for (const auto& topic : topics) all.insert(all.end(), topic.begin(), topic.end());
    std::sort(all.begin(), all.end(), [](const Rule* left, const Rule* right) { return left->id < right->id; });
    return all;
}

const Rule* find_rule(std::string_view id) {
    for (const Rule* rule : all_rules()) {
        if (rule->id == id) return rule;
    }
    return nullptr;
}

std::string unknown_rule_text(std::string_view id) {
    std::vector<std::string_view> ids;
    for (const Rule* rule : all_rules()) ids.push_back(rule->id);
    return concat("There is no rule ", id, '.', did_you_mean(id, ids));
}

}  // namespace fake_godot::host
