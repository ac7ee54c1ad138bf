// The constructors and operators of String and StringName.
#include <algorithm>
#include <array>
#include <functional>

#include "host/values/builtins/define.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/text/families.hpp"
#include "host/values/text/formatting.hpp"
#include "host/values/text/node_path.hpp"
#include "host/values/text/search.hpp"

namespace fake_godot::host {
namespace string_operators {
namespace {

const String& text_in(const String& text) { return text; }
const String& text_in(const StringName& name) { return name.text(); }

template <class Left, class Right>
bool are_equal(const Left& left, const Right& right) {
    if constexpr (std::is_same_v<Left, Right>) {
        return left == right;
    } else {
        return text_in(left) == text_in(right);
    }
}

template <class Left, class Right>
constexpr std::array for_pair = {
    operation(Operator::equal, [](const Left& left, const Right& right) { return are_equal(left, right); }),
    operation(Operator::not_equal, [](const Left& left, const Right& right) { return !are_equal(left, right); }),
    operation(Operator::add, [](const Left& left, const Right& right) { return text_in(left) + text_in(right); }),
    operation(Operator::in,
              [](const Left& left, const Right& right) { return contains(text_in(right), text_in(left)); }),
};

bool is_before(const String& left, const String& right) { return left < right; }
// As in the engine, the order of names is that of their addresses.
bool is_before(const StringName& left, const StringName& right) { return std::less<>()(left.entry(), right.entry()); }

template <class T>
constexpr std::array ordering = {
    operation(Operator::less, [](const T& left, const T& right) { return is_before(left, right); }),
    operation(Operator::less_equal, [](const T& left, const T& right) { return !is_before(right, left); }),
    operation(Operator::greater, [](const T& left, const T& right) { return is_before(right, left); }),
    operation(Operator::greater_equal, [](const T& left, const T& right) { return !is_before(left, right); }),
};

// The values on the right of `%`: an Array's elements, or else the one operand. The engine's evaluator for nil never
// looks at its operand, whatever Variant that is.
class FormatOperand {
public:
    FormatOperand(VariantType type, const void* slot) {
        if (type == VariantType::Array) {
            const Array& array = Slot<Array>::read(slot);
            values_ = {array.begin(), array.end()};
            // Their text may come from the extension, which may change the array meanwhile.
            if (std::ranges::any_of(values_, may_call_out)) {
                held_ = array.duplicate();
                values_ = {held_.get<Array>().begin(), values_.size()};
            }
        } else if (type != VariantType::Nil) {
            held_ = read_slot({type, SlotType::value}, slot);
        }
    }
    FormatOperand(const FormatOperand&) = delete;
    FormatOperand& operator=(const FormatOperand&) = delete;

    std::span<const Variant> values() const { return values_; }

private:
    static bool may_call_out(const Variant& value) {
        return value.type() >= VariantType::Object && value.type() <= VariantType::Array;
    }

    Variant held_;
    std::span<const Variant> values_{&held_, 1};
};

// Through a pointer, the engine's message takes the place of the result, and nothing is printed.
[[gnu::noinline]] void format_into(const String& format, VariantType type, const void* slot, void* result,
                                   CallSite site) {
    note_call_site(site);
    Formatted formatted = format_percent(format, FormatOperand(type, slot).values());
    Slot<String>::write(result, formatted.error ? String(formatted.error) : std::move(formatted.text));
}

[[gnu::noinline]] const char* format_refusal(const String& format, VariantType type, const void* slot) {
    return percent_format_error(format, FormatOperand(type, slot).values());
}

template <class Left, VariantType Right>
struct Formatting {
    static constexpr SlotType operands[] = {Slot<Left>::type,
                                            {Right, Right == VariantType::Nil ? SlotType::variant : SlotType::value}};
    static constexpr Signature signature{Slot<String>::type, operands};

    static void evaluate(const void* left, const void* right, void* result) {
        format_into(text_in(Slot<Left>::read(left)), Right, right, result, __builtin_return_address(0));
    }
    static const char* refusal(const void* left, const void* right) {
        return format_refusal(text_in(Slot<Left>::read(left)), Right, right);
    }
    static constexpr OperatorDefinition definition{Operator::modulo, &evaluate, &signature, &refusal};
};

template <size_t... Type>
constexpr auto make_formatting(std::index_sequence<Type...> /*types*/) {
    return std::array{Formatting<String, static_cast<VariantType>(Type)>::definition...,
                      Formatting<StringName, static_cast<VariantType>(Type)>::definition...};
}

template <size_t... Size>
constexpr auto gather(const std::array<OperatorDefinition, Size>&... groups) {
    std::array<OperatorDefinition, (Size + ...)> all{};
    auto next = all.begin();
    ((next = std::copy(groups.begin(), groups.end(), next)), ...);
    return all;
}

constexpr auto operators = gather(for_pair<String, String>, for_pair<String, StringName>, for_pair<StringName, String>,
                                  for_pair<StringName, StringName>, ordering<String>, ordering<StringName>,
                                  make_formatting(std::make_index_sequence<variant_type_count>{}));

constexpr ConstructorDefinition constructors[] = {
    constructor([](const StringName& name) { return name.text(); }),
    constructor([](const NodePath& path) { return path.text(); }),
    constructor([](const String& text) { return StringName(text); }),
};

}  // namespace
}  // namespace string_operators

constinit const BuiltinFamily string_operator_family{.constructors = string_operators::constructors,
                                                     .operators = string_operators::operators};

}  // namespace fake_godot::host
