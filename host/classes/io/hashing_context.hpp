#pragma once

#include <mbedtls/md.h>

#include "host/objects/ref_counted.hpp"
#include "host/values/text/digests.hpp"

namespace fake_godot::host {

class HashingContext : public RefCounted {
public:
    static const ClassModel model;

    ~HashingContext() override { mbedtls_md_free(&context_); }

    Error start(DigestKind kind);
    Error update(const PackedByteArray& chunk);
    PackedByteArray finish();

private:
    bool check_started() const;

    mbedtls_md_context_t context_{};
    int digest_size_ = 0;  // 0 until started.
};

}  // namespace fake_godot::host
