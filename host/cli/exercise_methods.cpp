// --call-methods.

#include <algorithm>
#include <cmath>
#include <random>
#include <unordered_set>

#include "host/classes/io/file_system.hpp"
#include "host/classes/scene/node.hpp"
#include "host/cli/exercise.hpp"
#include "host/platform/disk.hpp"
#include "host/platform/process.hpp"
#include "host/runtime/messages.hpp"
#include "host/values/operations.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/serialization/text_writer.hpp"

namespace fake_godot::host {
namespace {

constexpr int calls_with_edge_values = 8;

// In the engine's text grammar. Each type's default is an edge value too.
std::string_view edge_values_text(VariantType type) {
    switch (type) {
    case VariantType::Nil: return R"([0, -1.5, "text", [], {}])";
    case VariantType::Bool: return "[true]";
    case VariantType::Int: return "[1, -1, 2, 255, 65536, -2147483648, 9223372036854775807]";
    case VariantType::Float: return "[1.0, -1.0, 1e-30, 1e30, inf, nan]";
    case VariantType::String:
    case VariantType::StringName:
    case VariantType::NodePath: return R"(["a", " ", "..", "%s%n", "res://missing", "ünï 😀"])";
    case VariantType::Vector2:
    case VariantType::Vector2i: return "[Vector2(1, 1), Vector2(-1, 0), Vector2(65536, -65536)]";
    case VariantType::Vector3:
    case VariantType::Vector3i: return "[Vector3(1, 1, 1), Vector3(0, -1, 0), Vector3(65536, -65536, 0)]";
    case VariantType::Rect2:
    case VariantType::Rect2i: return "[Rect2(0, 0, 1, 1), Rect2(1, 1, -2, -2)]";
    case VariantType::Quaternion: return "[Quaternion(0, 0, 0, 0)]";
    case VariantType::Basis: return "[Basis(0, 0, 0, 0, 0, 0, 0, 0, 0)]";
    case VariantType::Transform2D: return "[Transform2D(0, 0, 0, 0, 0, 0)]";
    case VariantType::Transform3D: return "[Transform3D(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)]";
    case VariantType::Color: return "[Color(-1, 2, 0, 0)]";
    case VariantType::Array: return R"([[null], [1, "two", 3.0]])";
    case VariantType::Dictionary: return R"([{"key": null}, {1: 2}])";
    default: return Variant::is_packed(type) ? "[[0], [255, -1, 7]]" : "[]";
    }
}

Variant pick_edge_value(const PropertyInfo& argument, std::mt19937& random) {
    // A typed container would refuse these elements before the method ran.
    const bool is_typed = argument.type >= VariantType::Dictionary && !argument.hint_string.empty();
    const Array edges =
        parse_variant(String(is_typed ? "[]" : edge_values_text(argument.type))).value_or(Array()).as<Array>();
    const auto index = static_cast<int64_t>(random() % (edges.size() + 1));
    if (index == edges.size()) return Variant::default_of(argument.type);
    return argument.type == VariantType::Nil ? edges[index] : coerce(edges[index], argument.type);
}

std::string trial_call_text(const ClassRecord& type, const MethodBind& method, const std::vector<Variant>& values) {
    std::string arguments;
    for (const Variant& value : values) arguments += concat(arguments.empty() ? "" : ", ", write_variant(value));
    std::replace(arguments.begin(), arguments.end(), '\n', ' ');
    return concat("calling ", type.name(), '.', method.name(), '(', arguments, ')');
}

// A statically typed script calls by pointer. Only there can a result that is an object not be told to be owned.
bool suits_pointer_call(const MethodInfo& info, const std::vector<Variant>& values) {
    const auto is_typed_container = [](const PropertyInfo& argument) {
        return (argument.type == VariantType::Array || argument.type == VariantType::Dictionary) &&
               !argument.hint_string.empty();
    };
    return (info.flags & method_flags::is_vararg) == 0 && values.size() == info.arguments.size() &&
           info.result.type != VariantType::Object && std::ranges::none_of(info.arguments, is_typed_container);
}

void call_by_pointer(const MethodBind& method, const MethodInfo& info, Object* self,
                     const std::vector<Variant>& values) {
    std::vector<const void*> slots;
    for (size_t i = 0; i < values.size(); ++i) {
        slots.push_back(info.arguments[i].type == VariantType::Nil ? &values[i] : values[i].slot());
    }
    Variant result = Variant::default_of(info.result.type);
    method.ptrcall(self, slots.data(), result.is_nil() ? &result : result.slot());
}

Variant call_by_variant(const MethodBind& method, Object* self, const std::vector<Variant>& values) {
    std::vector<const Variant*> arguments;
    arguments.reserve(values.size());
    for (const Variant& value : values) arguments.push_back(&value);
    CallError error;
    return method.call(self, arguments, error);
}

// Round 0 leaves out what has a default, round 1 gives each type's default, and the others pick edge values.
std::vector<Variant> trial_arguments(const MethodInfo& info, int round, std::mt19937& random) {
    const size_t omitted = round == 0 ? std::min(info.default_arguments.size(), info.arguments.size()) : 0;
    std::vector<Variant> values;
    for (const PropertyInfo& argument : std::span(info.arguments).first(info.arguments.size() - omitted)) {
        values.push_back(round < 2 ? Variant::default_of(argument.type) : pick_edge_value(argument, random));
    }
    return values;
}

void exercise_method(const ClassRecord& type, const MethodBind& method, const std::string& subject, uint32_t seed) {
    // Each method has its own sequence, so that skipping one changes no other's values.
    std::mt19937 random(seed ^ String(subject).hash());
    const MethodInfo info = method.info();
    std::unordered_set<ObjectId> older_objects;
    for (const ObjectCore* object : live_objects()) older_objects.insert(object->id());
    std::vector<Variant> results;
    for (int round = 0; round < 2 + (info.arguments.empty() ? 0 : calls_with_edge_values); ++round) {
        const std::vector<Variant> values = trial_arguments(info, round, random);
        const bool by_pointer = round % 2 == 1 && suits_pointer_call(info, values);
        current_call_site = nullptr;
        note_activity(
            {Activity::exercising, subject, trial_call_text(type, method, values) + (by_pointer ? " by pointer" : "")});
        const TrialObject trial(type);
        trial.enter_tree();
        if (!trial.get()) return;
        Object* self = method.is_static() ? nullptr : trial.get();
        if (by_pointer) {
            call_by_pointer(method, info, self, values);
        } else {
            results.push_back(call_by_variant(method, self, values));
        }
    }
    // An object that was made for the caller is the caller's to free.
    for (const Variant& result : results) {
        auto* object = object_cast<Object>(result);
        const auto* node = object_cast<Node>(object);
        if (!object || is_refcounted(object->id()) || older_objects.contains(object->id())) continue;
        if (node ? !node->parent() : object->type().extension() != nullptr) object->destroy();
    }
}

}  // namespace

void exercise_methods(const ClassRecord& type, ExerciseProgress& progress) {
    // A method may take an edge value for a file's name, and write there without the engine.
    const std::string users_folder = disk::real_path(".");
    change_working_folder(file_system::temporary_folder().utf8());
    for (const ClassRecord* owner = &type; owner->extension(); owner = owner->parent()) {
        for (const MethodBind* method : owner->methods()) {
            const std::string subject = concat(type.name(), '.', method->name());
            if (progress.is_due(subject))
                exercise_method(type, *method, subject, progress.plan().call_seed.value_or(0));
        }
    }
    change_working_folder(users_folder);
}

}  // namespace fake_godot::host
