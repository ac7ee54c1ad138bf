#pragma once

#include "host/classes/io/file_containers.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/platform/disk.hpp"

namespace fake_godot::host {

class FileAccess : public RefCounted {
public:
    static const ClassModel model;

    enum class Mode { read = 1, write = 2, read_write = 3, write_read = 7 };

    // These give null on failure, and set open_error.
    static Ref<FileAccess> open(const String& path, Mode mode);
    static Ref<FileAccess> open_container(const String& path, Mode mode, const FileContainer& container);
    static Ref<FileAccess> create_temp(Mode mode, const String& prefix, const String& extension, bool keep);
    // The calling thread's.
    static Error& open_error();

    ~FileAccess() override;
    void close();
    bool is_open() const { return file_ != nullptr; }
    const String& path() const { return path_; }
    Error error() const { return error_; }

    // The number of bytes read, or -1 once closed.
    int64_t read(std::span<uint8_t> buffer);
    bool write(ByteSpan bytes);
    void seek(int64_t position) { move_to(position, SEEK_SET); }
    void seek_end(int64_t offset) { move_to(offset, SEEK_END); }
    int64_t position();
    int64_t length();
    bool eof_reached() const { return file_ && std::feof(file_.get()); }
    Error resize(int64_t length);
    void flush();

    PackedByteArray read_bytes(int64_t count);
    // Up to a line end or a zero byte.
    std::string read_line();
    std::string read_whole();

    bool is_big_endian = false;

private:
    bool check_open() const;
    void move_to(int64_t offset, int origin);
    void note_read();

    String path_;
    disk::File file_;
    Error error_ = Error::ok;
    bool removes_file_ = false;
    // A container's content lies in a nameless file. When written, it is packed into this one on closing.
    disk::File packed_file_;
    FileContainer container_;
};

}  // namespace fake_godot::host
