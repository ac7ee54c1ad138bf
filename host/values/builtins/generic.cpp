// A ptrcall carries no types, so each type needs functions of its own. They only name the type to shared code.
#include "host/values/builtins/generic.hpp"

#include <algorithm>
#include <array>

#include "host/diagnostics/call_site.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/lifecycle.hpp"

namespace fake_godot::host {
namespace {

[[gnu::noinline]] bool operand_is_true(VariantType type, const void* slot) {
    return type != VariantType::Nil && !lifecycle_of(type).is_default(slot);
}

[[gnu::noinline]] void find_operand(VariantType type, const void* slot, VariantType container_type,
                                    const void* container, void* result) {
    const Variant item = type == VariantType::Nil ? Variant() : lifecycle_of(type).to_variant(slot);
    Slot<bool>::write(result, container_type == VariantType::Array ? Slot<Array>::read(container).find(item) >= 0
                                                                   : Slot<Dictionary>::read(container).has(item));
}

template <bool Answer>
void answer_always(const void* /*left*/, const void* /*right*/, void* result) {
    Slot<bool>::write(result, Answer);
}

template <VariantType Type>
void answer_not(const void* left, const void* /*right*/, void* result) {
    Slot<bool>::write(result, !operand_is_true(Type, left));
}

template <VariantType Type, VariantType Container>
void answer_in(const void* left, const void* right, void* result) {
    note_call_site(__builtin_return_address(0));
    find_operand(Type, left, Container, right, result);
}

struct OperatorsOfType {
    PtrOperator logical_not;
    PtrOperator in_array;
    PtrOperator in_dictionary;
};

template <size_t... Index>
constexpr std::array<OperatorsOfType, variant_type_count> make_operators_of_types(
    std::index_sequence<Index...> /*types*/) {
    return {{{answer_not<VariantType{Index}>, answer_in<VariantType{Index}, VariantType::Array>,
              answer_in<VariantType{Index}, VariantType::Dictionary>}...}};
}

constexpr auto operators_of_types = make_operators_of_types(std::make_index_sequence<variant_type_count>());

// Only these take part in and, or and xor.
constexpr std::array truth_types = {VariantType::Nil, VariantType::Bool, VariantType::Int, VariantType::Float,
                                    VariantType::Object};
constexpr size_t truth_pairs = truth_types.size() * truth_types.size();

// By what each makes of none, one and two true operands, as bits from the lowest.
enum TruthRule : unsigned { rule_and = 0b100, rule_or = 0b110, rule_xor = 0b010, rule_nor = 0b001 };

[[gnu::noinline]] void combine_truths(TruthRule rule, size_t pair, const void* left, const void* right, void* result) {
    const int true_count = int{operand_is_true(truth_types[pair / truth_types.size()], left)} +
                           int{operand_is_true(truth_types[pair % truth_types.size()], right)};
    Slot<bool>::write(result, ((rule >> true_count) & 1) != 0);
}

template <TruthRule Rule, size_t Pair>
void answer_truths(const void* left, const void* right, void* result) {
    combine_truths(Rule, Pair, left, right, result);
}

template <TruthRule Rule, size_t... Pair>
PtrOperator truth_operator_among(size_t pair, std::index_sequence<Pair...> /*pairs*/) {
    static constexpr PtrOperator by_pair[] = {answer_truths<Rule, Pair>...};
    return by_pair[pair];
}

template <TruthRule Rule>
PtrOperator truth_operator(VariantType left, VariantType right) {
    const auto position = [](VariantType type) -> size_t {
        return std::find(truth_types.begin(), truth_types.end(), type) - truth_types.begin();
    };
    if (position(left) == truth_types.size() || position(right) == truth_types.size()) return nullptr;
    return truth_operator_among<Rule>(position(left) * truth_types.size() + position(right),
                                      std::make_index_sequence<truth_pairs>());
}

// Only nil and a null object equal nil.
PtrOperator nil_comparison(bool for_equality, VariantType left, VariantType right) {
    if (left != VariantType::Nil && right != VariantType::Nil) return nullptr;
    if (left == right || left == VariantType::Object || right == VariantType::Object) {
        return for_equality ? truth_operator<rule_nor>(left, right) : truth_operator<rule_or>(left, right);
    }
    return for_equality ? answer_always<false> : answer_always<true>;
}

PtrOperator generic_evaluator(Operator op, VariantType left, VariantType right) {
    const OperatorsOfType& own = operators_of_types[static_cast<uint32_t>(left)];
    switch (op) {
    case Operator::equal:
    case Operator::not_equal: return nil_comparison(op == Operator::equal, left, right);
    case Operator::logical_and: return truth_operator<rule_and>(left, right);
    case Operator::logical_or: return truth_operator<rule_or>(left, right);
    case Operator::logical_xor: return truth_operator<rule_xor>(left, right);
    case Operator::logical_not: return right == VariantType::Nil ? own.logical_not : nullptr;
    case Operator::in:
        if (right == VariantType::Array) return own.in_array;
        return right == VariantType::Dictionary ? own.in_dictionary : nullptr;
    default: return nullptr;
    }
}

constexpr SlotType own_slot_of(VariantType type) {
    return {type, type == VariantType::Nil ? SlotType::variant : SlotType::value};
}

}  // namespace

const Signature* GenericDefinitions::signature_for(SlotType result, std::initializer_list<SlotType> arguments) {
    StoredSignature& stored = signatures_.emplace_back();
    std::copy(arguments.begin(), arguments.end(), stored.arguments);
    stored.signature = {result, {stored.arguments, arguments.size()}};
    return &stored.signature;
}

ConstructorDefinition GenericDefinitions::default_constructor(VariantType type) {
    return {lifecycle_of(type).make_default, signature_for(own_slot_of(type), {})};
}

ConstructorDefinition GenericDefinitions::copy_constructor(VariantType type) {
    return {lifecycle_of(type).make_copy, signature_for(own_slot_of(type), {own_slot_of(type)})};
}

OperatorDefinition GenericDefinitions::operation(Operator op, VariantType left, VariantType right) {
    const PtrOperator evaluate = generic_evaluator(op, left, right);
    if (!evaluate) return {op, nullptr, nullptr};
    // A Nil operand has no slot: bindings pass null for it.
    const auto operand = [](VariantType type) { return type == VariantType::Nil ? SlotType{} : own_slot_of(type); };
    if (op == Operator::logical_not) return {op, evaluate, signature_for(Slot<bool>::type, {operand(left)})};
    return {op, evaluate, signature_for(Slot<bool>::type, {operand(left), operand(right)})};
}

}  // namespace fake_godot::host
