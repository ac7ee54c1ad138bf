// The text form of API facts: a line of tab-separated fields for each. docs/api-data.md describes it.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "host/api/version.hpp"

namespace fake_godot::host::api {

std::string fact_line(const std::vector<std::string>& fields);
// "const,static", of those that hold.
std::string flag_list(std::initializer_list<std::pair<const char*, bool>> flags);
std::vector<std::string_view> split_text(std::string_view text, char separator);

// Throws DataError.
int64_t fact_number(std::string_view text);

class Fact {
public:
    explicit Fact(std::string_view line);

    // Field 0 is the kind. A field past the end is empty.
    std::string_view operator[](size_t index) const {
        return index < fields_.size() ? std::string_view(fields_[index]) : "";
    }
    size_t size() const { return fields_.size(); }
    int64_t number(size_t index) const { return fact_number((*this)[index]); }
    bool has_flag(size_t index, std::string_view flag) const { return (*this)[index].contains(flag); }

private:
    std::vector<std::string> fields_;
};

inline std::string_view kind_of_fact(std::string_view line) { return line.substr(0, line.find('\t')); }

// One series' facts, in its dump's order. The lines are views of text that the caller keeps.
struct ReleaseFacts {
    Version last_patch;
    std::vector<std::string_view> lines;
};

// The lines of a file of facts after its first, which must be `format`. Throws DataError, as does read_releases().
std::vector<std::string_view> lines_of_facts(const std::string& path, std::string_view text, std::string_view format);

inline constexpr std::string_view releases_format = "fake-godot extension API, format 1";
// Takes apart the file that holds each series' facts once. Oldest first.
std::vector<ReleaseFacts> read_releases(const std::string& path, std::string_view text);

}  // namespace fake_godot::host::api
