#include "host/runtime/messages.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <utility>

#include "host/platform/process.hpp"
#include "host/platform/threading.hpp"

namespace fake_godot::host {
namespace {

// A message is the number of its texts, their sizes, then the texts. The first is its kind.
constexpr size_t max_message_texts = 17;
static_assert(max_message_texts < max_sent_pieces);

Lock activity_lock;
Activity* noted_activity = nullptr;

std::optional<uint32_t> take_size(std::string_view& bytes) {
    uint32_t size = 0;
    if (bytes.size() < sizeof size) return std::nullopt;
    std::memcpy(&size, bytes.data(), sizeof size);
    bytes.remove_prefix(sizeof size);
    return size;
}

std::optional<Message> take_message(std::string_view& bytes) {
    const uint32_t count = take_size(bytes).value_or(0);
    if (count == 0 || count > max_message_texts || bytes.size() < count * sizeof(uint32_t)) return std::nullopt;
    std::string_view sizes = bytes.substr(0, count * sizeof(uint32_t));
    bytes.remove_prefix(sizes.size());
    Message message;
    for (uint32_t i = 0; i < count; ++i) {
        const uint32_t size = take_size(sizes).value_or(0);
        if (size > bytes.size()) return std::nullopt;
        (i == 0 ? message.kind : message.fields.emplace_back()) = bytes.substr(0, size);
        bytes.remove_prefix(size);
    }
    return message;
}

int number_in(const std::string& field) { return static_cast<int>(std::strtol(field.c_str(), nullptr, 10)); }

}  // namespace

void send_message(std::string_view kind, std::initializer_list<std::string_view> fields) {
    const size_t count = std::min(fields.size() + 1, max_message_texts);
    std::array<uint32_t, max_message_texts + 1> head{static_cast<uint32_t>(count)};
    std::array<std::string_view, max_message_texts + 1> pieces{
        std::string_view(reinterpret_cast<const char*>(head.data()), (count + 1) * sizeof(uint32_t)), kind};
    std::copy_n(fields.begin(), count - 1, pieces.begin() + 2);
    for (size_t i = 1; i <= count; ++i) head[i] = static_cast<uint32_t>(pieces[i].size());
    send_to_parent(std::span(pieces).first(count + 1));
}

void send_finding(const Finding& finding) {
    const SourceLocation& place = finding.location;
    send_message("finding",
                 {finding.rule, concat(static_cast<int>(finding.severity)), finding.subject, finding.message,
                  finding.fix, place.module, place.function, place.file, concat(place.line), concat(finding.count)});
}

void send_printed_error(const PrintedError& error) {
    const Printed& printed = error.printed;
    send_message("printed",
                 {concat(static_cast<int>(printed.kind)), printed.text, printed.from_extension ? "1" : "",
                  printed.function, printed.file, concat(printed.line), error.follows_unsupported ? "1" : ""});
}

void note_activity(Activity activity) {
    send_message("activity", {concat(static_cast<int>(activity.stage)), activity.subject, activity.text});
    const Locked locked(activity_lock);
    if (!noted_activity) noted_activity = new Activity;
    *noted_activity = std::move(activity);
}

Activity current_activity() {
    const Locked locked(activity_lock);
    return noted_activity ? *noted_activity : Activity();
}

void Received::send_and_keep(std::string kind, std::string field) {
    send_message(kind, {field});
    messages.push_back({std::move(kind), {std::move(field)}});
}

Received decode_messages(std::string_view bytes) {
    Received received;
    std::vector<Finding> findings;
    while (std::optional<Message> message = take_message(bytes)) {
        const std::vector<std::string>& field = message->fields;
        if (message->kind == "finding" && field.size() == 10) {
            findings.push_back({field[0], static_cast<Severity>(number_in(field[1])), field[2], field[3], field[4],
                                SourceLocation{field[5], field[6], field[7], number_in(field[8])},
                                number_in(field[9])});
        } else if (message->kind == "printed" && field.size() == 7) {
            const Printed printed{static_cast<PrintKind>(number_in(field[0])),
                                  field[1],
                                  !field[2].empty(),
                                  field[3],
                                  field[4],
                                  number_in(field[5])};
            received.verdict.errors.push_back({printed, !field[6].empty()});
        } else if (message->kind == "activity" && field.size() == 3) {
            received.last_activity = {static_cast<Activity::Stage>(number_in(field[0])), field[1], field[2]};
        } else {
            received.messages.push_back(std::move(*message));
        }
    }
    received.verdict.merge(findings);
    return received;
}

}  // namespace fake_godot::host
