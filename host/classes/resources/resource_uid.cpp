#include "host/classes/resources/resource_uid.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <unordered_map>

#include "host/classes/io/file_system.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/world.hpp"
#include "host/platform/disk.hpp"
#include "host/values/random.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host {
namespace {

constexpr std::string_view uid_scheme = "uid://";
// The engine's, which leave out z and 9.
constexpr std::string_view uid_digits = "abcdefghijklmnopqrstuvwxy012345678";

String uid_text(int64_t id) {
    if (id < 0) return "uid://<invalid>";
    std::string digits(1, uid_digits[id % uid_digits.size()]);
    while ((id /= std::ssize(uid_digits)) > 0) digits.insert(digits.begin(), uid_digits[id % uid_digits.size()]);
    return concat(uid_scheme, digits);
}

int64_t uid_number(std::string_view text) {
    if (!text.starts_with(uid_scheme)) return invalid_uid;
    uint64_t id = 0;
    for (const char digit : text.substr(uid_scheme.size())) {
        const bool is_letter = digit >= 'a' && digit <= 'z';
        if (!is_letter && (digit < '0' || digit > '9')) return invalid_uid;
        id = id * uid_digits.size() + (is_letter ? digit - 'a' : digit - '0' + uid_digits.find('0'));
    }
    return static_cast<int64_t>(id & INT64_MAX);
}

// A text resource has its own in its first line. Other files have it in a ".uid" or ".import" file beside them.
std::pair<int64_t, String> uid_declared_in(const String& path) {
    const String extension = get_extension(path);
    const bool is_companion = extension == "uid" || extension == "import";
    if (!is_companion && extension != "tscn" && extension != "tres") return {invalid_uid, path};
    std::string head(1024, '\0');
    const disk::File file = disk::open(file_system::path_to_read(path), "rb");
    head.resize(file ? std::fread(head.data(), 1, head.size(), file.get()) : 0);
    if (!is_companion) head = head.substr(0, head.find(']'));
    head.erase(0, head.find(uid_scheme));
    return {uid_number(head.substr(0, head.find_first_of("\"\r\n"))), is_companion ? get_basename(path) : path};
}

class UidRegistry : public Object {
public:
    std::optional<String> path_of(int64_t id) {
        const std::scoped_lock lock(mutex_);
        const auto found = paths().find(id);
        return found == paths_.end() ? std::nullopt : std::optional(found->second);
    }

    int64_t id_of(const String& path) {
        const std::scoped_lock lock(mutex_);
        const auto found = paths().empty() ? ids_.end() : ids_.find(path);
        return found == ids_.end() ? invalid_uid : found->second;
    }

    // No path removes it.
    void change(int64_t id, const std::optional<String>& path, bool must_exist) {
        const std::scoped_lock lock(mutex_);
        const std::optional<String> old_path = path_of(id);
        if (old_path.has_value() != must_exist) {
            return engine_error("Condition \"", must_exist ? "!" : "", "unique_ids.has(p_id)\" is true.");
        }
        if (old_path) ids_.erase(*old_path);
        paths_.erase(id);
        if (path) enter(id, *path);
    }

    int64_t create_id() {
        const std::scoped_lock lock(mutex_);
        while (true) {
            const uint64_t high = generator_.next();
            const auto id = static_cast<int64_t>((high << 32 | generator_.next()) & INT64_MAX);
            if (!path_of(id)) return id;
        }
    }

private:
    void enter(int64_t id, const String& path) {
        if (id != invalid_uid && paths_.try_emplace(id, path).second) ids_[path] = id;
    }

    const std::unordered_map<int64_t, String>& paths() {
        if (!std::exchange(has_searched_, true)) search_project();
        return paths_;
    }

    void search_project() {
        int64_t seen = 0;
        for (std::deque<String> folders{"res://"}; !folders.empty(); folders.pop_front()) {
            if (file_system::is_file(path_join(folders.front(), ".gdignore"))) continue;
            for (const auto& entry : file_system::list(folders.front()).value_or(std::vector<file_system::Entry>())) {
                if (++seen > max_entries_searched_for_uids) {
                    return report_unsupported("ResourceUID", concat("a project of more than ", seen - 1, " files"));
                }
                const String path = path_join(folders.front(), entry.name);
                if (entry.name[0] == U'.') continue;
                if (entry.is_folder) {
                    folders.push_back(path);
                } else {
                    const auto [id, owner] = uid_declared_in(path);
                    enter(id, owner);
                }
            }
        }
    }

    std::recursive_mutex mutex_;
    std::unordered_map<int64_t, String> paths_;
    std::unordered_map<String, int64_t> ids_;
    RandomGenerator generator_;
    bool has_searched_ = false;
};

UidRegistry& uid_registry() { return static_cast<UidRegistry&>(engine_singleton("ResourceUID")); }

String required_uid_path(UidRegistry& self, int64_t id) {
    const std::optional<String> path = self.path_of(id);
    if (!path) engine_error("Unrecognized UID: \"", uid_text(id), "\".");
    return path.value_or(String());
}

constexpr NativeFunction uid_methods[] = {
    method("id_to_text", [](const Object& /*self*/, int64_t id) { return uid_text(id); }),
    method("text_to_id", [](const Object& /*self*/, const String& text) { return uid_number(text.utf8()); }),
    method<&UidRegistry::create_id>("create_id"),
    method("has_id", [](UidRegistry& self, int64_t id) { return self.path_of(id).has_value(); }),
    method("add_id", [](UidRegistry& self, int64_t id, const String& path) { self.change(id, path, false); }),
    method("set_id", [](UidRegistry& self, int64_t id, const String& path) { self.change(id, path, true); }),
    method("remove_id", [](UidRegistry& self, int64_t id) { self.change(id, std::nullopt, true); }),
    method<&required_uid_path>("get_id_path"),
    static_method("uid_to_path",
                  [](const String& uid) { return required_uid_path(uid_registry(), uid_number(uid.utf8())); }),
    static_method("path_to_uid",
                  [](const String& path) {
                      const int64_t id = uid_of_path(path);
                      return id == invalid_uid ? path : uid_text(id);
                  }),
    static_method<&path_behind_uid>("ensure_path"),
};

}  // namespace

String path_behind_uid(const String& path) {
    return path.view().starts_with(U"uid://") ? required_uid_path(uid_registry(), uid_number(path.utf8())) : path;
}

String find_path_of_uid(const String& uid) {
    return uid.empty() ? uid : uid_registry().path_of(uid_number(uid.utf8())).value_or(String());
}

int64_t uid_of_path(const String& path) { return uid_registry().id_of(file_system::localize(path_behind_uid(path))); }

constinit const ClassModel resource_uid_model = model_of<UidRegistry, Object, uid_methods>("ResourceUID");

}  // namespace fake_godot::host
