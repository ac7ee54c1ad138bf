// Array's methods that sort, or that call a Callable. The Callable may change the array at any call, so nothing here
// holds a pointer into it across one.
#include <algorithm>
#include <numeric>
#include <vector>

#include "host/values/builtins/define.hpp"
#include "host/values/callable.hpp"
#include "host/values/comparison.hpp"
#include "host/values/containers/array_storage.hpp"
#include "host/values/containers/families.hpp"
#include "host/values/containers/sorting.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace array_algorithms {
namespace {

// Empty, after the engine's error, where the call fails.
std::optional<Variant> call_back(const char* method, const Callable& callable, Arguments arguments) {
    CallError error;
    Variant answer = callable.call(arguments, error);
    if (!error.failed()) return answer;
    engine_error("Error calling method from '", method, "': ", call_error_text(callable, arguments, error), ".");
    return std::nullopt;
}

auto order_given_by(const Callable& callable) {
    return [&callable](const Variant& left, const Variant& right) {
        const Variant* operands[] = {&left, &right};
        CallError error;
        const Variant answer = callable.call(operands, error);
        if (error.failed()) engine_error("Error calling compare method: ", call_error_text(callable, operands, error));
        return !error.failed() && booleanize(answer);
    };
}

// Sorts by as many digits as the numbers' spread needs.
void radix_sort(std::vector<int64_t>& numbers) {
    constexpr int digit_bits = 9;
    constexpr uint64_t digit_mask = (1 << digit_bits) - 1;
    const auto [lowest, highest] = std::minmax_element(numbers.begin(), numbers.end());
    const auto base = static_cast<uint64_t>(*lowest);
    const uint64_t spread = static_cast<uint64_t>(*highest) - base;
    std::vector<int64_t> sorted(numbers.size());
    for (int shift = 0; shift < static_cast<int>(std::bit_width(spread)); shift += digit_bits) {
        const auto digit = [&](int64_t number) {
            return ((static_cast<uint64_t>(number) - base) >> shift) & digit_mask;
        };
        uint32_t starts[digit_mask + 1] = {};
        for (const int64_t number : numbers) ++starts[digit(number)];
        std::exclusive_scan(std::begin(starts), std::end(starts), starts, 0U);
        for (const int64_t number : numbers) sorted[starts[digit(number)]++] = number;
        numbers.swap(sorted);
    }
}

// Equal ints cannot be told apart, so any algorithm gives the engine's result.
void sort_integers(std::span<Variant> items) {
    constexpr size_t fewest_for_radix = 512;
    std::vector<int64_t> numbers(items.size());
    std::transform(items.begin(), items.end(), numbers.begin(),
                   [](const Variant& item) { return item.get<int64_t>(); });
    if (numbers.size() < fewest_for_radix) {
        std::sort(numbers.begin(), numbers.end());
    } else {
        radix_sort(numbers);
    }
    for (size_t index = 0; index < items.size(); ++index) items[index].get<int64_t>() = numbers[index];
}

void sort(Array& self) {
    if (!self.storage().writable() || self.size() < 2) return;
    const std::span<Variant> items(self.mutable_data(), self.size());
    if (std::ranges::all_of(items, [](const Variant& item) { return item.is<int64_t>(); })) {
        sort_integers(items);
    } else {
        engine_sort(items.data(), self.size(), sorts_before);
    }
}

void sort_custom(Array& self, const Callable& less) {
    if (!self.storage().writable()) return;
    ArrayItems items = self.storage().items;
    engine_sort(items.mutable_data(), items.size(), order_given_by(less));
    self.storage().items = std::move(items);
}

template <class Less>
int64_t search_sorted(const Array& self, const Variant& item, bool before, Less less) {
    const Admitted wanted = self.storage().admit(item, "binary search using");
    const ArrayItems items = self.storage().items;
    return wanted ? engine_bsearch(items.data(), items.size(), *wanted, before, less) : -1;
}

int64_t find_by_test(const char* method, const Array& self, const Callable& test, int64_t start, int step) {
    for (int64_t index = start; index >= 0 && index < self.size(); index += step) {
        const std::optional<Variant> answer = call_back(method, test, ArgumentList(self[index]));
        if (!answer) break;
        if (!answer->is<bool>()) {
            engine_error("Error calling method from '", method, "': Return type of callable must be boolean.");
            break;
        }
        if (answer->get<bool>()) return index;
    }
    return -1;
}

Array filter(const Array& self, const Callable& test) {
    Array kept = empty_like(self);
    for (int64_t index = 0; index < self.size(); ++index) {
        Variant item = self[index];
        const std::optional<Variant> answer = call_back("filter", test, ArgumentList(item));
        if (!answer) return {};
        if (booleanize(*answer)) kept.storage().items.push_back(std::move(item));
    }
    return kept;
}

Array map(const Array& self, const Callable& transform) {
    Array mapped;
    for (int64_t index = 0; index < self.size(); ++index) {
        std::optional<Variant> answer = call_back("map", transform, ArgumentList(self[index]));
        if (!answer) return {};
        mapped.push_back(std::move(*answer));
    }
    return mapped;
}

Variant reduce(const Array& self, const Callable& combine, const Variant& initial) {
    const bool starts_with_first = initial.is_nil() && !self.empty();
    Variant total = starts_with_first ? self[0] : initial;
    for (int64_t index = starts_with_first ? 1 : 0; index < self.size(); ++index) {
        std::optional<Variant> answer = call_back("reduce", combine, ArgumentList(total, self[index]));
        if (!answer) return {};
        total = std::move(*answer);
    }
    return total;
}

// Stops at the first answer that is `decisive`, and gives it.
bool quantify(const char* method, const Array& self, const Callable& test, bool decisive) {
    for (int64_t index = 0; index < self.size(); ++index) {
        const std::optional<Variant> answer = call_back(method, test, ArgumentList(self[index]));
        if (!answer) return false;
        if (booleanize(*answer) == decisive) return decisive;
    }
    return !decisive;
}

constexpr NativeFunction methods[] = {
    method<&sort>("sort"),
    method<&sort_custom>("sort_custom"),
    method("bsearch", [](const Array& self, const Variant& item,
                         bool before) { return search_sorted(self, item, before, sorts_before); }),
    method("bsearch_custom", [](const Array& self, const Variant& item, const Callable& less,
                                bool before) { return search_sorted(self, item, before, order_given_by(less)); }),
    method("find_custom", [](const Array& self, const Callable& test,
                             int from) { return find_by_test("find_custom", self, test, from, 1); }),
    method("rfind_custom",
           [](const Array& self, const Callable& test, int from) {
               return find_by_test("rfind_custom", self, test, backward_search_start(self, from), -1);
           }),
    method<&filter>("filter"),
    method<&map>("map"),
    method<&reduce>("reduce"),
    method("any", [](const Array& self, const Callable& test) { return quantify("any", self, test, true); }),
    method("all", [](const Array& self, const Callable& test) { return quantify("all", self, test, false); }),
};

constexpr TypeDefinition types[] = {{.type = VariantType::Array, .methods = methods}};

}  // namespace
}  // namespace array_algorithms

constinit const BuiltinFamily array_algorithm_family{array_algorithms::types};

}  // namespace fake_godot::host
