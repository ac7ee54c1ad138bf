// Sorting and searching with the engine's results: its sort is not stable, and extensions can see where equal
// elements end up.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "host/diagnostics/output.hpp"

namespace fake_godot::host {
namespace sorting {

// Runs of at most this length are left to the closing insertion pass.
inline constexpr int64_t short_run = 16;

[[gnu::cold]] inline void print_bad_comparison() { engine_error("bad comparison function; sorting will be broken"); }

template <class T, class Less>
T* median_of(T* low, T* middle, T* high, Less& less) {
    const bool rises = less(*low, *middle);
    T* smaller = rises ? low : middle;
    T* larger = rises ? middle : low;
    if (less(*larger, *high)) return larger;
    return less(*smaller, *high) ? high : smaller;
}

// Walks from `at` while `passes` holds. Only an inconsistent comparison gets as far as `edge`.
template <int Step, class T, class Passes>
T* scan(T* at, const T* stop, const T* edge, Passes passes) {
    for (; at != stop && passes(*at); at += Step) {
        if (at == edge) {
            print_bad_comparison();
            break;
        }
    }
    return at;
}

// Hoare's partition. Returns the start of the upper part.
template <class T, class Less>
T* split(T* begin, T* end, Less& less) {
    T* const origin = median_of(begin, begin + (end - begin) / 2, end - 1, less);
    T* pivot = origin;
    for (T *low = begin, *high = end - 1;; ++low, --high) {
        low = scan<1>(low, origin, end - 1, [&](const T& item) { return less(item, *pivot); });
        high = scan<-1>(high, origin, begin, [&](const T& item) { return less(*pivot, item); });
        if (low >= high) return low;
        if (pivot == low || pivot == high) pivot = pivot == low ? high : low;
        std::swap(*low, *high);
    }
}

template <class T, class Less>
void sort_into_runs(T* begin, T* end, int splits_left, Less& less) {
    if (end - begin <= short_run) return;
    if (splits_left == 0) {
        std::make_heap(begin, end, less);
        std::sort_heap(begin, end, less);
        return;
    }
    T* const upper = split(begin, end, less);
    sort_into_runs(upper, end, splits_left - 1, less);
    sort_into_runs(begin, upper, splits_left - 1, less);
}

template <class T, class Less>
void settle(T* items, int64_t index, Less& less) {
    T item = std::move(items[index]);
    if (index < short_run && less(item, items[0])) {
        std::move_backward(items, items + index, items + index + 1);
        index = 0;
    }
    for (; index > 0 && less(item, items[index - 1]); --index) {
        if (index == 1) {
            print_bad_comparison();
            break;
        }
        items[index] = std::move(items[index - 1]);
    }
    items[index] = std::move(item);
}

}  // namespace sorting

// Stays in bounds and keeps every element whatever `less` answers.
template <class T, class Less>
void engine_sort(T* items, int64_t count, Less less) {
    if (count < 2) return;
    const int levels = static_cast<int>(std::bit_width(static_cast<uint64_t>(count))) - 1;
    sorting::sort_into_runs(items, items + count, 2 * levels, less);
    for (int64_t index = 1; index < count; ++index) sorting::settle(items, index, less);
}

// `bsearch`: where `value` would go, before or after its equals. The items need not be sorted.
template <class T, class Less>
int64_t engine_bsearch(const T* items, int64_t count, const T& value, bool before, Less less) {
    int64_t start = 0;
    while (count > 0) {
        const int64_t half = count / 2;
        const T& probe = items[start + half];
        const bool lies_above = before ? less(probe, value) : !less(value, probe);
        if (lies_above) start += half + 1;
        count = lies_above ? count - half - 1 : half;
    }
    return start;
}

}  // namespace fake_godot::host
