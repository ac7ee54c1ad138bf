#include "host/diagnostics/suggestions.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace fake_godot::host {
namespace {

constexpr size_t most_suggestions = 3;
constexpr size_t longest_suggested_name = 256;
constexpr size_t shortest_telling_part = 4;

std::string without_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lowered;
}

// Insertions, deletions, replacements and swaps of neighbours.
size_t typing_distance(std::string_view from, std::string_view to) {
    std::vector<size_t> before_previous(to.size() + 1);
    std::vector<size_t> previous(to.size() + 1);
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (size_t i = 1; i <= from.size(); ++i) {
        before_previous.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (from[i - 1] != to[j - 1] ? 1 : 0)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], before_previous[j - 2] + 1);
            }
        }
    }
    return row.back();
}

// Lower is closer. A misspelling beats a name that merely holds the other.
std::optional<size_t> remoteness(std::string_view wanted, std::string_view candidate) {
    const auto [shorter, longer] =
        wanted.size() < candidate.size() ? std::pair(wanted, candidate) : std::pair(candidate, wanted);
    const size_t allowed = std::max<size_t>(1, wanted.size() / 3);
    const size_t surplus = longer.size() - shorter.size();
    if (surplus <= allowed) {
        if (const size_t distance = typing_distance(wanted, candidate); distance <= allowed) return distance;
    }
    const bool is_part = shorter.size() >= shortest_telling_part && longer.contains(shorter);
    return is_part ? std::optional(allowed + surplus) : std::nullopt;
}

}  // namespace

std::vector<std::string> closest_matches(std::string_view wanted, std::span<const std::string_view> candidates) {
    if (wanted.empty() || wanted.size() > longest_suggested_name) return {};
    const std::string lowered = without_case(wanted);
    std::vector<std::pair<size_t, std::string_view>> ranked;
    for (const std::string_view candidate : candidates) {
        if (const auto rank = remoteness(lowered, without_case(candidate))) ranked.emplace_back(*rank, candidate);
    }
    std::sort(ranked.begin(), ranked.end());
    ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
    std::vector<std::string> matches;
    for (const auto& [rank, name] : ranked) {
        if (matches.size() == most_suggestions || rank > ranked.front().first + 1) break;
        matches.emplace_back(name);
    }
    return matches;
}

std::string did_you_mean(std::string_view wanted, std::span<const std::string_view> candidates) {
    const std::vector<std::string> matches = closest_matches(wanted, candidates);
    std::string text;
    for (size_t i = 0; i < matches.size(); ++i) {
        text += i == 0 ? " Did you mean " : i + 1 == matches.size() ? " or " : ", ";
        text += matches[i];
    }
    return text.empty() ? text : text + '?';
}

}  // namespace fake_godot::host
