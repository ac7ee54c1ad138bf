#include "host/api/model/api_builder.hpp"

#include <deque>

#include "host/api/data_error.hpp"
#include "host/api/model/class_levels.hpp"
#include "host/api/model/native_structures.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

// Reads the facts from first to last; each kind has its place in that order.
class ReleaseBuilder {
public:
    ReleaseBuilder(FlatWriter& writer, MemberBuilder& members, const ReleaseFacts& facts,
                   const MeasuredClasses& measured)
        : writer_(writer), members_(members), facts_(facts), measured_(measured) {}

    At<ExtensionApi> build() {
        Draft<ExtensionApi> api(writer_);
        read_header(api);
        api.set(api->configurations, each("configuration", *this, &ReleaseBuilder::configuration));
        api.set(api->global_constants, each("constant", members_, &MemberBuilder::constant));
        api.set(api->global_enums, each("enum", *this, &ReleaseBuilder::enumeration));
        api.set(api->utilities, each("utility", members_, &MemberBuilder::function));
        api.set(api->builtins, each("builtin", *this, &ReleaseBuilder::builtin));
        api.set(api->classes, classes());
        api.set(api->singletons, each("singleton", members_, &MemberBuilder::singleton));
        api.set(api->native_structures, structures(api->version));
        if (next_ < facts_.lines.size()) fail_at_next_fact();
        return api.finish();
    }

private:
    struct PendingClass {
        Fact fact;
        Draft<Class> draft;
        std::unordered_map<std::string_view, std::string_view> property_lines;
        At<Class> record;
    };

    [[noreturn]] void fail_at_next_fact() const {
        const std::string_view line = next_ < facts_.lines.size() ? facts_.lines[next_] : "";
        throw DataError(concat("the facts of ", facts_.last_patch, " are out of order at \"", line, '"'));
    }

    bool is_at(std::string_view kind) const {
        return next_ < facts_.lines.size() && kind_of_fact(facts_.lines[next_]) == kind;
    }
    std::string_view take() { return facts_.lines[next_++]; }

    template <class Builder, class T>
    std::vector<At<T>> each(std::string_view kind, Builder& builder, At<T> (Builder::*build_one)(std::string_view)) {
        std::vector<At<T>> records;
        while (is_at(kind)) records.push_back((builder.*build_one)(take()));
        return records;
    }

    void read_header(Draft<ExtensionApi>& api) {
        if (!is_at("header")) fail_at_next_fact();
        const Fact fact(take());
        api->version = parse_version(fact[1]).value_or(facts_.last_patch);
        api->last_patch = facts_.last_patch;
        api.set(api->status, fact[2]);
        api.set(api->build, fact[3]);
        api.set(api->full_name, fact[4]);
        api.set(api->precision, fact[5]);
    }

    At<TypeOffsets> offsets(std::string_view line) {
        Draft<TypeOffsets> draft(writer_);
        draft.set(draft->name, Fact(line)[1]);
        draft.set(draft->members, each("offset", members_, &MemberBuilder::offset));
        return draft.finish();
    }

    At<Configuration> configuration(std::string_view line) {
        Draft<Configuration> draft(writer_);
        draft.set(draft->name, Fact(line)[1]);
        draft.set(draft->sizes, each("size", members_, &MemberBuilder::size));
        draft.set(draft->offsets, each("offsets", *this, &ReleaseBuilder::offsets));
        return draft.finish();
    }

    At<Enum> enumeration(std::string_view line) {
        const Fact fact(line);
        Draft<Enum> draft(writer_);
        draft.set(draft->name, fact[1]);
        draft->is_bitfield = fact.has_flag(2, "bitfield");
        draft.set(draft->values, each("value", members_, &MemberBuilder::constant));
        return draft.finish();
    }

    At<Builtin> builtin(std::string_view line) {
        const Fact fact(line);
        Draft<Builtin> draft(writer_);
        draft.set(draft->name, fact[1]);
        draft->type = variant_type_of(fact[1]);
        draft->is_keyed = fact.has_flag(2, "keyed");
        draft->has_destructor = fact.has_flag(2, "destructor");
        draft.set(draft->indexing_result, members_.type(fact[3]));
        draft.set(draft->members, each("member", members_, &MemberBuilder::member));
        draft.set(draft->constants, each("preset", members_, &MemberBuilder::preset));
        draft.set(draft->enums, each("enum", *this, &ReleaseBuilder::enumeration));
        draft.set(draft->operators, each("operator", members_, &MemberBuilder::builtin_operator));
        draft.set(draft->methods, each("method", members_, &MemberBuilder::function));
        draft.set(draft->constructors, each("constructor", members_, &MemberBuilder::function));
        return draft.finish();
    }

    void read_class(PendingClass& type) {
        Draft<Class>& draft = type.draft;
        draft.set(draft->api_type, type.fact[3]);
        draft->is_editor = type.fact[3].starts_with("editor");
        draft->level = registration_level(type.fact[1], draft->is_editor);
        draft->is_refcounted = type.fact.has_flag(4, "refcounted");
        draft->is_instantiable = type.fact.has_flag(4, "instantiable");
        draft.set(draft->constants, each("constant", members_, &MemberBuilder::constant));
        draft.set(draft->enums, each("enum", *this, &ReleaseBuilder::enumeration));
        draft.set(draft->methods, each("method", members_, &MemberBuilder::function));
        draft.set(draft->signals, each("signal", members_, &MemberBuilder::function));
        std::vector<At<Property>> properties;
        while (is_at("property")) {
            const std::string_view line = take();
            const std::string_view name = kind_of_fact(line.substr(line.find('\t') + 1));
            type.property_lines.emplace(name, line);
            properties.push_back(members_.property(line, find_measured(measured_, type.fact[1], name)));
        }
        draft.set(draft->properties, properties);
    }

    const PendingClass* parent_of(const PendingClass& type) const {
        const auto found = classes_by_name_.find(type.fact[2]);
        return found == classes_by_name_.end() ? nullptr : found->second;
    }

    std::vector<At<Property>> overridden_properties(const PendingClass& type) {
        std::vector<At<Property>> properties;
        const MeasuredClass* measured = measured_.find(type.fact[1]);
        if (!measured) return properties;
        for (const MeasuredProperty& property : measured->properties) {
            const PendingClass* owner = &type;
            while (owner && !owner->property_lines.contains(property.name)) owner = parent_of(*owner);
            if (owner && owner != &type)
                properties.push_back(members_.property(owner->property_lines.at(property.name), &property));
        }
        return properties;
    }

    std::vector<At<Class>> classes() {
        std::deque<PendingClass> pending;
        while (is_at("class")) {
            pending.push_back({Fact(take()), Draft<Class>(writer_), {}});
            classes_by_name_[pending.back().fact[1]] = &pending.back();
            read_class(pending.back());
        }
        for (PendingClass& type : pending) {
            type.draft.set(type.draft->overridden_properties, overridden_properties(type));
            type.draft.set(type.draft->name, type.fact[1]);
            type.draft.set(type.draft->parent, type.fact[2]);
        }
        std::vector<At<Class>> records;
        records.reserve(pending.size());
        for (PendingClass& type : pending) records.push_back(type.record = type.draft.finish());
        if (is_at("order")) records.clear();
        while (is_at("order")) records.push_back(classes_by_name_.at(Fact(take())[1])->record);
        return records;
    }

    std::vector<At<NativeStructure>> structures(const Version& version) {
        std::vector<Fact> facts;
        while (is_at("structure")) facts.emplace_back(take());
        StructureFormats formats;
        for (const Fact& fact : facts) formats[fact[1]] = fact[2];
        std::vector<At<NativeStructure>> records;
        for (const Fact& fact : facts) {
            Draft<NativeStructure> draft(writer_);
            draft.set(draft->name, fact[1]);
            draft.set(draft->format, fact[2]);
            draft->size = native_structure_size(formats, fact[1], version);
            records.push_back(draft.finish());
        }
        return records;
    }

    FlatWriter& writer_;
    MemberBuilder& members_;
    const ReleaseFacts& facts_;
    const MeasuredClasses& measured_;
    size_t next_ = 0;
    std::unordered_map<std::string_view, const PendingClass*> classes_by_name_;
};

}  // namespace

At<ExtensionApi> add_release(FlatWriter& writer, MemberBuilder& members, const ReleaseFacts& facts,
                             const MeasuredClasses& measured) {
    // Side by side, like the class records, so that a search by name touches few pages.
    for (const std::string_view line : facts.lines) {
        if (kind_of_fact(line) == "class") writer.add_characters(Fact(line)[1]);
    }
    return ReleaseBuilder(writer, members, facts, measured).build();
}

}  // namespace fake_godot::host::api
