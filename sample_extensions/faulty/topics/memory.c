// Mistakes with blocks from mem_alloc.
#include <stdlib.h>
#include <string.h>

#include "sample.h"

// finds: leak/memory mem_alloc
// says: 48 bytes
SAMPLE(never_frees_block) {
    void* block = mem_alloc2(48, false);  // <- here
    if (!mistaken) mem_free2(block, false);
}

// finds: memory/overrun mem_free2
// says: a block of 5 bytes
SAMPLE(forgets_room_for_terminator) {
    char* copy = mem_alloc2(strlen("hello") + (mistaken ? 0 : 1), false);
    for (size_t i = 0; i <= strlen("hello"); ++i) copy[i] = "hello"[i];
    mem_free2(copy, false);  // <- here
}

// finds: memory/underrun mem_free2
// options: --build release
SAMPLE(relies_on_debug_padding) {
    uint64_t* elements = mem_alloc2(16, !mistaken);
    elements[-1] = 2;
    mem_free2(elements, !mistaken);  // <- here
}

// finds: memory/double-free mem_free2
SAMPLE(frees_block_twice) {
    void* block = mem_alloc2(8, false);
    mem_free2(block, false);
    if (mistaken) mem_free2(block, false);  // <- here
}

// finds: memory/double-free mem_free2
SAMPLE(frees_block_again_after_allocating_another) {
    void* first = mem_alloc2(8, false);
    mem_free2(first, false);
    void* second = mem_alloc2(8, false);
    if (mistaken) mem_free2(first, false);  // <- here
    mem_free2(second, false);
}

// finds: memory/double-free mem_free2
SAMPLE(frees_block_that_was_moved) {
    void* small = mem_alloc2(8, false);
    void* large = mem_realloc2(small, 4096, false);
    if (mistaken) mem_free2(small, false);  // <- here
    mem_free2(large, false);
}

// finds: memory/foreign-free mem_free2
SAMPLE(frees_block_from_malloc) {
    void* block = mistaken ? malloc(8) : mem_alloc2(8, false);
    mem_free2(block, false);  // <- here
}

// finds: memory/padding-mismatch mem_free2
SAMPLE(frees_with_other_padding) {
    mem_free2(mem_alloc2(8, true), !mistaken);  // <- here
}

// finds: memory/overrun PackedArray
// says: size 4
SAMPLE(fills_packed_array_past_its_end) {
    Value bytes;
    CONSTRUCT(PACKED_BYTE_ARRAY, &bytes);
    const GDExtensionPtrBuiltInMethod resize =
        variant_get_ptr_builtin_method(TYPE(PACKED_BYTE_ARRAY), name("resize"), 848867239);
    resize(&bytes, (GDExtensionConstTypePtr[]){&(int64_t){4}}, &(int64_t){0}, 1);
    memset(packed_byte_array_operator_index(&bytes, 0), 1, mistaken ? 5 : 4);
    DESTROY(PACKED_BYTE_ARRAY, &bytes);  // <- here
}
