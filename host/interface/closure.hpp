// All that the host needs of libffi.
#pragma once

#include <ffi.h>

#include <memory>
#include <vector>

#include "host/api/interface_api.hpp"
#include "host/diagnostics/call_site.hpp"
#include "host/interface/gate.hpp"

namespace fake_godot::host {

// A function made at run time, with a signature from the JSON. Its code is never freed.
class Closure {
public:
    using Handler = void (*)(ffi_cif* signature, void* result, void** arguments, void* context);

    Closure(const api::Signature& signature, Handler handler, void* context);
    Closure(const Closure&) = delete;
    Closure& operator=(const Closure&) = delete;

    // Null where libffi refused.
    InterfaceFunction code() const { return code_; }

    // For the handler: zeroes the result, which also widens a narrow one as libffi requires.
    void clear_result(void* result) const {
        if (signature_.rtype->type == FFI_TYPE_STRUCT) [[unlikely]] {
            __builtin_memset(result, 0, signature_.rtype->size);
        } else if (signature_.rtype->type != FFI_TYPE_VOID) {
            *static_cast<uint64_t*>(result) = 0;
        }
    }

    // For the handler: where the closure was called from, or null. The handler's own return address lies in libffi,
    // but the closure's lies at a fixed distance from the result, which is in the same frame.
    [[gnu::no_sanitize_address]] CallSite caller(void* result) const {
        return caller_distance_ == 0 ? nullptr : static_cast<const CallSite*>(result)[caller_distance_];
    }

private:
    ffi_type* translate(const api::TypeUse& type);

    ffi_cif signature_{};
    int caller_distance_ = 0;
    InterfaceFunction code_ = nullptr;
    std::vector<ffi_type*> arguments_;
    struct Structure {
        ffi_type type{};
        std::vector<ffi_type*> members;
    };
    std::vector<std::unique_ptr<Structure>> structures_;
};

}  // namespace fake_godot::host
