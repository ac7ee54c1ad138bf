#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule manifest_unreadable{
    "manifest/unreadable",
    Severity::error,
    "A .gdextension file cannot be read or parsed.",
    "It prints a parse error and loads nothing.",
    "Correct the line. Text values need double quotes.",
};

inline constexpr Rule manifest_byte_order_mark{
    "manifest/byte-order-mark",
    Severity::error,
    "A .gdextension file starts with a byte order mark, which hides its first section.",
    "It claims that a key is missing.",
    "Save the file as UTF-8 without a byte order mark.",
};

inline constexpr Rule manifest_hash_comment{
    "manifest/hash-comment",
    Severity::error,
    "A line starts with '#', which is no comment here and runs into the next section or key.",
    "It claims that a key is missing, or that there is no library for this platform.",
    "Start comments with ';'.",
};

inline constexpr Rule manifest_unquoted_version{
    "manifest/unquoted-version",
    Severity::error,
    "A version is written as a number, so that only a part of it is read.",
    "It reads 4.2.1 as 4.2 and loses what follows, and reads 4.10 as 4.1.",
    "Put the version in double quotes.",
};

inline constexpr Rule manifest_stray_text{
    "manifest/stray-text",
    Severity::error,
    "Text that is neither a section, a key nor a comment runs into the next section or key.",
    "It claims that a key is missing, or that there is no library for this platform.",
    "Remove the text, or put ';' before it.",
};

inline constexpr Rule manifest_missing_key{
    "manifest/missing-key",
    Severity::error,
    "[configuration] lacks entry_symbol or compatibility_minimum.",
    "It refuses the file.",
    "Add the key under [configuration].",
};

inline constexpr Rule manifest_minimum_too_low{
    "manifest/minimum-too-low",
    Severity::error,
    "compatibility_minimum is below 4.1, or is no version.",
    "It refuses the file.",
    "Name the version that the bindings were made for. A library built for 4.0 must be rebuilt, not relabelled.",
};

inline constexpr Rule manifest_version_excluded{
    "manifest/version-excluded",
    Severity::error,
    "The simulated version lies outside compatibility_minimum and compatibility_maximum.",
    "It refuses the file.",
    "Simulate a version in the range with --godot, or widen the range.",
};

inline constexpr Rule manifest_no_library{
    "manifest/no-library",
    Severity::error,
    "No key under [libraries] has only tags that hold for this build.",
    "It refuses the file, naming the system and architecture but not the tag that failed.",
    "Add a key for this build, or choose another with --build. The editor counts as debug.",
};

inline constexpr Rule library_missing{
    "load/library-missing",
    Severity::error,
    "The library that the manifest names does not exist.",
    "It prints an error and goes on without the extension.",
    "Build the library, or correct its path.",
};

inline constexpr Rule library_unloadable{
    "load/library-unloadable",
    Severity::error,
    "The system cannot open the library or one that it depends on.",
    "It prints the system's reason and goes on without the extension.",
    "Build it for this system, and ship its dependencies where its RUNPATH finds them, such as $ORIGIN.",
};

inline constexpr Rule unresolved_symbol{
    "load/unresolved-symbol",
    Severity::error,
    "The library uses a symbol that nothing defines.",
    "It binds eagerly, and so refuses the library.",
    "Define it, or link the file or library that does. Linking with -Wl,--no-undefined shows this at build time.",
};

inline constexpr Rule double_precision_library{
    "load/double-precision",
    Severity::unsupported,
    "The manifest has libraries only for double-precision engines, which fake-godot does not simulate.",
    "An engine built with precision=double loads it.",
    "Check a single-precision build of the extension.",
};

inline constexpr Rule entry_missing{
    "load/entry-missing",
    Severity::error,
    "The library exports no function of the entry symbol's name.",
    "It prints an error and goes on without the extension.",
    "Spell entry_symbol as the function is named, and declare that extern \"C\" with default visibility.",
};

inline constexpr Rule entry_failed{
    "load/entry-failed",
    Severity::error,
    "The entry function returned false.",
    "It closes the library and goes on without the extension.",
    "Return true once the initialization struct is filled in. Bindings refuse an engine older than their own API.",
};

inline constexpr Rule initialization_incomplete{
    "load/initialization-incomplete",
    Severity::error,
    "The entry function left the initialize or deinitialize callback null.",
    "It prints an error or crashes, at each level.",
    "Set both callbacks, even where one has nothing to do.",
};

inline constexpr Rule loaded_twice{
    "load/loaded-twice",
    Severity::error,
    "Two manifests name the same library and entry function.",
    "It runs the entry twice on one set of statics, and rejects the second registration of each class.",
    "Remove one manifest, or hide its folder with a .gdignore file.",
};

inline constexpr Rule reload_needs_restart{
    "reload/needs-restart",
    Severity::error,
    "A reloadable extension has a minimum initialization level below SCENE.",
    "It unloads the extension, and asks for the editor to be restarted.",
    "Set the minimum level to SCENE, or remove reloadable from the manifest.",
};

inline constexpr Rule reload_stayed_in_memory{
    "reload/stayed-in-memory",
    Severity::error,
    "A reloadable library stayed in memory when it was closed.",
    "It opens the old code again, with its statics as they were, so changes never show.",
    "Build with -fno-gnu-unique, and keep no thread-local with a destructor.",
};

inline constexpr const Rule* loading_rules[] = {
    &manifest_unreadable,
    &manifest_byte_order_mark,
    &manifest_hash_comment,
    &manifest_unquoted_version,
    &manifest_stray_text,
    &manifest_missing_key,
    &manifest_minimum_too_low,
    &manifest_version_excluded,
    &manifest_no_library,
    &library_missing,
    &library_unloadable,
    &unresolved_symbol,
    &double_precision_library,
    &entry_missing,
    &entry_failed,
    &initialization_incomplete,
    &loaded_twice,
    &reload_needs_restart,
    &reload_stayed_in_memory,
};

}  // namespace fake_godot::host::rules
