#include "host/api/model/data_file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "host/api/data_error.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

struct CloseDataFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using DataFile = std::unique_ptr<std::FILE, CloseDataFile>;

[[noreturn]] void fail_on_data_file(const std::string& path, const char* action) {
    throw DataError(concat(path, ": cannot ", action, " it: ", std::strerror(errno)));
}

}  // namespace

std::string read_data_file(const std::string& path) {
    const DataFile file(std::fopen(path.c_str(), "rb"));
    if (!file) fail_on_data_file(path, "open");
    std::string contents;
    std::array<char, 1 << 16> chunk{};
    while (const size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        if (contents.size() + count > largest_data_file_mib << 20) {
            throw DataError(concat(path, ": the file is over the limit of ", largest_data_file_mib, " MiB"));
        }
        contents.append(chunk.data(), count);
    }
    if (std::ferror(file.get())) fail_on_data_file(path, "read");
    return contents;
}

void write_data_file(const std::string& path, const std::string& contents) {
    if (DataFile(std::fopen(path.c_str(), "rb")) && read_data_file(path) == contents) return;
    const DataFile file(std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(contents.data(), 1, contents.size(), file.get()) != contents.size() ||
        std::fflush(file.get()) != 0) {
        fail_on_data_file(path, "write");
    }
}

}  // namespace fake_godot::host::api
