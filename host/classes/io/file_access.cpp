#include "host/classes/io/file_access.hpp"

#include "host/api/changes.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/classes/io/temporary_names.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/text/digests.hpp"

namespace fake_godot::host {
namespace {

const char* stdio_mode(FileAccess::Mode mode) {
    switch (mode) {
    case FileAccess::Mode::read: return "rb";
    case FileAccess::Mode::write: return "wb";
    case FileAccess::Mode::read_write: return "rb+";
    case FileAccess::Mode::write_read: return "wb+";
    }
    return nullptr;
}

Ref<FileAccess> fail_to_open(Error error) {
    FileAccess::open_error() = error;
    return {};
}

disk::File nameless_file_with(std::string_view content, FileAccess::Mode mode) {
    const std::string path = unused_temporary_path({}).value_or(String()).utf8();
    disk::File file = disk::write_file(path, content) ? disk::open(path, stdio_mode(mode)) : nullptr;
    disk::remove(path);
    return file;
}

}  // namespace

Error& FileAccess::open_error() {
    thread_local Error error = Error::ok;
    return error;
}

Ref<FileAccess> FileAccess::open(const String& path, Mode mode) {
    if (!stdio_mode(mode)) return fail_to_open(Error::invalid_parameter);
    const bool must_exist = mode == Mode::read || mode == Mode::read_write;
    const std::string native =
        mode == Mode::read ? file_system::path_to_read(path) : file_system::path_to_write(path, must_exist);
    const disk::Kind kind = disk::status(native).kind;
    if (native.empty() || (must_exist && kind == disk::Kind::missing)) return fail_to_open(Error::file_not_found);
    disk::File file =
        kind == disk::Kind::missing || kind == disk::Kind::file ? disk::open(native, stdio_mode(mode)) : nullptr;
    if (!file) return fail_to_open(Error::file_cant_open);

    Ref<FileAccess> access = make_ref<FileAccess>();
    access->path_ = path;
    access->file_ = std::move(file);
    open_error() = Error::ok;
    return access;
}

Ref<FileAccess> FileAccess::open_container(const String& path, Mode mode, const FileContainer& container) {
    Ref<FileAccess> access = open(path, mode);
    if (!access) return {};
    const bool writes = mode == Mode::write || mode == Mode::write_read;
    std::string content = writes ? std::string() : access->read_whole();
    if (const Error error = writes ? container.check() : container.unpack(content); error != Error::ok) {
        return fail_to_open(error);
    }
    disk::File unpacked = nameless_file_with(content, writes ? Mode::write_read : Mode::read);
    if (!unpacked) return fail_to_open(Error::file_cant_open);
    if (writes) access->packed_file_ = std::move(access->file_);
    access->file_ = std::move(unpacked);
    access->container_ = container;
    return access;
}

Ref<FileAccess> FileAccess::create_temp(Mode mode, const String& prefix, const String& extension, bool keep) {
    const auto path = unused_temporary_path(prefix, extension);
    if (!path) return fail_to_open(Error::file_bad_path);
    file_system::write(*path, {});
    Ref<FileAccess> access = open(*path, mode);
    if (!access) {
        engine_error("Error while creating temporary file: could not open \"", *path, "\".");
        return {};
    }
    access->removes_file_ = !keep;
    return access;
}

FileAccess::~FileAccess() {
    close();
    if (removes_file_) disk::remove(path_.utf8());
}

void FileAccess::close() {
    if (packed_file_) {
        std::string content = read_whole();
        file_ = std::move(packed_file_);
        if (container_.pack(content) == Error::ok) write(bytes_of(content));
    }
    file_.reset();
}

bool FileAccess::check_open() const {
    if (!file_) engine_error("File must be opened before use.");
    return is_open();
}

void FileAccess::note_read() {
    error_ = std::ferror(file_.get()) ? Error::file_cant_read : Error::ok;
    if (eof_reached()) error_ = Error::file_eof;
}

int64_t FileAccess::read(std::span<uint8_t> buffer) {
    if (!check_open()) return -1;
    const size_t count = buffer.empty() ? 0 : std::fread(buffer.data(), 1, buffer.size(), file_.get());
    note_read();
    return static_cast<int64_t>(count);
}

bool FileAccess::write(ByteSpan bytes) {
    if (bytes.empty()) return true;
    if (!check_open()) return false;
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size();
    error_ = std::ferror(file_.get()) ? Error::file_cant_write : Error::ok;
    return written;
}

void FileAccess::move_to(int64_t offset, int origin) {
    if (check_open() && std::fseek(file_.get(), offset, origin) != 0) note_read();
}

int64_t FileAccess::position() { return check_open() ? std::ftell(file_.get()) : 0; }

// By seeking, as the engine does, which also clears eof_reached.
int64_t FileAccess::length() {
    if (!check_open()) return 0;
    const int64_t before = position();
    seek_end(0);
    const int64_t end = position();
    seek(before);
    return end;
}

Error FileAccess::resize(int64_t length) {
    return check_open() && disk::resize(file_.get(), length) ? Error::ok : Error::failed;
}

void FileAccess::flush() {
    if (check_open()) std::fflush(file_.get());
}

PackedByteArray FileAccess::read_bytes(int64_t count) {
    if (count < 0) engine_error("Length of buffer cannot be smaller than 0.");
    PackedByteArray bytes;
    // In growing steps, so that a wrong count costs no more memory than the file has bytes.
    for (int64_t left = std::min(count, max_elements); left > 0;) {
        const int64_t step = std::min(left, std::max<int64_t>(bytes.size(), 65536));
        const int64_t got = std::max<int64_t>(read({bytes.append_uninitialized(step), static_cast<size_t>(step)}), 0);
        bytes.resize(bytes.size() - step + got);
        left = got < step ? 0 : left - step;
    }
    return bytes;
}

std::string FileAccess::read_line() {
    if (!check_open()) return {};
    std::FILE* file = file_.get();
    std::string line;
    // After a failed write, the engine's lines end at their first byte.
    const bool has_failed = std::ferror(file) != 0;
    for (int byte = std::getc(file); byte > 0 && byte != '\n'; byte = std::getc(file)) {
        if (byte != '\r') {
            if (has_failed) break;
            line += static_cast<char>(byte);
        } else if (changes::carriage_return_ends_a_line.applies()) {
            const int next = std::getc(file);
            if (next == EOF) std::clearerr(file);
            if (next != '\n') std::ungetc(next, file);
            break;
        }
    }
    note_read();
    return line;
}

std::string FileAccess::read_whole() {
    if (!check_open()) return {};
    const int64_t before = position();
    const int64_t size = length();
    seek(0);
    std::string bytes = size > 0 ? disk::read_rest(file_.get()) : std::string();
    if (std::ssize(bytes) != size) engine_error("The file \"", path_, "\" cannot be read.");
    seek(before);
    note_read();
    return bytes;
}

}  // namespace fake_godot::host
