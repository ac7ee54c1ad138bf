#include "host/interface/closure.hpp"

namespace fake_godot::host {
namespace {

InterfaceFunction create_closure_code(ffi_cif& signature, Closure::Handler handler, void* context) {
    void* code = nullptr;
    auto* closure = static_cast<ffi_closure*>(ffi_closure_alloc(sizeof(ffi_closure), &code));
    if (!closure || ffi_prep_closure_loc(closure, &signature, handler, context, code) != FFI_OK) return nullptr;
    return reinterpret_cast<InterfaceFunction>(code);
}

// Finds the return address in a closure's frame: a closure copies its frame, and then a plain function, called from the
// same instruction, tells which word that was.
struct FrameProbe {
    static constexpr int reach = 64;

    CallSite words[2 * reach];
    CallSite return_address;
};

[[gnu::no_sanitize_address]] void copy_closure_frame(ffi_cif* /*signature*/, void* result, void** /*arguments*/,
                                                     void* probe) {
    for (int index = 0; index < 2 * FrameProbe::reach; ++index) {
        static_cast<FrameProbe*>(probe)->words[index] =
            static_cast<const volatile CallSite*>(result)[index - FrameProbe::reach];
    }
}

[[gnu::noinline]] void note_probe_return_address(FrameProbe* probe) {
    probe->return_address = __builtin_return_address(0);
}

using ProbeFunction = void (*)(FrameProbe*);

[[gnu::noinline]] void call_probe(const volatile ProbeFunction* function, FrameProbe* probe) {
    (*function)(probe);
    asm volatile("" ::: "memory");  // Or it would be a jump, not a call.
}

int measure_caller_distance() {
    static ffi_type* argument = &ffi_type_pointer;
    static ffi_cif signature;
    FrameProbe probe{};
    if (ffi_prep_cif(&signature, FFI_DEFAULT_ABI, 1, &ffi_type_void, &argument) != FFI_OK) return 0;
    volatile auto function =
        reinterpret_cast<ProbeFunction>(create_closure_code(signature, copy_closure_frame, &probe));
    if (!function) return 0;
    call_probe(&function, &probe);
    function = note_probe_return_address;
    call_probe(&function, &probe);
    // From the top, because the frame's unused words may hold stale copies.
    for (int index = 2 * FrameProbe::reach - 1; index >= 0; --index) {
        if (probe.words[index] == probe.return_address) return index - FrameProbe::reach;
    }
    return 0;
}

}  // namespace

Closure::Closure(const api::Signature& signature, Handler handler, void* context) {
    static const int measured_distance = measure_caller_distance();
    // A struct is returned in the caller's memory, far from the frame.
    caller_distance_ = signature.result->passing == api::Passing::structure ? 0 : measured_distance;
    for (const api::Field& argument : signature.arguments) arguments_.push_back(translate(*argument.type));
    const auto count = static_cast<unsigned>(arguments_.size());
    if (ffi_prep_cif(&signature_, FFI_DEFAULT_ABI, count, translate(*signature.result), arguments_.data()) == FFI_OK) {
        code_ = create_closure_code(signature_, handler, context);
    }
}

ffi_type* Closure::translate(const api::TypeUse& type) {
    switch (type.passing) {
    case api::Passing::none: return &ffi_type_void;
    case api::Passing::int8: return &ffi_type_sint8;
    case api::Passing::uint8: return &ffi_type_uint8;
    case api::Passing::int16: return &ffi_type_sint16;
    case api::Passing::uint16: return &ffi_type_uint16;
    case api::Passing::int32: return &ffi_type_sint32;
    case api::Passing::uint32: return &ffi_type_uint32;
    case api::Passing::int64: return &ffi_type_sint64;
    case api::Passing::uint64: return &ffi_type_uint64;
    case api::Passing::float32: return &ffi_type_float;
    case api::Passing::float64: return &ffi_type_double;
    case api::Passing::pointer: return &ffi_type_pointer;
    case api::Passing::structure: break;
    }
    Structure& structure = *structures_.emplace_back(std::make_unique<Structure>());
    for (const api::Field& member : type.base->members) structure.members.push_back(translate(*member.type));
    structure.members.push_back(nullptr);
    structure.type.type = FFI_TYPE_STRUCT;
    structure.type.elements = structure.members.data();
    return &structure.type;
}

}  // namespace fake_godot::host
