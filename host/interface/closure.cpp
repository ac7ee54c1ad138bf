#include "host/interface/closure.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <forward_list>
#include <map>
#include <span>
#include <utility>

#include "host/platform/pages.hpp"

namespace fake_godot::host {
namespace {

// libffi's own allocator reads /proc first, which is slow. It is left for systems that forbid such pages.
std::span<ffi_closure>& unused_private_closures() {
    constexpr size_t count = 1 << 14;
    static std::span<ffi_closure> unused = [] {
        auto* first = static_cast<ffi_closure*>(reserve_code_pages(count * sizeof(ffi_closure)));
        return std::span(first, first ? count : 0);
    }();
    return unused;
}

ffi_closure* allocate_closure(void*& code) {
    std::span<ffi_closure>& unused = unused_private_closures();
    if (unused.empty()) return static_cast<ffi_closure*>(ffi_closure_alloc(sizeof(ffi_closure), &code));
    code = std::exchange(unused, unused.subspan(1)).data();
    return static_cast<ffi_closure*>(code);
}

InterfaceFunction create_closure_code(ffi_cif& signature, Closure::Entry handler, void* context) {
    void* code = nullptr;
    ffi_closure* closure = allocate_closure(code);
    if (!closure || ffi_prep_closure_loc(closure, &signature, handler, context, code) != FFI_OK) return nullptr;
    return reinterpret_cast<InterfaceFunction>(code);
}

// Measures a closure's frame: a closure that is given marked arguments copies it, and then a plain function, called
// from the same instruction, tells the return address.
struct FrameProbe {
    static constexpr int reach = 64;
    static constexpr uint64_t mark = 0xA1C3'5EED'F00D'0000;

    std::array<uint64_t, size_t{2} * reach> words;
    uint64_t return_address;
};

[[gnu::no_sanitize_address]] void copy_closure_frame(ffi_cif* /*signature*/, void* result, void** /*arguments*/,
                                                     void* probe) {
    for (int index = 0; index < 2 * FrameProbe::reach; ++index) {
        static_cast<FrameProbe*>(probe)->words[index] =
            static_cast<const volatile uint64_t*>(result)[index - FrameProbe::reach];
    }
}

using ProbeFunction = void (*)(FrameProbe*, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);

template <class... Marks>
[[gnu::noinline]] void note_probe_return_address(FrameProbe* probe, Marks... /*marks*/) {
    probe->return_address = reinterpret_cast<uint64_t>(__builtin_return_address(0));
}

[[gnu::noinline]] void call_probe(const volatile ProbeFunction* function, FrameProbe* probe) {
    constexpr uint64_t mark = FrameProbe::mark;
    (*function)(probe, mark + 1, mark + 2, mark + 3, mark + 4, mark + 5);
    asm volatile("" ::: "memory");  // Or it would be a jump, not a call.
}

ClosureFrame measure_closure_frame() {
    static ffi_cif signature;
    static FrameProbe probe;  // On the stack it would be within its own reach.
    if (ffi_prep_cif(&signature, FFI_DEFAULT_ABI, 0, &ffi_type_void, nullptr) != FFI_OK) return {};
    volatile auto function =
        reinterpret_cast<ProbeFunction>(create_closure_code(signature, copy_closure_frame, &probe));
    if (!function) return {};
    call_probe(&function, &probe);
    function = note_probe_return_address;
    call_probe(&function, &probe);

    const auto& words = probe.words;
    const auto distance_of = [&](std::initializer_list<uint64_t> run) {
        // From the top, because the frame's unused words may hold stale copies.
        const auto found = std::ranges::find_end(words, run);
        return found.empty() ? 0 : static_cast<int>(found.begin() - words.begin()) - FrameProbe::reach;
    };
    // Only now, so that the saved registers were the one place that held these in a row.
    constexpr uint64_t mark = FrameProbe::mark;
    return {distance_of({probe.return_address}),
            distance_of({reinterpret_cast<uint64_t>(&probe), mark + 1, mark + 2, mark + 3, mark + 4, mark + 5})};
}

bool fits_integer_register(const api::TypeUse& type) {
    return type.passing != api::Passing::structure && type.passing != api::Passing::float32 &&
           type.passing != api::Passing::float64;
}

bool fits_integer_registers(const api::Signature& signature) {
    for (const api::Field& argument : signature.arguments) {
        if (!fits_integer_register(*argument.type)) return false;
    }
    return signature.arguments.size() <= Closure::register_count && fits_integer_register(*signature.result);
}

// A signature in libffi's terms.
class FfiSignature {
public:
    FfiSignature(const api::Signature& signature, bool tells_of_arguments) {
        for (size_t position = 0; tells_of_arguments && position < signature.arguments.size(); ++position) {
            arguments_.push_back(translate(*signature.arguments[position].type));
        }
        const auto count = static_cast<unsigned>(arguments_.size());
        is_valid_ =
            ffi_prep_cif(&cif_, FFI_DEFAULT_ABI, count, translate(*signature.result), arguments_.data()) == FFI_OK;
    }

    // Null where libffi refused it.
    ffi_cif* cif() { return is_valid_ ? &cif_ : nullptr; }

private:
    struct Structure {
        ffi_type type{};
        std::vector<ffi_type*> members;
    };

    ffi_type* translate(const api::TypeUse& type);

    ffi_cif cif_{};
    bool is_valid_ = false;
    std::vector<ffi_type*> arguments_;
    std::forward_list<Structure> structures_;
};

ffi_type* FfiSignature::translate(const api::TypeUse& type) {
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
    Structure& structure = structures_.emplace_front();
    for (const api::Field& member : type.base->members) structure.members.push_back(translate(*member.type));
    structure.members.push_back(nullptr);
    structure.type.type = FFI_TYPE_STRUCT;
    structure.type.elements = structure.members.data();
    return &structure.type;
}

// Without their arguments, signatures differ only in how the result is passed.
ffi_cif* lasting_ffi_signature(const api::Signature& signature, bool tells_of_arguments) {
    using Key = std::pair<const api::Signature*, api::Passing>;
    static auto& known = *new std::map<Key, FfiSignature>;
    const Key key(tells_of_arguments ? &signature : nullptr, signature.result->passing);
    return known.try_emplace(key, signature, tells_of_arguments).first->second.cif();
}

}  // namespace

void Closure::make(const api::Signature& signature, Entry by_registers, Entry by_addresses) {
    static const ClosureFrame measured = measure_closure_frame();
    // A struct is returned in the caller's memory, far from the frame.
    if (signature.result->passing != api::Passing::structure) frame_ = measured;
    const bool reads_registers =
        frame_.return_address != 0 && frame_.integer_registers != 0 && fits_integer_registers(signature);
    if (ffi_cif* told = lasting_ffi_signature(signature, !reads_registers)) {
        code_ = create_closure_code(*told, reads_registers ? by_registers : by_addresses, this);
    }
}

void Closure::clear_result(const ffi_cif& signature, void* result) {
    const ffi_type& type = *signature.rtype;
    if (type.type != FFI_TYPE_VOID) std::memset(result, 0, type.type == FFI_TYPE_STRUCT ? type.size : sizeof(ffi_arg));
}

std::vector<uint64_t> Closure::move_to_words(const ffi_cif& signature, void** arguments) {
    std::vector<uint64_t> words(signature.nargs);
    for (size_t position = 0; position < words.size(); ++position) {
        const ffi_type& type = *signature.arg_types[position];
        if (type.type != FFI_TYPE_STRUCT)
            arguments[position] = std::memcpy(&words[position], arguments[position], type.size);
    }
    return words;
}

}  // namespace fake_godot::host
