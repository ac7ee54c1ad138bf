#include "host/values/variant.hpp"

#include <cstring>

#include "host/values/all_types.hpp"
#include "host/values/lifecycle.hpp"

namespace fake_godot::host {
namespace {

// clang-format off
#define FAKE_GODOT_COUNTED_TYPES(X) X(StringName) X(NodePath) X(Callable) X(Signal) X(Dictionary) X(Array)
// clang-format on

template <class T>
void retain_in_place(void* payload) {
    // The copy is never destroyed: the bits that are already there take over its reference.
    alignas(T) unsigned char copy[sizeof(T)];
    new (copy) T(*static_cast<const T*>(payload));
}

// Apart, as the other slow parts are, so that copying and destroying text needs no stack frame.
template <class T>
[[gnu::noinline]] void retain_by_call(void* payload) {
    retain_in_place<T>(payload);
}

[[gnu::noinline]] void retain_object(Variant::ObjectHandle& handle) {
    if (ObjectCore* target = object_from_id(handle.id); target && !target->hold()) handle = {};
}

[[gnu::noinline]] void release_object(ObjectId id) {
    if (ObjectCore* target = object_from_id(id)) target->release();
}

[[gnu::noinline]] void copy_box(void*& box, VariantType type) {
    const size_t size = lifecycle_of(type).size;
    box = std::memcpy(allocate_block(size, BlockKind::boxed_value), box, size);
}

template <class T>
[[gnu::noinline]] void release_shared_box(void* box) {
    auto* shared = static_cast<Variant::SharedBox<T>*>(box);
    if (shared->references.decrement() == 0) delete shared;
}

}  // namespace

Variant::Variant(const ObjectCore* object) : type_(VariantType::Object) {
    auto* target = const_cast<ObjectCore*>(object);
    if (target && (!is_refcounted(target->id()) || target->hold())) payload_.object = {target->id(), target};
}

Variant Variant::default_of(VariantType type) {
    if (type == VariantType::Nil || static_cast<uint32_t>(type) >= variant_type_count) return {};
    const Lifecycle& lifecycle = lifecycle_of(type);
    alignas(8) unsigned char slot[sizeof(Projection)];
    lifecycle.make_default(slot, nullptr);
    Variant made = lifecycle.to_variant(slot);
    lifecycle.destroy(slot);
    return made;
}

ObjectCore* Variant::object() const {
    return type_ == VariantType::Object ? object_from_id(payload_.object.id) : nullptr;
}

void Variant::copy_payload() {
    if (is<String>()) return retain_in_place<String>(&payload_);
    switch (type_) {
#define FAKE_GODOT_RETAIN(Name) \
    case VariantType::Name: return retain_by_call<Name>(&payload_);
        FAKE_GODOT_COUNTED_TYPES(FAKE_GODOT_RETAIN)
#undef FAKE_GODOT_RETAIN
    case VariantType::Object:
        if (is_refcounted(payload_.object.id)) retain_object(payload_.object);
        return;
    default: break;
    }
    if (is_packed(type_)) {
        // Every packed array has the same layout.
        static_cast<SharedBox<PackedByteArray>*>(payload_.box)->references.increment();
        return;
    }
    copy_box(payload_.box, type_);
}

void Variant::destroy_payload() {
    if (is<String>()) return std::destroy_at(&get<String>());
    switch (type_) {
#define FAKE_GODOT_RELEASE(Name) \
    case VariantType::Name: return std::destroy_at(&get<Name>());
        FAKE_GODOT_COUNTED_TYPES(FAKE_GODOT_RELEASE)
#undef FAKE_GODOT_RELEASE
#define FAKE_GODOT_RELEASE_BOX(Name) \
    case VariantType::Name: return release_shared_box<Name>(payload_.box);
        FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_RELEASE_BOX)
#undef FAKE_GODOT_RELEASE_BOX
    case VariantType::Object:
        if (is_refcounted(payload_.object.id)) release_object(payload_.object.id);
        return;
    default: return free_block(payload_.box);
    }
}

#undef FAKE_GODOT_COUNTED_TYPES

}  // namespace fake_godot::host
