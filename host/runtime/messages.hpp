// What an isolated child tells its parent. Each message is sent whole and at once, so it outlives a crash.
// Outside a child, sending does nothing.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "host/runtime/verdict.hpp"

namespace fake_godot::host {

struct Message {
    std::string kind;
    std::vector<std::string> fields;
};

// Allocates nothing. Takes up to 16 fields.
void send_message(std::string_view kind, std::initializer_list<std::string_view> fields = {});
void send_finding(const Finding& finding);
void send_printed_error(const PrintedError& error);

// What the host is having the extension do, to which a crash or a printed error is put down.
struct Activity {
    enum Stage { other, opening_library, in_entry, exercising };

    Stage stage = other;
    std::string subject;  // A library, a class or "Class.member".
    std::string text;     // Completes "while ...".
};

void note_activity(Activity activity);
Activity current_activity();

struct Received {
    Verdict verdict;
    Activity last_activity;
    std::vector<Message> messages;  // All others, in order.

    // For code that gives its results in the same way with and without isolation.
    void send_and_keep(std::string kind, std::string field);
};

Received decode_messages(std::string_view bytes);

}  // namespace fake_godot::host
