#include "host/classes/io/dir_access.hpp"

#include "host/classes/field_methods.hpp"
#include "host/classes/io/temporary_names.hpp"
#include "host/diagnostics/output.hpp"
#include "host/platform/disk.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host {
namespace folder_methods {
namespace {

String scheme_of(const String& path) {
    if (path.view().starts_with(U"res://")) return "res://";
    return path.view().starts_with(U"user://") ? "user://" : "";
}

template <bool OfFolders>
PackedStringArray names_at(const String& path) {
    const Ref<DirAccess> folder = DirAccess::open(path);
    if (folder) return folder->names(OfFolders);
    engine_error("Couldn't open directory at path \"", path, "\".");
    return {};
}

Error make_folders(const String& path) {
    const Error error = file_system::make_folders(path);
    if (error != Error::ok) engine_error("Could not create directory: '", path, "'.");
    return error;
}

// The engine takes neither path from the current folder.
Error copy(const String& from, const String& to, int permissions) {
    if (from == to) {
        engine_error("Source and destination path are equal.");
        return Error::invalid_parameter;
    }
    const auto bytes = file_system::read(from);
    if (const Error error = bytes ? file_system::write(to, *bytes) : file_system::read_error(from);
        error != Error::ok) {
        engine_error("Failed to open '", bytes ? to : from, "'.");
        return error;
    }
    return permissions == -1 ? Error::ok : file_system::set_permissions(to, permissions);
}

template <auto Function>
auto from_current_folder(DirAccess& self, const String& path) {
    return Function(self.full_path(path));
}

constexpr NativeFunction by_path[] = {
    static_method<&DirAccess::open>("open"),
    static_method<&DirAccess::create_temp>("create_temp"),
    static_method("get_open_error", [] { return DirAccess::open_error(); }),
    static_method<&names_at<false>>("get_files_at"),
    static_method<&names_at<true>>("get_directories_at"),
    static_method<&file_system::make_folder>("make_dir_absolute"),
    static_method("make_dir_recursive_absolute",
                  [](const String& path) { return path.empty() ? Error::ok : make_folders(path); }),
    static_method<&file_system::is_folder>("dir_exists_absolute"),
    static_method<&copy>("copy_absolute"),
    static_method<&file_system::rename>("rename_absolute"),
    static_method<&file_system::remove>("remove_absolute"),
};

constexpr NativeFunction listing[] = {
    method<&DirAccess::begin_listing>("list_dir_begin"),
    method<&DirAccess::next_name>("get_next"),
    method<&DirAccess::is_at_folder>("current_is_dir"),
    method<&DirAccess::end_listing>("list_dir_end"),
    method("get_files", [](DirAccess& self) { return self.names(false); }),
    method("get_directories", [](DirAccess& self) { return self.names(true); }),
    field_getter<&DirAccess::includes_navigational>("get_include_navigational"),
    field_setter<&DirAccess::includes_navigational>("set_include_navigational"),
    field_getter<&DirAccess::includes_hidden>("get_include_hidden"),
    field_setter<&DirAccess::includes_hidden>("set_include_hidden"),
};

constexpr NativeFunction in_folder[] = {
    method<&DirAccess::change_folder>("change_dir"),
    method<&DirAccess::current_folder>("get_current_dir"),
    method<&from_current_folder<file_system::make_folder>>("make_dir"),
    method<&from_current_folder<make_folders>>("make_dir_recursive"),
    method<&from_current_folder<file_system::is_file>>("file_exists"),
    method<&from_current_folder<file_system::is_folder>>("dir_exists"),
    method<&from_current_folder<file_system::remove>>("remove"),
    method("copy", [](DirAccess&, const String& from, const String& to,
                      int permissions) { return copy(from, to, permissions); }),
    method("rename", [](DirAccess& self, const String& from,
                        const String& to) { return file_system::rename(self.full_path(from), self.full_path(to)); }),
    method("is_link", [](DirAccess& self, const String& path) { return file_system::is_link(self.full_path(path)); }),
    method<&from_current_folder<file_system::read_link>>("read_link"),
    method("create_link", [](DirAccess& self, const String& target,
                             const String& link) { return file_system::make_link(target, self.full_path(link)); }),
    method("is_equivalent",
           [](DirAccess& self, const String& path, const String& other) {
               return file_system::is_same_place(self.full_path(path), self.full_path(other));
           }),
    method("get_space_left",
           [](DirAccess& self) { return disk::free_space(file_system::path_to_read(self.full_path("."))); }),
    // The answers on Linux.
    method("is_bundle", [](DirAccess&, const String&) { return false; }),
    method("is_case_sensitive", [](DirAccess&, const String&) { return true; }),
};

}  // namespace
}  // namespace folder_methods

constinit const ClassModel DirAccess::model =
    model_of<DirAccess, RefCounted, folder_methods::by_path, folder_methods::listing, folder_methods::in_folder>(
        "DirAccess");

Error& DirAccess::open_error() {
    thread_local Error error = Error::ok;
    return error;
}

Ref<DirAccess> DirAccess::open(const String& path) {
    Ref<DirAccess> access = make_ref<DirAccess>();
    access->scheme_ = folder_methods::scheme_of(path);
    access->folder_ = access->scheme_.empty() ? "res://" : access->scheme_;
    open_error() = access->change_folder(path);
    return open_error() == Error::ok ? access : Ref<DirAccess>();
}

Ref<DirAccess> DirAccess::create_temp(const String& prefix, bool keep) {
    const auto path = unused_temporary_path(prefix);
    open_error() = path ? file_system::make_folder(*path) : Error::file_bad_path;
    Ref<DirAccess> access = path && open_error() == Error::ok ? open(*path) : Ref<DirAccess>();
    if (access && !keep) access->folder_to_remove_ = access->folder_;
    return access;
}

DirAccess::~DirAccess() {
    if (!folder_to_remove_.empty()) disk::remove_tree(folder_to_remove_.utf8());
}

String DirAccess::full_path(const String& path) const {
    if (!is_absolute_path(path)) return path_join(folder_, path);
    const String scheme = folder_methods::scheme_of(path);
    return scheme.empty() || scheme == scheme_ ? path : String();
}

Error DirAccess::change_folder(const String& path) {
    const String target = full_path(path);
    if (!file_system::is_folder(target)) return Error::invalid_parameter;
    // The engine stays where it is, without an error, rather than leave res:// or user://.
    folder_ = scheme_.empty() ? simplify_path(target) : file_system::relative_to(scheme_, target).value_or(folder_);
    return Error::ok;
}

String DirAccess::current_folder(bool /*with_drive*/) const {
    return scheme_.empty() ? file_system::globalize(folder_) : folder_;
}

Error DirAccess::begin_listing() {
    end_listing();
    auto entries = file_system::list(folder_);
    if (!entries) return Error::cant_open;
    listing_ = std::move(*entries);
    listing_.insert(listing_.begin(), {{".", true}, {"..", true}});
    return Error::ok;
}

String DirAccess::next_name() {
    while (listed_ < listing_.size()) {
        const bool is_navigational = listed_ < 2;
        const String& name = listing_[listed_++].name;
        if (is_navigational ? includes_navigational : includes_hidden || name[0] != '.') return name;
    }
    end_listing();
    return {};
}

void DirAccess::end_listing() {
    listing_.clear();
    listed_ = 0;
}

PackedStringArray DirAccess::names(bool of_folders) {
    PackedStringArray found;
    begin_listing();
    for (String name = next_name(); !name.empty(); name = next_name()) {
        if (is_at_folder() == of_folders) found.push_back(name);
    }
    return found;
}

}  // namespace fake_godot::host
