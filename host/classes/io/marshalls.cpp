#include "host/classes/io/marshalls.hpp"

#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/text/digests.hpp"

namespace fake_godot::host {
namespace {

std::optional<PackedByteArray> marshalled_bytes(const String& base64) {
    auto bytes = base64_decode(base64);
    if (!bytes) engine_error("The text is not valid Base64.");
    return bytes;
}

constexpr NativeFunction marshalls_methods[] = {
    method("raw_to_base64",
           [](Marshalls&, const PackedByteArray& bytes) {
               if (bytes.empty()) engine_error("Condition \"ret.is_empty()\" is true. Returning: ret");
               return base64_encode(bytes);
           }),
    method("base64_to_raw",
           [](Marshalls&, const String& base64) { return marshalled_bytes(base64).value_or(PackedByteArray()); }),
    method("utf8_to_base64", [](Marshalls&, const String& text) { return base64_encode(bytes_of(text.utf8())); }),
    method("base64_to_utf8",
           [](Marshalls&, const String& base64) {
               return String(byte_text(marshalled_bytes(base64).value_or(PackedByteArray())));
           }),
    method("variant_to_base64",
           [](Marshalls&, const Variant& value, bool with_objects) {
               return base64_encode(encode_variant(value, with_objects).value_or(PackedByteArray()));
           }),
    method("base64_to_variant",
           [](Marshalls&, const String& base64, bool with_objects) {
               const auto bytes = marshalled_bytes(base64);
               return bytes ? decode_variant(*bytes, with_objects).value : Variant();
           }),
};

}  // namespace

constinit const ClassModel Marshalls::model = model_of<Marshalls, Object, marshalls_methods>("Marshalls");

}  // namespace fake_godot::host
