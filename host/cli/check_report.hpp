// What check found, and the ways to write it.
#pragma once

#include <optional>

#include "host/api/profile.hpp"
#include "host/runtime/verdict.hpp"

namespace fake_godot::host {

struct RegistrationCounts {
    size_t extensions = 0;
    size_t classes = 0;
    size_t methods = 0;
    size_t properties = 0;
};

struct VersionResult {
    Profile profile;
    Verdict verdict;  // Printed errors are among its findings.
    RegistrationCounts registered;
    std::string output;
    bool is_excluded = false;  // Every manifest rules this version out, as it may.
    bool was_reloaded = false;

    // "ok", "FAILED", "inconclusive" or "excluded".
    std::string_view status() const;
};

struct CheckReport {
    std::string name;  // The first PATH.
    std::vector<VersionResult> versions;
    std::vector<Finding> notes;  // About the run as a whole.
    std::optional<uint32_t> seed;

    Outcome outcome() const;
    const VersionResult* oldest_passed() const;

    struct Occurrence {
        Finding finding;
        std::vector<Version> versions;
    };
    // Each finding once, however many versions gave it.
    std::vector<Occurrence> distinct_findings() const;
};

std::string report_text(const CheckReport& report, bool in_colour);
std::string report_json(const CheckReport& report);
std::string report_junit(const CheckReport& report);
std::string report_github_annotations(const CheckReport& report);

}  // namespace fake_godot::host
