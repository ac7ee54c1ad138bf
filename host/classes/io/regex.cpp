#include "host/classes/io/regex.hpp"

#define PCRE2_CODE_UNIT_WIDTH 32
#include <pcre2.h>

#include <algorithm>

#include "host/classes/field_methods.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {
namespace regex_methods {
namespace {

PCRE2_SPTR code_units(const String& text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

size_t searched_length(const String& subject, int end) {
    return end >= 0 && end < subject.size() ? end : subject.size();
}

String error_text(int code) {
    char32_t text[256] = {};
    pcre2_get_error_message(code, reinterpret_cast<PCRE2_UCHAR*>(text), std::size(text));
    return String(TextView(text));
}

template <class T>
T pattern_fact(const pcre2_code* code, uint32_t which) {
    T fact{};
    pcre2_pattern_info(code, which, &fact);
    return fact;
}

constexpr NativeFunction of_regex[] = {
    static_method("create_from_string",
                  [](const String& pattern, bool show_error) {
                      Ref<RegEx> regex = make_ref<RegEx>();
                      regex->compile(pattern, show_error);
                      return regex;
                  }),
    method<&RegEx::compile>("compile"),
    method<&RegEx::clear>("clear"),
    method<&RegEx::is_valid>("is_valid"),
    method<&RegEx::pattern>("get_pattern"),
    method<&RegEx::group_count>("get_group_count"),
    method<&RegEx::group_names>("get_names"),
    method<&RegEx::search>("search"),
    method<&RegEx::search_all>("search_all"),
    method<&RegEx::substitute>("sub"),
};

constexpr NativeFunction of_match[] = {
    field_getter<&RegExMatch::subject>("get_subject"),
    method("get_group_count", [](RegExMatch& self) { return std::max<int64_t>(std::ssize(self.groups) - 1, 0); }),
    method("get_names", [](RegExMatch& self) { return self.names.duplicate(); }),
    method("get_strings",
           [](RegExMatch& self) {
               PackedStringArray texts;
               for (const RegExMatch::Group group : self.groups) texts.push_back(self.text_of_group(group));
               return texts;
           }),
    method("get_string", [](RegExMatch& self, const Variant& which) { return self.text_of_group(self.group(which)); }),
    method("get_start", [](RegExMatch& self, const Variant& which) { return self.group(which).start; }),
    method("get_end", [](RegExMatch& self, const Variant& which) { return self.group(which).end; }),
};

}  // namespace
}  // namespace regex_methods

constinit const ClassModel RegEx::model = model_of<RegEx, RefCounted, regex_methods::of_regex>("RegEx");
constinit const ClassModel RegExMatch::model = model_of<RegExMatch, RefCounted, regex_methods::of_match>("RegExMatch");

RegExMatch::Group RegExMatch::group(const Variant& which) const {
    const int64_t number = (which.is<int64_t>() || which.is<double>() ? which : names.get(which, -1)).as<int64_t>();
    return number >= 0 && number < std::ssize(groups) ? groups[number] : Group();
}

String RegExMatch::text_of_group(Group group) const {
    return group.start < 0 ? String() : substr(subject, group.start, group.end - group.start);
}

void RegEx::clear() {
    pcre2_code_free(std::exchange(code_, nullptr));
    named_groups_.clear();
}

Error RegEx::compile(const String& pattern, bool show_error) {
    pattern_ = pattern;
    clear();
    int error = 0;
    PCRE2_SIZE offset = 0;
    code_ = pcre2_compile(regex_methods::code_units(pattern), pattern.size(), PCRE2_DUPNAMES, &error, &offset, nullptr);
    if (!code_) {
        if (show_error) engine_error(offset, ": ", regex_methods::error_text(error));
        return Error::failed;
    }
    // Each entry is a group's number, and then its name.
    const auto* entry = regex_methods::pattern_fact<const char32_t*>(code_, PCRE2_INFO_NAMETABLE);
    const auto entry_size = regex_methods::pattern_fact<uint32_t>(code_, PCRE2_INFO_NAMEENTRYSIZE);
    for (auto left = regex_methods::pattern_fact<uint32_t>(code_, PCRE2_INFO_NAMECOUNT); left > 0;
         --left, entry += entry_size) {
        named_groups_.push_back({String(TextView(entry + 1)), entry[0]});
    }
    return Error::ok;
}

bool RegEx::can_search(int offset) const {
    if (is_valid() && offset >= 0) return true;
    engine_error(is_valid() ? "RegEx search offset must be >= 0" : "The RegEx has no valid pattern.");
    return false;
}

int64_t RegEx::group_count() const {
    return can_search(0) ? regex_methods::pattern_fact<uint32_t>(code_, PCRE2_INFO_CAPTURECOUNT) : 0;
}

PackedStringArray RegEx::group_names() const {
    PackedStringArray names;
    if (!can_search(0)) return names;
    for (const NamedGroup& group : named_groups_) {
        if (names.empty() || !(names[names.size() - 1] == group.name)) names.push_back(group.name);
    }
    return names;
}

Ref<RegExMatch> RegEx::search(const String& subject, int offset, int end) const {
    if (!can_search(offset)) return {};
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> found(
        pcre2_match_data_create_from_pattern(code_, nullptr), pcre2_match_data_free);
    const size_t length = regex_methods::searched_length(subject, end);
    if (pcre2_match(code_, regex_methods::code_units(subject), length, offset, 0, found.get(), nullptr) < 0) return {};

    Ref<RegExMatch> match = make_ref<RegExMatch>();
    match->subject = subject;
    const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(found.get());
    for (uint32_t left = pcre2_get_ovector_count(found.get()); left > 0; --left, bounds += 2) {
        match->groups.push_back({static_cast<int64_t>(bounds[0]), static_cast<int64_t>(bounds[1])});
    }
    for (const auto& [name, number] : named_groups_) {
        if (match->groups[number].start >= 0 && !match->names.has(name)) match->names.set(name, number);
    }
    return match;
}

Array RegEx::search_all(const String& subject, int offset, int end) const {
    Array matches = Array::typed(VariantType::Object, "RegExMatch"_name);
    while (const Ref<RegExMatch> match = search(subject, offset, end)) {
        matches.push_back(match);
        const RegExMatch::Group whole = match->groups.front();
        offset = std::max(offset + 1, static_cast<int>(whole.end) + (whole.start == whole.end ? 1 : 0));
    }
    return matches;
}

String RegEx::substitute(const String& subject, const String& replacement, bool all, int offset, int end) const {
    if (!can_search(offset)) return {};
    const uint32_t options =
        PCRE2_SUBSTITUTE_OVERFLOW_LENGTH | PCRE2_SUBSTITUTE_UNSET_EMPTY | (all ? PCRE2_SUBSTITUTE_GLOBAL : 0);
    const size_t length = regex_methods::searched_length(subject, end);
    std::u32string result;
    PCRE2_SIZE size = length + 1;
    const auto attempt = [&] {
        result.resize(size);
        return pcre2_substitute(code_, regex_methods::code_units(subject), length, offset, options, nullptr, nullptr,
                                regex_methods::code_units(replacement), replacement.size(),
                                reinterpret_cast<PCRE2_UCHAR*>(result.data()), &size);
    };
    int status = attempt();
    // The first attempt has told the size.
    if (status == PCRE2_ERROR_NOMEMORY && size <= max_elements) status = attempt();
    if (status >= 0) return concatenate({TextView(result).substr(0, size), subject.view().substr(length)});
    engine_error("PCRE2 Error: ", regex_methods::error_text(status));
    return {};
}

}  // namespace fake_godot::host
