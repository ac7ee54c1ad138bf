#pragma once

#include "host/objects/ref_counted.hpp"
#include "host/values/serialization/bytes.hpp"

namespace fake_godot::host {

// Its own transfers are for the network classes, which are unsupported.
class StreamPeer : public RefCounted {
public:
    static const ClassModel model;

    struct Transfer {
        Error error = Error::ok;
        int32_t count = 0;
    };
    enum class Amount { all, some };

    virtual Transfer send(ByteSpan bytes, Amount amount);
    virtual Transfer receive(std::span<uint8_t> buffer, Amount amount);
    virtual int64_t available_bytes();
    // False where `count` bytes cannot come, so that a wrong length allocates nothing.
    virtual bool may_receive(int64_t /*count*/) { return true; }

    bool is_big_endian = false;
};

class StreamPeerBuffer : public StreamPeer {
public:
    static const ClassModel model;

    Transfer send(ByteSpan bytes, Amount amount) override;
    Transfer receive(std::span<uint8_t> buffer, Amount amount) override;
    int64_t available_bytes() override { return bytes.size() - position; }
    bool may_receive(int64_t count) override;

    PackedByteArray bytes;
    int64_t position = 0;
};

class StreamPeerExtension : public StreamPeer {
public:
    static const ClassModel model;

    Transfer send(ByteSpan bytes, Amount amount) override;
    Transfer receive(std::span<uint8_t> buffer, Amount amount) override;
    int64_t available_bytes() override;

private:
    Transfer transfer(const StringName& virtual_method, ByteSpan memory);
};

}  // namespace fake_godot::host
