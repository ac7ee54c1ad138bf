// Behaviour that differs between the simulated versions. Signatures and hashes come from the dumps instead.
#pragma once

#include "host/api/profile.hpp"

namespace fake_godot::host {

struct Change {
    int minor;  // The first 4.x with the new behaviour.
    // Where the evidence only shows that it came within these releases, `minor` is the likeliest of them.
    int earliest = minor;
    int latest = minor;

    bool applies() const { return profile().at_least(minor); }
};

// One line each, under a comment on the old behaviour. A test makes the table in docs/versions.md from them.
namespace changes {

// str(1.0), String.num and the float vectors' text had no ".0".
inline constexpr Change whole_floats_print_a_fraction{4, 2, 4};
// VARIANT_MAX was one less.
inline constexpr Change packed_vector4_array_exists{3};
// NodePath's hash was the exclusive or of its names' hashes.
inline constexpr Change node_path_hash_heeds_order{7};
// NodePath.slice began one subname too early.
inline constexpr Change node_path_slices_count_subnames{4, 3, 4};
// The editor ignored a manifest's `reloadable`.
inline constexpr Change extensions_can_reload{2};
// String.num_scientific, and so var_to_str, kept six digits.
inline constexpr Change scientific_text_round_trips{5};
// String.find refused a negative start, and rfind took any start out of range for the end.
inline constexpr Change searches_count_from_the_end{6};
// capitalize and to_*_case split words at ASCII letters only.
inline constexpr Change word_case_knows_unicode{3, 2, 4};
// capitalize and to_*_case kept hyphens, and white space other than the space.
inline constexpr Change hyphens_separate_words{5};
// simplify_path dropped every leading "..".
inline constexpr Change simplified_paths_keep_leading_parents{4, 2, 4};
// simplify_path kept the ".." of "/../a".
inline constexpr Change simplified_paths_stop_at_the_root{7, 6, 7};
// is_valid_float refused "1E5".
inline constexpr Change valid_floats_allow_a_capital_exponent{4, 2, 4};
// is_valid_ip_address allowed signs, and any number of IPv6 groups.
inline constexpr Change ip_addresses_are_parsed_strictly{7, 6, 7};
// A Projection's text was four lines of numbers.
inline constexpr Change projection_text_is_labelled{4, 2, 4};
// "%ux" was an unsupported format.
inline constexpr Change formats_take_unsigned_numbers{3, 2, 4};
// "%2$s" was an unsupported format.
inline constexpr Change formats_take_positions{7};
// String.format took only an Array or a Dictionary.
inline constexpr Change format_reads_objects{4};
// Broken UTF-8 swallowed the byte that broke it, and overlong forms were accepted.
inline constexpr Change utf8_recovers_at_the_wrong_byte{5};
// String.chr(0) was empty, and appending NUL did nothing.
inline constexpr Change nul_characters_are_replaced{5};
// to_int refused every number too large.
inline constexpr Change to_int_wraps_nineteen_digits{4, 2, 4};
// A packed array's find refused a negative start, and its rfind took any start out of range for the end.
inline constexpr Change packed_searches_check_their_start{5};
// Packed arrays of floats compared by value, so NaN differed from itself.
inline constexpr Change packed_floats_compare_by_bits{6, 6, 7};
// var_to_bytes wrote a typed array as an untyped one.
inline constexpr Change bytes_keep_element_types{3, 2, 4};
// JSON.stringify wrote inf and nan.
inline constexpr Change json_stays_valid_for_any_float{6};
// JSON.stringify's full precision was 17 digits.
inline constexpr Change json_full_precision_is_shortest{6, 6, 7};
// With an indent, JSON.stringify put a blank line in "{}".
inline constexpr Change json_empty_objects_take_one_line{7};
// Base64 text could end in an incomplete group of four, which was dropped.
inline constexpr Change base64_needs_whole_groups{5, 5, 7};
// An AABB did not enclose one that shared a far face with it.
inline constexpr Change aabbs_enclose_their_far_faces{2, 2, 4};
// AABB.intersects_ray gave a distance along the ray for each axis, not a point.
inline constexpr Change aabb_rays_give_the_point{3, 2, 4};
// lerp refused Transform2D and Transform3D.
inline constexpr Change lerp_takes_transforms{4};
// Quaternion(from, to) took directions within 0.26 degrees for parallel.
inline constexpr Change arcs_resolve_small_angles{5};
// Projection.create_depth_correction kept the direction of depth.
inline constexpr Change depth_is_reversed{3, 2, 4};
// smoothstep gave `from` where `to` equalled it.
inline constexpr Change smoothstep_over_empty_range_is_a_step{4};
// looking_at printed an error for a target straight up or down.
inline constexpr Change looking_along_up_picks_a_side{4};
// Quaternion(from, to) needed unit vectors, and turned about y between any opposite ones.
inline constexpr Change arcs_take_any_two_directions{4, 2, 4};
// get_euler took a sine within 0.00001 of 1 for gimbal lock.
inline constexpr Change gimbal_lock_is_narrower{4, 2, 4};
// Projection's getters intersected its clipping planes.
inline constexpr Change projections_are_measured_from_cells{5};
// Normalizing a vector with NaN or infinity gave NaN, without a warning.
inline constexpr Change non_finite_vectors_normalize_to_zero{7};
// A StringName became a String when it was used as a Dictionary's key.
inline constexpr Change dictionaries_keep_string_name_keys{4, 2, 4};
// Dictionary.sort was an insertion sort, which shows where keys cannot be compared.
inline constexpr Change dictionaries_sort_by_merging{5};
// Typed containers converted only ints to floats, and Strings and StringNames to each other.
inline constexpr Change typed_containers_convert_widely{6, 6, 7};
// Array.insert and Array.remove_at refused a negative position.
inline constexpr Change arrays_edit_from_the_end{5};
// Duplicating a Variant that held a Resource gave the same Resource.
inline constexpr Change variants_duplicate_resources{5};
// A builtin value's method could not be read by name as a Callable.
inline constexpr Change builtin_methods_are_callables{3};
// Callable.get_bound_arguments_count subtracted the unbound arguments.
inline constexpr Change bound_argument_count_is_never_negative{4};
// Key and mouse events came from device 0.
inline constexpr Change keyboard_and_mouse_have_device_ids{7};
// Curve's min_value and max_value did not limit its points.
inline constexpr Change curve_values_stay_in_range{4};
// AStar2D and AStar3D found paths from a disabled point.
inline constexpr Change paths_need_an_enabled_start{6};
// FileAccess.get_line skipped every carriage return.
inline constexpr Change carriage_return_ends_a_line{6, 6, 7};
// Engine, OS, ProjectSettings and Time became singletons only at the SCENE level.
inline constexpr Change core_singletons_come_early{4};
// Lists of signals, constants and enums began with the nearest class.
inline constexpr Change inherited_members_are_listed_first{7, 6, 7};
// ClassDB became a singleton only at the SCENE level.
inline constexpr Change class_db_singleton_comes_early{7};
// An extension's class name had to be ASCII.
inline constexpr Change class_names_may_be_unicode{4, 2, 4};
// CONNECT_APPEND_SOURCE_OBJECT worked only in scene files.
inline constexpr Change emission_appends_source{6};
// Resource.duplicate copied every container and direct subresource, but no resource inside a container.
inline constexpr Change resources_duplicate_nested_values{5};
// A Resource printed as any object does.
inline constexpr Change resources_print_their_path{6, 6, 7};
// The first tag of a .tres or .tscn file counted its resources, as load_steps.
inline constexpr Change resource_files_omit_load_steps{6, 6, 7};
// The usage of Object's script property lacked INTERNAL.
inline constexpr Change script_property_is_internal{7};
// The feature tags threads, editor_hint and editor_runtime did not exist.
inline constexpr Change thread_and_editor_mode_tags_exist{3, 2, 4};
// Engine.get_version_info had no timestamp.
inline constexpr Change version_info_has_a_timestamp{3};
// InputEventKey.as_text gave "A (Physical)" and "(Unset)".
inline constexpr Change key_marks_follow_a_dash{6, 6, 7};

}  // namespace changes
}  // namespace fake_godot::host
