// The engine's encrypted and compressed files, as whole strings of bytes. Failures print the engine's error.
#pragma once

#include <string>

#include "host/values/error.hpp"
#include "host/values/serialization/bytes.hpp"
#include "host/values/serialization/compression.hpp"

namespace fake_godot::host {

// Each way in place.
class FileContainer {
public:
    // The content as it is.
    FileContainer() = default;
    static FileContainer compressed(Compression mode);
    // Without an initialization vector it picks a random one.
    static FileContainer encrypted(const PackedByteArray& key, const PackedByteArray& initialization_vector = {});
    static FileContainer with_password(const String& password);

    Error check() const;
    Error pack(std::string& bytes) const;
    Error unpack(std::string& bytes) const;

private:
    enum class Kind { plain, compressed, encrypted };

    Kind kind_ = Kind::plain;
    Compression mode_ = Compression::fastlz;
    PackedByteArray key_;
    PackedByteArray initialization_vector_;
};

}  // namespace fake_godot::host
