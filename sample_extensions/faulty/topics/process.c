// Ways to end or stall the process, printed errors, and what lies outside the extension's code.
#include <stdlib.h>
#include <unistd.h>

#include "sample.h"

// finds: process/crash Player
// says: SIGSEGV
static void read_target(GDExtensionObjectPtr player) {
    int health = 1;
    volatile int* target = mistaken ? nullptr : &health;
    *target -= 1;  // <- here
}

SAMPLE(follows_null_pointer) { register_player(READY, read_target); }

// finds: process/stack-overflow libfaulty.so
static int count_down(int from) { return from == 0 ? 0 : 1 + count_down(from - 1); }  // <- here

SAMPLE(recurses_without_end) { count_down(mistaken ? -1 : 100); }

// finds: process/hang libfaulty.so
// prepare: test -z "$MISTAKEN" || OPTIONS="--timeout 1"
SAMPLE(waits_for_ever) {
    while (mistaken) pause();  // <- here
}

// finds: process/early-exit Player
// says: status 0
static void leave_game(GDExtensionObjectPtr player) {
    if (mistaken) exit(0);  // <- here
    CALL(CALL(boxed(player), "get_tree"), "quit");
}

SAMPLE(exits_with_success) { register_player(READY, leave_game); }

// finds: output/error libfaulty.so
// says: No licence
SAMPLE(prints_error_while_loading) {
    (mistaken ? print_error : print_warning)("No licence", __func__, __FILE__, __LINE__, false);  // <- here
}

// finds: output/error-in-exercise Player
static void complain(GDExtensionObjectPtr player) {
    (mistaken ? print_error : print_warning)("No camera is set", __func__, __FILE__, __LINE__, false);  // <- here
}

SAMPLE(prints_error_when_ready) { register_player(READY, complain); }

// finds: config/unused-suppression fake-godot.cfg
// prepare: printf 'format_version = 1\n[suppress]\nleak/object = ["Node"]\n' > fake-godot.cfg
SAMPLE(no_longer_needs_suppression) {
    GDExtensionObjectPtr node = NEW("Node");
    if (mistaken) object_destroy(node);
}

// finds: host/unsupported Crypto.generate_rsa
// prepare: test "$MISTAKEN" || printf 'format_version = 1\n[answers]\nCrypto.generate_rsa = null\n' > fake-godot.cfg
SAMPLE(calls_unsupported_method) {
    GDExtensionObjectPtr crypto = NEW("Crypto");
    CALL(boxed(crypto), "generate_rsa", number(2048));  // <- here
    RELEASE(crypto);
}

// finds: system/process-not-started OS.create_process
SAMPLE(starts_program) {
    Value arguments;
    CONSTRUCT(PACKED_STRING_ARRAY, &arguments);
    Value* none = variant_of(TYPE(PACKED_STRING_ARRAY), &arguments);
    if (mistaken) CALL(boxed(SINGLETON("OS")), "create_process", text("git"), none);  // <- here
    CALL(boxed(SINGLETON("OS")), "get_process_id");
}

// finds: system/crash-requested OS.crash
SAMPLE(asks_for_crash) {
    CALL(boxed(SINGLETON("OS")), mistaken ? "crash" : "alert", text("No licence"));  // <- here
}

// finds: system/mutex-not-held Mutex.unlock
SAMPLE(unlocks_mutex_that_it_does_not_hold) {
    GDExtensionObjectPtr mutex = NEW("Mutex");
    if (!mistaken) CALL(boxed(mutex), "lock");
    CALL(boxed(mutex), "unlock");  // <- here
    RELEASE(mutex);
}

// finds: system/waits-forever Semaphore.wait
SAMPLE(waits_for_semaphore_that_nobody_posts) {
    GDExtensionObjectPtr semaphore = NEW("Semaphore");
    if (!mistaken) CALL(boxed(semaphore), "post");
    CALL(boxed(semaphore), "wait");  // <- here
    RELEASE(semaphore);
}

// finds: files/too-large-to-copy res://
// prepare: truncate -s 8G film.ogv
SAMPLE(globalizes_whole_project) {
    Value* path = text(mistaken ? "res://" : "res://project.godot");
    CALL(boxed(SINGLETON("ProjectSettings")), "globalize_path", path);  // <- here
}

// finds: files/no-scratch-space
// prepare: test -z "$MISTAKEN" || export TMPDIR=/proc
SAMPLE(has_no_temporary_folder) { CALL(boxed(SINGLETON("ProjectSettings")), "globalize_path", text("user://")); }

// finds: files/trace-cut-short /dev/full
// prepare: OPTIONS="--trace $(test -z "$MISTAKEN" && echo calls.txt || echo /dev/full)"
SAMPLE(has_no_room_for_trace) { text("traced"); }
