#include "host/api/tools/distil/weave.hpp"

#include <algorithm>
#include <unordered_map>

#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

constexpr size_t no_thread = SIZE_MAX;

struct Thread {
    std::string_view line;
    size_t first;  // Indices of releases.
    size_t last;
};

// Tells equal lines of different classes apart, and equal lines of one class.
class LineKeys {
public:
    std::string next(std::string_view line) {
        const std::string_view kind = kind_of_fact(line);
        if (kind == "class" || kind == "builtin" || kind == "configuration") owner_ = Fact(line)[1];
        std::string key = concat(owner_, '\n', line);
        return concat(key, '\n', repeats_[key]++);
    }

private:
    std::string owner_;
    std::unordered_map<std::string, size_t> repeats_;
};

// For each line, the thread of the previous release that it repeats.
std::vector<size_t> matching_threads(const std::vector<Thread>& threads, const ReleaseFacts& release, size_t index) {
    std::unordered_map<std::string, size_t> living;
    LineKeys old_keys;
    for (size_t thread = 0; thread < threads.size(); ++thread) {
        if (threads[thread].last + 1 == index) living[old_keys.next(threads[thread].line)] = thread;
    }
    std::vector<size_t> matches;
    LineKeys new_keys;
    for (const std::string_view line : release.lines) {
        const auto found = living.find(new_keys.next(line));
        matches.push_back(found == living.end() ? no_thread : found->second);
    }
    return matches;
}

// Keeps the longest increasing run of matches. A line that has moved is stored again, so each dump's order survives.
std::vector<size_t> matches_in_order(const std::vector<size_t>& matches) {
    std::vector<size_t> run_ends;
    std::vector<size_t> before(matches.size(), no_thread);
    for (size_t line = 0; line < matches.size(); ++line) {
        if (matches[line] == no_thread) continue;
        const auto end = std::partition_point(run_ends.begin(), run_ends.end(),
                                              [&](size_t other) { return matches[other] < matches[line]; });
        if (end != run_ends.begin()) before[line] = end[-1];
        (end == run_ends.end() ? run_ends.emplace_back() : *end) = line;
    }
    std::vector<size_t> kept(matches.size(), no_thread);
    for (size_t line = run_ends.empty() ? no_thread : run_ends.back(); line != no_thread; line = before[line]) {
        kept[line] = matches[line];
    }
    return kept;
}

std::vector<Thread> woven_with(const std::vector<Thread>& threads, const ReleaseFacts& release, size_t index) {
    const std::vector<size_t> matches = matches_in_order(matching_threads(threads, release, index));
    std::vector<Thread> woven;
    std::vector<Thread> added;
    size_t next = 0;
    const auto catch_up_to = [&](size_t thread) {
        for (; next < thread; ++next) woven.push_back(threads[next]);
        woven.insert(woven.end(), added.begin(), added.end());
        added.clear();
    };
    for (size_t line = 0; line < matches.size(); ++line) {
        if (matches[line] == no_thread) {
            added.push_back({release.lines[line], index, index});
        } else {
            catch_up_to(matches[line]);
            woven.push_back({release.lines[line], threads[next++].first, index});
        }
    }
    catch_up_to(threads.size());
    return woven;
}

// Open at the end where it can be, so that a new release changes only the lines that it must.
std::string range_of(const Thread& thread, const std::vector<ReleaseFacts>& releases) {
    const auto series = [&](size_t index) { return Version{4, releases[index].last_patch.minor}; };
    if (thread.last + 1 < releases.size()) return concat(series(thread.first), '-', series(thread.last));
    return thread.first == 0 ? "" : concat(series(thread.first), '+');
}

}  // namespace

std::string weave_releases(const std::vector<ReleaseFacts>& releases) {
    std::string text = concat(releases_format, '\n');
    std::vector<Thread> threads;
    for (size_t index = 0; index < releases.size(); ++index) {
        text += concat("series\t", releases[index].last_patch, '\n');
        threads = woven_with(threads, releases[index], index);
    }
    for (const Thread& thread : threads) text += concat(range_of(thread, releases), '\t', thread.line, '\n');
    return text;
}

}  // namespace fake_godot::host::api
