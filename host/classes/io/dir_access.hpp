#pragma once

#include "host/classes/io/file_system.hpp"
#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

class DirAccess : public RefCounted {
public:
    static const ClassModel model;

    // Both give null on failure, and set open_error.
    static Ref<DirAccess> open(const String& path);
    static Ref<DirAccess> create_temp(const String& prefix, bool keep);
    // The calling thread's.
    static Error& open_error();

    ~DirAccess() override;

    // A path for file_system. As in the engine, one opened under res:// cannot reach user://, nor the reverse.
    String full_path(const String& path) const;
    Error change_folder(const String& path);
    String current_folder(bool with_drive) const;

    Error begin_listing();
    String next_name();
    bool is_at_folder() const { return listed_ > 0 && listing_[listed_ - 1].is_folder; }
    void end_listing();
    PackedStringArray names(bool of_folders);

    bool includes_navigational = false;
    bool includes_hidden = false;

private:
    String scheme_;  // "res://", "user://", or empty for native paths.
    String folder_;
    String folder_to_remove_;
    std::vector<file_system::Entry> listing_;
    size_t listed_ = 0;
};

}  // namespace fake_godot::host
