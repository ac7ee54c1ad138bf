#include "host/classes/io/hashing_context.hpp"

#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"

namespace fake_godot::host {
namespace {

constexpr NativeFunction hashing_context_methods[] = {
    method<&HashingContext::start>("start"),
    method<&HashingContext::update>("update"),
    method<&HashingContext::finish>("finish"),
};

}  // namespace

constinit const ClassModel HashingContext::model =
    model_of<HashingContext, RefCounted, hashing_context_methods>("HashingContext");

Error HashingContext::start(DigestKind kind) {
    static constexpr const char* algorithm_names[] = {"MD5", "SHA1", "SHA256"};
    if (digest_size_ != 0) {
        engine_error("The HashingContext has already been started.");
        return Error::already_in_use;
    }
    if (!check_index("p_type", static_cast<int>(kind), std::ssize(algorithm_names))) return Error::unavailable;
    const mbedtls_md_info_t* algorithm = mbedtls_md_info_from_string(algorithm_names[static_cast<int>(kind)]);
    if (mbedtls_md_setup(&context_, algorithm, 0) != 0) return Error::failed;
    mbedtls_md_starts(&context_);
    digest_size_ = mbedtls_md_get_size(algorithm);
    return Error::ok;
}

bool HashingContext::check_started() const {
    if (digest_size_ == 0) engine_error("The HashingContext has not been started.");
    return digest_size_ != 0;
}

Error HashingContext::update(const PackedByteArray& chunk) {
    if (!check_started()) return Error::unconfigured;
    if (chunk.empty()) {
        engine_error("Condition \"len == 0\" is true. Returning: FAILED");
        return Error::failed;
    }
    return mbedtls_md_update(&context_, chunk.data(), chunk.size()) == 0 ? Error::ok : Error::failed;
}

PackedByteArray HashingContext::finish() {
    PackedByteArray result;
    if (!check_started()) return result;
    mbedtls_md_finish(&context_, result.append_uninitialized(std::exchange(digest_size_, 0)));
    mbedtls_md_free(&context_);
    return result;
}

}  // namespace fake_godot::host
