#include "host/interface/closure.hpp"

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

// The handler of a closure that has one more argument than fit in registers. On x86-64 that one lies just above the
// return address.
[[gnu::no_sanitize_address]] void note_closure_frame(ffi_cif* /*signature*/, void* result, void** arguments,
                                                     void* measured) {
    const auto word_of = [&](size_t position) { return static_cast<const CallSite*>(arguments[position]); };
    const auto distance_of = [&](const CallSite* word) {
        return static_cast<int>(word - static_cast<const CallSite*>(result));
    };
    auto& frame = *static_cast<ClosureFrame*>(measured);
    constexpr size_t last = Closure::register_count - 1;
    if (word_of(last) == word_of(0) + last) frame.integer_registers = distance_of(word_of(0));
    if (const CallSite* below = word_of(last + 1) - 1; is_host_code(*below)) frame.return_address = distance_of(below);
}

ClosureFrame measure_closure_frame() {
    std::array<ffi_type*, Closure::register_count + 1> types{};
    types.fill(&ffi_type_uint64);
    ffi_cif signature{};
    ClosureFrame frame;
    if (ffi_prep_cif(&signature, FFI_DEFAULT_ABI, types.size(), &ffi_type_void, types.data()) != FFI_OK) return frame;
    using Probe = void (*)(uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);
    if (const auto probe = reinterpret_cast<Probe>(create_closure_code(signature, note_closure_frame, &frame))) {
        probe(0, 0, 0, 0, 0, 0, 0);
    }
    return frame;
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
