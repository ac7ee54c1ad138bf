#pragma once

#include <vector>

#include "host/objects/ref_counted.hpp"
#include "host/values/containers/dictionary.hpp"

struct pcre2_real_code_32;

namespace fake_godot::host {

class RegExMatch : public RefCounted {
public:
    static const ClassModel model;

    // Both are -1 for a group that took no part.
    struct Group {
        int64_t start = -1;
        int64_t end = -1;
    };

    // By number or by name.
    Group group(const Variant& which) const;
    String text_of_group(Group group) const;

    String subject;
    std::vector<Group> groups;  // The whole match first.
    Dictionary names;           // Of the groups that took part.
};

class RegEx : public RefCounted {
public:
    static const ClassModel model;

    ~RegEx() override { clear(); }

    Error compile(const String& pattern, bool show_error);
    void clear();
    bool is_valid() const { return code_ != nullptr; }
    const String& pattern() const { return pattern_; }
    int64_t group_count() const;
    PackedStringArray group_names() const;

    // A negative `end` is the subject's.
    Ref<RegExMatch> search(const String& subject, int offset, int end) const;
    Array search_all(const String& subject, int offset, int end) const;
    String substitute(const String& subject, const String& replacement, bool all, int offset, int end) const;

private:
    struct NamedGroup {
        String name;
        uint32_t number;
    };

    bool can_search(int offset) const;

    String pattern_;
    pcre2_real_code_32* code_ = nullptr;
    std::vector<NamedGroup> named_groups_;  // Sorted by name, which may repeat.
};

}  // namespace fake_godot::host
