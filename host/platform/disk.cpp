#include "host/platform/disk.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>

namespace fake_godot::host::disk {
namespace {

Kind kind_of_mode(mode_t mode) {
    if (S_ISREG(mode)) return Kind::file;
    if (S_ISDIR(mode)) return Kind::folder;
    return S_ISLNK(mode) ? Kind::link : Kind::other;
}

}  // namespace

Status status(const std::string& path, Links links) {
    struct stat facts{};
    if ((links == Links::follow ? ::stat(path.c_str(), &facts) : ::lstat(path.c_str(), &facts)) != 0) return {};
    return {kind_of_mode(facts.st_mode), facts.st_size, facts.st_mtime, facts.st_atime, facts.st_mode & 07777};
}

std::string real_path(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::canonical(path, ignored);
}

std::string read_link(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::read_symlink(path, ignored);
}

std::optional<std::vector<Entry>> list_with_kinds(const std::string& folder) {
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(folder.c_str()), ::closedir);
    if (!stream) return std::nullopt;
    std::vector<Entry> entries;
    while (true) {
        errno = 0;
        const dirent* entry = ::readdir(stream.get());
        if (!entry) return errno == 0 ? std::optional(std::move(entries)) : std::nullopt;
        const std::string_view name = entry->d_name;
        if (name == "." || name == "..") continue;
        const bool is_told = entry->d_type != DT_UNKNOWN;
        entries.emplace_back(std::string(name), is_told ? kind_of_mode(DTTOIF(entry->d_type))
                                                        : status(folder + '/' + entry->d_name, Links::keep).kind);
    }
}

std::optional<std::vector<std::string>> list(const std::string& folder) {
    return list_with_kinds(folder).transform([](std::vector<Entry> entries) {
        std::vector<std::string> names;
        names.reserve(entries.size());
        for (Entry& entry : entries) names.push_back(std::move(entry.name));
        return names;
    });
}

uint64_t free_space(const std::string& path) {
    std::error_code error;
    const uint64_t available = std::filesystem::space(path, error).available;
    return error ? 0 : available;
}

std::string system_temporary_folder() {
    std::error_code error;
    const std::string folder = std::filesystem::temp_directory_path(error);
    return error ? "/tmp" : folder;
}

File open(const std::string& path, const char* mode) {
    return File(std::fopen(path.c_str(), (std::string(mode) + 'e').c_str()));
}

bool resize(std::FILE* file, int64_t size) { return ::ftruncate(::fileno(file), size) == 0; }

std::string read_rest(std::FILE* file) {
    std::string bytes;
    char chunk[16384];
    while (const size_t count = std::fread(chunk, 1, sizeof chunk, file)) bytes.append(chunk, count);
    return bytes;
}

std::optional<std::string> read_file(const std::string& path) {
    const File file = status(path).kind == Kind::file ? open(path, "rb") : nullptr;
    if (!file) return std::nullopt;
    return read_rest(file.get());
}

bool write_file(const std::string& path, std::string_view bytes) {
    const File file = open(path, "wb");
    if (!file) return false;
    return bytes.empty() ||
           (std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1 && std::fflush(file.get()) == 0);
}

bool copy_file(const std::string& from, const std::string& to) {
    std::error_code error;
    if (!std::filesystem::copy_file(from, to, std::filesystem::copy_options::overwrite_existing, error)) return false;
    std::filesystem::last_write_time(to, std::filesystem::last_write_time(from, error), error);
    return set_permissions(to, status(to).permissions | S_IWUSR);
}

bool make_folders(const std::string& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    return !error;
}

std::string make_unique_folder(const std::string& prefix) {
    std::string path = prefix + "XXXXXX";
    return ::mkdtemp(path.data()) ? path : std::string();
}

bool make_link(const std::string& target, const std::string& link) {
    return ::symlink(target.c_str(), link.c_str()) == 0;
}

bool set_permissions(const std::string& path, uint32_t permissions) { return ::chmod(path.c_str(), permissions) == 0; }

bool rename(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) == 0) return true;
    return errno == EXDEV && copy_file(from, to) && remove(from);
}

bool remove(const std::string& path) { return std::remove(path.c_str()) == 0; }

void remove_tree(const std::string& path) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

}  // namespace fake_godot::host::disk
