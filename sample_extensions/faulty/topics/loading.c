// Mistakes in the entry function.
#include "sample.h"

// These two pass, for manifests and other samples to name.
SAMPLE(healthy) {}
SAMPLE(registers_enemy) { REGISTER("Enemy", "Node"); }

// finds: load/entry-failed libfaulty.so
SAMPLE_IN_ENTRY(entry_returns_false) { entry_result = !mistaken; }

// finds: load/initialization-incomplete libfaulty.so
// says: deinitialize
SAMPLE_IN_ENTRY(no_deinitialize_callback) {
    if (mistaken) initialization->deinitialize = nullptr;
}

// finds: load/function-too-new mem_alloc2
// says: 4.6
// options: --godot 4.5
SAMPLE_IN_ENTRY(needs_newer_function) {
    entry_result = get_proc_address(mistaken ? "mem_alloc2" : "mem_alloc") != nullptr;  // <- here
}

// finds: load/function-compiled-out classdb_construct_object
// options: --no-deprecated
SAMPLE_IN_ENTRY(needs_deprecated_function) {
    const char* wanted = mistaken ? "classdb_construct_object" : "classdb_construct_object3";
    entry_result = get_proc_address(wanted) != nullptr;  // <- here
}

// finds: load/function-unknown mem_aloc
// says: mem_alloc
SAMPLE_IN_ENTRY(misspells_function) {
    entry_result = get_proc_address(mistaken ? "mem_aloc" : "mem_alloc") != nullptr;  // <- here
}

// finds: interface/deprecated-function classdb_construct_object
SAMPLE(calls_deprecated_function) {
    object_destroy(mistaken ? classdb_construct_object(name("Node")) : classdb_construct_object3(name("Node")));
}

// finds: load/loaded-twice libfaulty.so
// prepare: mkdir old && cp sample.gdextension old/ && { test "$MISTAKEN" || touch old/.gdignore; }
SAMPLE(has_second_manifest) { REGISTER("Enemy", "Node"); }
