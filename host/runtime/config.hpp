// fake-godot.cfg: what an author has decided to accept, and answers for methods that the host cannot give.
//
//     format_version = 1
//     [suppress]
//     leak/object = ["Enemy", "libthird_party.so"]
//     [answers]
//     DisplayServer.screen_get_dpi = 96
//     [exercise]
//     skip = ["Uploader", "Enemy.explode"]
#pragma once

#include <set>
#include <string>
#include <vector>

#include "host/diagnostics/finding.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {

inline constexpr std::string_view config_file_name = "fake-godot.cfg";
inline constexpr int config_format_version = 1;

class Config {
public:
    // Call after simulate(). Throws api::DataError, with the line.
    static Config read(const std::string& path);

    bool suppresses(const Finding& finding) const;
    // Removes the suppressed findings, and remembers which suppressions were of use.
    void apply_to(std::vector<Finding>& findings);
    // A note for each that never was.
    std::vector<Finding> unused_suppressions() const;

    // For the present host. Takes the method interceptor, if there are answers.
    void install_answers() const;

    // Classes and "Class.method"s.
    const std::set<std::string>& unexercised() const { return unexercised_; }

    struct Answer {
        std::string class_name;
        std::string method;
        Variant value;
    };
    // For a caller that installs them itself.
    std::vector<Answer> take_answers() { return std::exchange(answers_, {}); }

private:
    struct Suppression {
        std::string rule;
        std::string scope;  // A class, "Class.member", a library's file name, or "*".
        int line = 0;
        bool was_used = false;

        bool covers(const Finding& finding) const;
    };

    void add(const std::string& section, const std::string& key, const Variant& value, int line);
    void add_suppressions(const std::string& rule, const Variant& scopes, int line);
    void add_answer(const std::string& method, const Variant& value, int line);
    std::vector<std::string> names_in(const Variant& value, int line) const;
    [[noreturn]] void fail(int line, const std::string& cause) const;

    std::string path_;
    std::vector<Suppression> suppressions_;
    std::vector<Answer> answers_;
    std::set<std::string> unexercised_;
};

}  // namespace fake_godot::host
