#include "host/api/model/member_builder.hpp"

#include "host/api/data_error.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

struct ClassifiedType {
    TypeKind kind;
    VariantType variant_type;
    std::string_view detail;
};

constexpr ClassifiedType prefixed_types[] = {{TypeKind::enumeration, VariantType::Int, "enum::"},
                                             {TypeKind::bitfield, VariantType::Int, "bitfield::"},
                                             {TypeKind::array, VariantType::Array, "typedarray::"},
                                             {TypeKind::dictionary, VariantType::Dictionary, "typeddictionary::"}};

// A property spells its elements as a hint: "24/17:Font", or "27/0:" for a builtin type.
std::string_view element_type_in(std::string_view hint) {
    const size_t colon = hint.rfind(':');
    const size_t digits = hint.find_first_not_of("0123456789");
    if (colon == std::string_view::npos || digits == 0) return hint;
    const auto type = static_cast<VariantType>(fact_number(hint.substr(0, digits)));
    return type == VariantType::Object && colon + 1 < hint.size() ? hint.substr(colon + 1) : type_name(type);
}

ClassifiedType classify_type(std::string_view spelling) {
    if (spelling.empty() || spelling == "void") return {TypeKind::none, VariantType::Nil, {}};
    if (spelling == "Variant") return {TypeKind::variant, VariantType::Nil, {}};
    if (spelling.ends_with('*')) return {TypeKind::pointer, VariantType::Int, {}};
    for (const auto& [kind, variant_type, prefix] : prefixed_types) {
        if (!spelling.starts_with(prefix)) continue;
        const std::string_view detail = spelling.substr(prefix.size());
        return {kind, variant_type, kind == TypeKind::array ? element_type_in(detail) : detail};
    }
    const auto builtin = type_named(spelling);
    if (builtin && builtin != VariantType::Object) return {TypeKind::builtin, *builtin, {}};
    return {TypeKind::object, VariantType::Object, spelling};
}

// The text before the first separator, and after it.
std::pair<std::string_view, std::string_view> cut_field(std::string_view text, char separator) {
    const size_t at = text.find(separator);
    return {text.substr(0, at), at == std::string_view::npos ? "" : text.substr(at + 1)};
}

void set_function_hashes(FlatWriter& writer, Draft<Function>& function, std::string_view field) {
    const auto [current, older] = cut_field(field, ',');
    if (!current.empty()) function->hash = static_cast<uint32_t>(fact_number(current));
    std::vector<At<uint32_t>> hashes;
    for (const std::string_view text : split_text(older, ',')) {
        Draft<uint32_t> hash(writer);
        *hash = static_cast<uint32_t>(fact_number(text));
        hashes.push_back(hash.finish());
    }
    function.set(function->compatibility_hashes, hashes);
}

}  // namespace

VariantType variant_type_of(std::string_view spelling) { return classify_type(spelling).variant_type; }

At<Type> MemberBuilder::type(std::string_view field) {
    At<Type>& known = types_[std::string(field)];
    if (known) return known;
    const auto [spelling, meta] = cut_field(field, '@');
    const ClassifiedType classified = classify_type(spelling);
    Draft<Type> draft(writer_);
    draft.set(draft->spelling, spelling);
    draft.set(draft->meta, meta);
    draft.set(draft->detail, classified.detail);
    draft->kind = classified.kind;
    draft->variant_type = classified.variant_type;
    return known = draft.finish();
}

At<Argument> MemberBuilder::argument(std::string_view field) {
    At<Argument>& known = arguments_[std::string(field)];
    if (known) return known;
    const auto [name, rest] = cut_field(field, ':');
    const auto [type_field, default_value] = cut_field(rest, '=');
    Draft<Argument> draft(writer_);
    draft.set(draft->name, name);
    draft.set(draft->type, type(type_field));
    draft.set(draft->default_value, default_value);
    draft->has_default = type_field.size() < rest.size();
    return known = draft.finish();
}

At<Function> MemberBuilder::function(std::string_view line) {
    At<Function>& known = functions_[line];
    if (known) return known;
    const Fact fact(line);
    Draft<Function> draft(writer_);
    draft.set(draft->name, fact[1]);
    if (!fact[2].empty()) {
        draft->is_const = fact.has_flag(2, "const");
        draft->is_static = fact.has_flag(2, "static");
        draft->is_vararg = fact.has_flag(2, "vararg");
        draft->is_virtual = fact.has_flag(2, "virtual");
        draft->is_required = fact.has_flag(2, "required");
    }
    set_function_hashes(writer_, draft, fact[3]);
    draft.set(draft->result, type(fact[4]));
    size_t next = 5;
    if (fact[0] == "utility") draft.set(draft->category, fact[next++]);
    std::vector<At<Argument>> arguments;
    for (; next < fact.size(); ++next) arguments.push_back(argument(fact[next]));
    draft.set(draft->arguments, arguments);
    return known = draft.finish();
}

At<Constant> MemberBuilder::constant(std::string_view line) {
    At<Constant>& known = constants_[line];
    if (known) return known;
    const Fact fact(line);
    Draft<Constant> draft(writer_);
    draft.set(draft->name, fact[1]);
    draft->value = fact.number(2);
    draft->is_bitfield = fact.has_flag(3, "bitfield");
    return known = draft.finish();
}

At<BuiltinOperator> MemberBuilder::builtin_operator(std::string_view line) {
    const Fact fact(line);
    const auto op = operator_named(fact[1]);
    if (!op) throw DataError(concat("unknown operator \"", fact[1], '"'));
    Draft<BuiltinOperator> draft(writer_);
    draft->op = *op;
    draft.set(draft->right, type(fact[2]));
    draft.set(draft->result, type(fact[3]));
    return draft.finish();
}

At<BuiltinConstant> MemberBuilder::preset(std::string_view line) {
    const Fact fact(line);
    Draft<BuiltinConstant> draft(writer_);
    draft.set(draft->name, fact[1]);
    draft.set(draft->type, type(fact[2]));
    draft.set(draft->value, fact[3]);
    return draft.finish();
}

At<Member> MemberBuilder::member(std::string_view line) {
    const Fact fact(line);
    Draft<Member> draft(writer_);
    draft.set(draft->name, fact[1]);
    draft.set(draft->type, type(fact[2]));
    return draft.finish();
}

At<TypeSize> MemberBuilder::size(std::string_view line) {
    const Fact fact(line);
    Draft<TypeSize> draft(writer_);
    draft.set(draft->name, fact[1]);
    draft->size = static_cast<uint32_t>(fact.number(2));
    return draft.finish();
}

At<MemberOffset> MemberBuilder::offset(std::string_view line) {
    const Fact fact(line);
    Draft<MemberOffset> draft(writer_);
    draft.set(draft->name, fact[1]);
    draft.set(draft->meta, fact[2]);
    draft->offset = static_cast<uint32_t>(fact.number(3));
    return draft.finish();
}

At<Singleton> MemberBuilder::singleton(std::string_view line) {
    const Fact fact(line);
    Draft<Singleton> draft(writer_);
    draft.set(draft->name, fact[1]);
    draft.set(draft->class_name, fact[2]);
    return draft.finish();
}

At<Property> MemberBuilder::property(std::string_view line, const MeasuredProperty* measured) {
    At<Property>& known = properties_[measured][line];
    if (known) return known;
    const Fact fact(line);
    const At<Type> declared = type(fact[2]);
    Draft<Property> draft(writer_);
    draft.set(draft->name, fact[1]);
    draft.set(draft->type, declared);
    draft.set(draft->setter, fact[3]);
    draft.set(draft->getter, fact[4]);
    draft->index = fact[5].empty() ? -1 : static_cast<int32_t>(fact.number(5));
    // A measurement says nothing of a version in which the property had another type.
    if (measured && measured->type == writer_[declared].variant_type) {
        draft.set(draft->default_value, measured->value);
        draft->has_default = !measured->value.empty();
        draft->is_plain = measured->is_plain;
    }
    return known = draft.finish();
}

}  // namespace fake_godot::host::api
