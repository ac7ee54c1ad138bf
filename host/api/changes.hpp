// Behaviour that differs between the simulated versions. Signatures and hashes come from the dumps instead.
#pragma once

#include "host/api/profile.hpp"

namespace fake_godot::host {

struct Change {
    int minor;  // The first 4.x with the new behaviour.

    bool applies() const { return profile().at_least(minor); }
};

// One line each, and a row in docs/versions.md.
namespace changes {

inline constexpr Change whole_floats_print_a_fraction{4};
// NodePath's hash was the exclusive or of its names' hashes. After 4.4 and by 4.7; the release is not established.
inline constexpr Change node_path_hash_heeds_order{6};
// String.num_scientific, and so var_to_str, kept six digits.
inline constexpr Change scientific_text_round_trips{5};
// String.find refused a negative start, and rfind took any start out of range for the end.
inline constexpr Change searches_count_from_the_end{6};
// capitalize and to_*_case split words at ASCII letters only.
inline constexpr Change word_case_knows_unicode{3};
// capitalize and to_*_case kept hyphens, and white space other than the space.
inline constexpr Change hyphens_separate_words{5};
// simplify_path dropped a leading "..".
inline constexpr Change simplified_paths_keep_leading_parents{4};
// is_valid_float refused "1E5".
inline constexpr Change valid_floats_allow_a_capital_exponent{4};
// A Projection's text was four lines of numbers.
inline constexpr Change projection_text_is_labelled{4};
// "%ux" was an unsupported format.
inline constexpr Change formats_take_unsigned_numbers{4};
// "%2$s" was an unsupported format.
inline constexpr Change formats_take_positions{7};
// String.format took only an Array or a Dictionary.
inline constexpr Change format_reads_objects{4};

}  // namespace changes
}  // namespace fake_godot::host
