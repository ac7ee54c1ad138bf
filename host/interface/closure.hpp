// All that the host needs of libffi.
#pragma once

#include <ffi.h>

#include <vector>

#include "host/api/interface_api.hpp"
#include "host/diagnostics/call_site.hpp"
#include "host/interface/gate.hpp"

namespace fake_godot::host {

// Where a closure keeps things, in words from its result, which lies in the same frame. 0 where that is unknown.
struct ClosureFrame {
    int return_address = 0;
    int integer_registers = 0;
};

// What a closure's handler gets.
struct ClosureCall {
    CallSite caller;  // Null where unknown.
    void* result;     // Starts as zero.
    uint64_t* words;  // The arguments. A narrow one lies in the low bytes, and a struct is left out.
    // Of each argument: its word, or the struct. Null where all travel in integer registers.
    void* const* addresses;
};

// A function made at run time, with a signature from the JSON. Its code is never freed. Make one at a time.
//
// libffi works out anew on every call where each argument lies, which takes longer than most calls do. So it is not
// told of arguments that all travel in integer registers: it saves those anyway, and the handler reads them from there.
class Closure {
public:
    template <void (*Handler)(Closure&, ClosureCall)>
    void make(const api::Signature& signature) {
        make(signature, enter_by_registers<Handler>, enter_by_addresses<Handler>);
    }

    Closure() = default;
    Closure(const Closure&) = delete;
    Closure& operator=(const Closure&) = delete;

    // Null where libffi refused.
    InterfaceFunction code() const { return code_; }

    static constexpr size_t register_count = 6;
    using Entry = void (*)(ffi_cif* signature, void* result, void** arguments, void* context);

private:
    template <auto Handler>
    static void enter_by_registers(ffi_cif* /*signature*/, void* result, void** /*arguments*/, void* context) {
        auto& self = *static_cast<Closure*>(context);
        auto* word = static_cast<uint64_t*>(result);
        const ClosureCall call{self.caller(result), result, word + self.frame_.integer_registers, nullptr};
        *word = 0;
        Handler(self, call);
    }

    template <auto Handler>
    static void enter_by_addresses(ffi_cif* signature, void* result, void** arguments, void* context) {
        auto& self = *static_cast<Closure*>(context);
        clear_result(*signature, result);
        std::vector<uint64_t> words = move_to_words(*signature, arguments);
        Handler(self,
                {self.frame_.return_address == 0 ? nullptr : self.caller(result), result, words.data(), arguments});
    }

    // The handler's own return address lies in libffi.
    [[gnu::no_sanitize_address]] CallSite caller(void* result) const {
        return static_cast<const CallSite*>(result)[frame_.return_address];
    }

    void make(const api::Signature& signature, Entry by_registers, Entry by_addresses);
    // It also widens a narrow one, as libffi requires.
    static void clear_result(const ffi_cif& signature, void* result);
    static std::vector<uint64_t> move_to_words(const ffi_cif& signature, void** arguments);

    ClosureFrame frame_;
    InterfaceFunction code_ = nullptr;
};

}  // namespace fake_godot::host
