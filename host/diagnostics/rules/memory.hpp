#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule memory_overrun{
    "memory/overrun",
    Severity::error,
    "The extension wrote past the end of a block from mem_alloc, or of a packed array.",
    "It corrupts the heap, and may crash much later.",
    "Allocate enough, terminator included. Build with AddressSanitizer to see the write itself.",
};

inline constexpr Rule memory_underrun{
    "memory/underrun",
    Severity::error,
    "The extension wrote before the start of a block from mem_alloc.",
    "Debug engines leave 8 usable bytes there; a release engine's heap is corrupted.",
    "Check for a negative index. With a release engine, use a release build of the extension.",
};

inline constexpr Rule memory_double_free{
    "memory/double-free",
    Severity::error,
    "A block was freed or resized after it had been freed.",
    "It aborts, or corrupts the heap.",
    "Give the block one owner, and clear the pointer after freeing it.",
};

inline constexpr Rule memory_foreign_free{
    "memory/foreign-free",
    Severity::error,
    "mem_free or mem_realloc was given an address that mem_alloc did not return.",
    "It aborts, or corrupts the heap.",
    "Pair memnew with memdelete, new with delete and malloc with free, and pass the start of the block.",
};

inline constexpr Rule memory_padding_mismatch{
    "memory/padding-mismatch",
    Severity::error,
    "A block was freed or resized with another p_pad_align than it was allocated with.",
    "Debug engines let it pass; a release engine frees the wrong address.",
    "Pass the same p_pad_align to mem_alloc2, mem_realloc2 and mem_free2. mem_alloc and mem_free stand for false.",
};

inline constexpr Rule value_destroyed_twice{
    "value/destroyed-twice",
    Severity::error,
    "A value was destroyed twice, or without having been constructed.",
    "It frees memory that others may still use, and may crash much later.",
    "Copy values with their copy constructor. After moving one bit by bit, zero the source or forget it.",
};

inline constexpr Rule value_used_after_destruction{
    "value/used-after-destruction",
    Severity::error,
    "A recorded call, as in check or a test, was given a value that had been destroyed or is of another type.",
    "It uses freed memory, or reinterprets the bytes.",
    "Destroy a value after its last use, and pass a pointer call the very types that the method declares.",
};

inline constexpr Rule static_name_destroyed{
    "value/static-name-destroyed",
    Severity::error,
    "A StringName that was created as static was destroyed.",
    "It prints \"BUG: Unreferenced static string to 0\", usually at exit.",
    "Pass false for p_is_static, or never destroy the name.",
};

inline constexpr Rule variant_uninitialized{
    "value/uninitialized-variant",
    Severity::error,
    "A Variant holds no known type, so it was never constructed or has been overwritten.",
    "It reads past its own tables.",
    "Construct it first, with variant_new_nil or by zeroing it.",
};

inline constexpr Rule variant_of_wrong_type{
    "value/wrong-type",
    Severity::error,
    "A Variant's contents were taken for another type than it holds.",
    "It reinterprets the bytes.",
    "Check variant_get_type first, or use a converter from get_variant_to_type_constructor.",
};

inline constexpr Rule value_index_invalid{
    "value/bad-index",
    Severity::error,
    "An indexed or keyed accessor was given an index or key that the value lacks.",
    "Debug engines print an error; a release engine reads or writes out of bounds.",
    "Check the size, or the key, first.",
};

inline constexpr const Rule* memory_rules[] = {
    &memory_overrun,          &memory_underrun,       &memory_double_free,           &memory_foreign_free,
    &memory_padding_mismatch, &value_destroyed_twice, &value_used_after_destruction, &static_name_destroyed,
    &variant_uninitialized,   &variant_of_wrong_type, &value_index_invalid,
};

}  // namespace fake_godot::host::rules
