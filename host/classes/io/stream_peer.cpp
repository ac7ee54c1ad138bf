#include "host/classes/io/stream_peer.hpp"

#include "host/classes/field_methods.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/text/digests.hpp"
#include "host/values/text/encodings.hpp"

namespace fake_godot::host {
namespace stream_methods {
namespace {

using Amount = StreamPeer::Amount;

template <class T>
T get_number(StreamPeer& peer) {
    std::array<uint8_t, sizeof(T)> bytes{};
    peer.receive(bytes, Amount::all);
    return load_number<T>(bytes.data(), peer.is_big_endian);
}

template <class T>
void put_number(StreamPeer& peer, T number) {
    peer.send(number_bytes(number, peer.is_big_endian), Amount::all);
}

void put_counted(StreamPeer& peer, ByteSpan bytes) {
    put_number(peer, static_cast<uint32_t>(bytes.size()));
    peer.send(bytes, Amount::all);
}

Error receive_bytes(StreamPeer& peer, int count, Amount amount, PackedByteArray& bytes) {
    if (count < 0 || count > max_elements) {
        engine_error("Cannot receive ", count, " bytes.");
        return Error::out_of_memory;
    }
    bytes.resize(count);
    const StreamPeer::Transfer got = peer.receive({bytes.mutable_data(), static_cast<size_t>(count)}, amount);
    if (amount == Amount::some) bytes.resize(got.error == Error::ok ? std::clamp(got.count, 0, count) : 0);
    return got.error;
}

template <Amount HowMuch>
Array get_data(StreamPeer& peer, int count) {
    PackedByteArray bytes;
    const Error error = receive_bytes(peer, count, HowMuch, bytes);
    return Array::of({error, bytes});
}

// A negative count means that the stream has it first.
std::optional<PackedByteArray> get_counted(StreamPeer& peer, int count) {
    if (count < 0) count = get_number<int32_t>(peer);
    PackedByteArray bytes;
    if (count >= 0 && peer.may_receive(count) && receive_bytes(peer, count, Amount::all, bytes) == Error::ok)
        return bytes;
    engine_error("The stream does not have the ", count, " bytes that were asked for.");
    return std::nullopt;
}

String get_string(StreamPeer& peer, int count) {
    const PackedByteArray bytes = get_counted(peer, count).value_or(PackedByteArray());
    return from_latin1(byte_text(bytes).substr(0, byte_text(bytes).find('\0')));
}

constexpr NativeFunction of_peer[] = {
    method<&get_number<int8_t>>("get_8"),
    method<&put_number<int8_t>>("put_8"),
    method<&get_number<uint8_t>>("get_u8"),
    method<&put_number<uint8_t>>("put_u8"),
    method<&get_number<int16_t>>("get_16"),
    method<&put_number<int16_t>>("put_16"),
    method<&get_number<uint16_t>>("get_u16"),
    method<&put_number<uint16_t>>("put_u16"),
    method<&get_number<int32_t>>("get_32"),
    method<&put_number<int32_t>>("put_32"),
    method<&get_number<uint32_t>>("get_u32"),
    method<&put_number<uint32_t>>("put_u32"),
    method<&get_number<int64_t>>("get_64"),
    method<&put_number<int64_t>>("put_64"),
    method<&get_number<uint64_t>>("get_u64"),
    method<&put_number<uint64_t>>("put_u64"),
    method<&get_number<float>>("get_float"),
    method<&put_number<float>>("put_float"),
    method<&get_number<double>>("get_double"),
    method<&put_number<double>>("put_double"),
    method("get_half", [](StreamPeer& self) { return from_half(get_number<uint16_t>(self)); }),
    method("put_half", [](StreamPeer& self, float number) { put_number(self, to_half(number)); }),
    method<&get_data<Amount::all>>("get_data"),
    method<&get_data<Amount::some>>("get_partial_data"),
    method("put_data",
           [](StreamPeer& self, const PackedByteArray& bytes) {
               return bytes.empty() ? Error::ok : self.send(bytes, Amount::all).error;
           }),
    method("put_partial_data",
           [](StreamPeer& self, const PackedByteArray& bytes) {
               const auto sent = bytes.empty() ? StreamPeer::Transfer() : self.send(bytes, Amount::some);
               return Array::of({sent.error, sent.error == Error::ok ? sent.count : 0});
           }),
    method<&get_string>("get_string"),
    method("put_string", [](StreamPeer& self, const String& text) { put_counted(self, bytes_of(to_ascii(text))); }),
    method("get_utf8_string",
           [](StreamPeer& self, int count) {
               return String(byte_text(get_counted(self, count).value_or(PackedByteArray())));
           }),
    method("put_utf8_string", [](StreamPeer& self, const String& text) { put_counted(self, bytes_of(text.utf8())); }),
    method("get_var",
           [](StreamPeer& self, bool with_objects) {
               const auto bytes = get_counted(self, -1);
               return bytes ? decode_variant(*bytes, with_objects).value : Variant();
           }),
    method("put_var",
           [](StreamPeer& self, const Variant& value, bool with_objects) {
               put_counted(self, encode_variant(value, with_objects).value_or(PackedByteArray()));
           }),
    method<&StreamPeer::available_bytes>("get_available_bytes"),
    field_getter<&StreamPeer::is_big_endian>("is_big_endian_enabled"),
    field_setter<&StreamPeer::is_big_endian>("set_big_endian"),
};

void set_data_array(StreamPeerBuffer& buffer, const PackedByteArray& bytes) {
    buffer.bytes = bytes;
    buffer.position = 0;
}

constexpr NativeFunction of_buffer[] = {
    method("seek",
           [](StreamPeerBuffer& self, int position) {
               if (check_index("p_pos", position, self.bytes.size() + 1)) self.position = position;
           }),
    field_getter<&StreamPeerBuffer::position>("get_position"),
    method("get_size", [](StreamPeerBuffer& self) { return self.bytes.size(); }),
    method("resize",
           [](StreamPeerBuffer& self, int size) {
               if (check_index("p_size", size, max_elements)) self.bytes.resize(size);
           }),
    method<&set_data_array>("set_data_array"),
    field_getter<&StreamPeerBuffer::bytes>("get_data_array"),
    method("clear", [](StreamPeerBuffer& self) { set_data_array(self, {}); }),
    method("duplicate",
           [](StreamPeerBuffer& self) {
               Ref<StreamPeerBuffer> copy = make_ref<StreamPeerBuffer>();
               copy->bytes = self.bytes;
               return copy;
           }),
};

StreamPeer::Transfer unsupported_transfer(const StreamPeer& peer, const char* method_name) {
    report_unsupported(concat(peer.class_name(), '.', method_name));
    return {Error::unavailable};
}

}  // namespace
}  // namespace stream_methods

constinit const ClassModel StreamPeer::model = model_of<StreamPeer, RefCounted, stream_methods::of_peer>("StreamPeer");
constinit const ClassModel StreamPeerBuffer::model =
    model_of<StreamPeerBuffer, StreamPeer, stream_methods::of_buffer>("StreamPeerBuffer");
constinit const ClassModel StreamPeerExtension::model =
    model_of<StreamPeerExtension, StreamPeer>("StreamPeerExtension");

StreamPeer::Transfer StreamPeer::send(ByteSpan /*bytes*/, Amount /*amount*/) {
    return stream_methods::unsupported_transfer(*this, "put_data");
}

StreamPeer::Transfer StreamPeer::receive(std::span<uint8_t> /*buffer*/, Amount /*amount*/) {
    return stream_methods::unsupported_transfer(*this, "get_data");
}

int64_t StreamPeer::available_bytes() {
    return stream_methods::unsupported_transfer(*this, "get_available_bytes").count;
}

StreamPeer::Transfer StreamPeerBuffer::send(ByteSpan sent, Amount /*amount*/) {
    const int64_t end = position + std::ssize(sent);
    if (end > max_elements) return {Error::out_of_memory};
    if (sent.empty()) return {};
    bytes.resize(std::max(end, bytes.size()));
    std::copy(sent.begin(), sent.end(), bytes.mutable_data() + std::exchange(position, end));
    return {Error::ok, static_cast<int32_t>(sent.size())};
}

StreamPeer::Transfer StreamPeerBuffer::receive(std::span<uint8_t> buffer, Amount amount) {
    const int64_t count = std::clamp<int64_t>(available_bytes(), 0, std::ssize(buffer));
    if (count > 0) std::copy_n(bytes.data() + position, count, buffer.data());
    position += count;
    const bool is_short = amount == Amount::all && count < std::ssize(buffer);
    return {is_short ? Error::invalid_parameter : Error::ok, static_cast<int32_t>(count)};
}

// A read that falls short uses up what there is.
bool StreamPeerBuffer::may_receive(int64_t count) {
    if (count == 0 || count <= available_bytes()) return true;
    position = std::max(position, bytes.size());
    return false;
}

// Native pointers travel as integers.
StreamPeer::Transfer StreamPeerExtension::transfer(const StringName& virtual_method, ByteSpan memory) {
    Transfer result;
    const auto error = call_virtual<Error>(*this, virtual_method, reinterpret_cast<int64_t>(memory.data()),
                                           int64_t{std::ssize(memory)}, reinterpret_cast<int64_t>(&result.count));
    if (!error) engine_warning("StreamPeerExtension::", virtual_method, " is unimplemented!");
    result.error = error.value_or(Error::failed);
    return result;
}

StreamPeer::Transfer StreamPeerExtension::send(ByteSpan bytes, Amount amount) {
    return transfer(amount == Amount::all ? "_put_data"_name : "_put_partial_data"_name, bytes);
}

StreamPeer::Transfer StreamPeerExtension::receive(std::span<uint8_t> buffer, Amount amount) {
    return transfer(amount == Amount::all ? "_get_data"_name : "_get_partial_data"_name, buffer);
}

int64_t StreamPeerExtension::available_bytes() {
    const auto count = call_virtual<int32_t>(*this, "_get_available_bytes"_name);
    if (!count)
        engine_error("Required virtual method ", class_name(),
                     "::_get_available_bytes must be overridden before calling.");
    return count.value_or(0);
}

}  // namespace fake_godot::host
