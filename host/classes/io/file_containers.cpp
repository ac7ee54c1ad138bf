// Encrypted:  "GDEC", the content's MD5, its size (8 bytes), the initialization vector, AES-256-CFB padded to 16.
// Compressed: "GCPF", the mode, the block size, the content's size, each block's size, the blocks, "GCPF".
#include "host/classes/io/file_containers.hpp"

#include <mbedtls/aes.h>

#include <random>

#include "host/diagnostics/output.hpp"
#include "host/values/text/digests.hpp"

namespace fake_godot::host {
namespace {

constexpr std::string_view encrypted_magic = "GDEC";
constexpr std::string_view compressed_magic = "GCPF";
constexpr size_t cipher_block_size = 16;
constexpr int64_t cipher_key_size = 32;
constexpr size_t encrypted_header_size = 44;
constexpr size_t compressed_header_size = 16;
constexpr uint32_t compressed_block_size = 4096;

template <class T>
void append_number(std::string& bytes, T number) {
    bytes += byte_text(number_bytes(number));
}

void run_cipher(int direction, const PackedByteArray& key, std::string initialization_vector, std::string& bytes) {
    mbedtls_aes_context cipher;
    mbedtls_aes_init(&cipher);
    mbedtls_aes_setkey_enc(&cipher, key.data(), cipher_key_size * 8);
    size_t offset = 0;
    auto* data = reinterpret_cast<uint8_t*>(bytes.data());
    mbedtls_aes_crypt_cfb128(&cipher, direction, bytes.size(), &offset,
                             reinterpret_cast<uint8_t*>(initialization_vector.data()), data, data);
    mbedtls_aes_free(&cipher);
}

std::string content_checksum(std::string_view bytes) {
    return std::string(byte_text(digest(DigestKind::md5, bytes_of(bytes))));
}

Error encrypt_content(std::string& bytes, const PackedByteArray& key, std::string initialization_vector) {
    for (std::random_device source; initialization_vector.size() < cipher_block_size;) {
        append_number<uint32_t>(initialization_vector, source());
    }
    std::string header = concat(encrypted_magic, content_checksum(bytes));
    append_number<uint64_t>(header, bytes.size());
    bytes.resize((bytes.size() + cipher_block_size - 1) / cipher_block_size * cipher_block_size);
    run_cipher(MBEDTLS_AES_ENCRYPT, key, initialization_vector, bytes);
    bytes.insert(0, header + initialization_vector);
    return Error::ok;
}

Error container_failure(Error error, const char* message) {
    engine_error(message);
    return error;
}

Error decrypt_content(std::string& bytes, const PackedByteArray& key) {
    if (!bytes.starts_with(encrypted_magic))
        return container_failure(Error::file_unrecognized, "The file is not encrypted.");
    const std::string header = bytes.substr(0, encrypted_header_size);
    bytes.erase(0, encrypted_header_size);
    if (header.size() < encrypted_header_size || load_number<uint64_t>(&bytes_of(header)[20]) > bytes.size()) {
        return container_failure(Error::file_corrupt, "The encrypted file is cut short.");
    }
    bytes.resize(load_number<uint64_t>(&bytes_of(header)[20]));
    run_cipher(MBEDTLS_AES_DECRYPT, key, header.substr(28), bytes);
    if (content_checksum(bytes) == header.substr(4, 16)) return Error::ok;
    return container_failure(Error::file_corrupt,
                             "The MD5 sum of the decrypted file does not match the expected value. It could be that "
                             "the file is corrupt, or that the provided decryption key is invalid.");
}

Error compress_content(std::string& bytes, Compression mode) {
    std::string header(compressed_magic);
    append_number(header, mode);
    append_number(header, compressed_block_size);
    append_number(header, static_cast<uint32_t>(bytes.size()));
    std::string blocks;
    for (size_t start = 0; start <= bytes.size(); start += compressed_block_size) {
        const auto block = compress(bytes_of(std::string_view(bytes).substr(start, compressed_block_size)), mode);
        if (!block) return Error::failed;
        append_number(header, static_cast<uint32_t>(block->size()));
        blocks += byte_text(*block);
    }
    bytes = concat(header, blocks, compressed_magic);
    return Error::ok;
}

Error decompress_content(std::string& bytes) {
    if (!bytes.starts_with(compressed_magic)) return Error::file_unrecognized;
    const ByteSpan file = bytes_of(bytes);
    const auto word = [&](uint64_t at) -> uint64_t {
        return at + 4 <= file.size() ? load_number<uint32_t>(&file[at]) : 0;
    };
    const uint64_t block_size = word(8);
    const uint64_t size = word(12);
    if (block_size == 0)
        return container_failure(Error::file_corrupt, "Can't open compressed file with block size 0, it is corrupted.");
    std::string content;
    uint64_t start = compressed_header_size + (size / block_size + 1) * 4;
    for (uint64_t entry = compressed_header_size; content.size() < size; entry += 4) {
        if (start + word(entry) > file.size()) return Error::file_corrupt;
        const auto expected = static_cast<int64_t>(std::min(block_size, size - content.size()));
        const auto block = decompress(file.subspan(start, word(entry)), expected, static_cast<Compression>(word(4)));
        if (!block || block->size() != expected) return Error::file_corrupt;
        content += byte_text(*block);
        start += word(entry);
    }
    bytes = std::move(content);
    return Error::ok;
}

}  // namespace

FileContainer FileContainer::compressed(Compression mode) {
    FileContainer container;
    container.kind_ = Kind::compressed;
    container.mode_ = mode;
    return container;
}

FileContainer FileContainer::encrypted(const PackedByteArray& key, const PackedByteArray& initialization_vector) {
    FileContainer container;
    container.kind_ = Kind::encrypted;
    container.key_ = key;
    container.initialization_vector_ = initialization_vector;
    return container;
}

FileContainer FileContainer::with_password(const String& password) {
    return encrypted(elements_of(bytes_of(hex_encode(digest(DigestKind::md5, bytes_of(password.utf8()))).utf8())));
}

Error FileContainer::check() const {
    if (kind_ != Kind::encrypted) return Error::ok;
    if (key_.size() != cipher_key_size)
        return container_failure(Error::invalid_parameter, "The key must have 32 bytes.");
    if (initialization_vector_.empty() || initialization_vector_.size() == cipher_block_size) return Error::ok;
    return container_failure(Error::invalid_parameter, "The initialization vector must have 16 bytes.");
}

Error FileContainer::pack(std::string& bytes) const {
    if (const Error error = check(); error != Error::ok || kind_ == Kind::plain) return error;
    if (kind_ == Kind::compressed) return compress_content(bytes, mode_);
    return encrypt_content(bytes, key_, std::string(byte_text(initialization_vector_)));
}

Error FileContainer::unpack(std::string& bytes) const {
    if (const Error error = check(); error != Error::ok || kind_ == Kind::plain) return error;
    return kind_ == Kind::compressed ? decompress_content(bytes) : decrypt_content(bytes, key_);
}

}  // namespace fake_godot::host
