#include <algorithm>
#include <ostream>

#include "host/api/variant_type.hpp"
#include "host/interface/record/record.hpp"
#include "host/runtime/extension.hpp"
#include "host/runtime/verdict.hpp"
#include "mocks/call_access.hpp"
#include "mocks/harness.hpp"

namespace fake_godot {
namespace {

constexpr size_t calls_shown = 5;

Calls read_record(host::RecordMark from, Where where) {
    if (!host::is_recording())
        abort_test(where, "No calls were recorded, because this test has turned Options::record off.");
    if (host::record_overflowed()) {
        abort_test(where,
                   "The record of calls has overflowed, so it proves nothing. Raise Options::record_capacity, or make "
                   "fewer calls.");
    }
    const std::vector<host::RecordedCall> recorded = host::recorded_calls(from);
    std::vector<RecordedCall> found(recorded.size());
    std::transform(recorded.begin(), recorded.end(), found.begin(), CallAccess::wrap);
    return Calls(std::move(found));
}

std::string listed(const Calls& calls) {
    std::string text;
    for (size_t i = 0; i < std::min(calls.size(), calls_shown); ++i) text += "\n  " + calls[i].text();
    return calls.size() > calls_shown ? concat(text, "\n  and ", calls.size() - calls_shown, " more") : text;
}

}  // namespace

Value value_of(const host::RecordedValue& recorded) {
    if (std::optional<host::Variant> value = recorded.value()) return value_of(std::move(*value));
    const host::ObjectId id = recorded.object_id();
    if (id == host::ObjectId::none && recorded.text().contains("...")) {
        return ValueAccess::abridged(recorded.plain_text());
    }
    if (id == host::ObjectId::none || host::is_refcounted(id)) return recorded.plain_text();
    // What a Variant of the object would hold by now: the id, which lies before the pointer.
    host::Variant freed(static_cast<const host::ObjectCore*>(nullptr));
    static_cast<host::ObjectId*>(freed.slot())[-1] = id;
    return value_of(std::move(freed));
}

std::string RecordedCall::name() const { return CallAccess::recorded(*this).name(); }

std::string RecordedCall::function() const { return CallAccess::recorded(*this).function(); }

bool RecordedCall::is_to_extension() const {
    return CallAccess::recorded(*this).direction() == host::RecordedCall::to_extension;
}

Value RecordedCall::receiver() const {
    const auto receiver = CallAccess::recorded(*this).receiver();
    return receiver ? value_of(*receiver) : Value();
}

Args RecordedCall::arguments() const {
    Args values;
    for (const host::RecordedValue& argument : CallAccess::recorded(*this).arguments())
        values.push_back(value_of(argument));
    return values;
}

Value RecordedCall::result() const {
    const auto result = CallAccess::recorded(*this).result();
    return result ? value_of(*result) : Value();
}

int RecordedCall::thread() const { return CallAccess::recorded(*this).thread(); }

std::string RecordedCall::level() const { return std::string(host::level_name(CallAccess::recorded(*this).level())); }

std::string RecordedCall::site() const { return host::locate(CallAccess::recorded(*this).site()).utf8(); }

std::string RecordedCall::text() const { return CallAccess::recorded(*this).text(); }

std::ostream& operator<<(std::ostream& stream, const RecordedCall& call) { return stream << call.text(); }

Calls Calls::keeping(const std::function<bool(const RecordedCall&)>& predicate) const {
    std::vector<RecordedCall> kept;
    std::copy_if(begin(), end(), std::back_inserter(kept), predicate);
    return Calls(std::move(kept));
}

Calls Calls::matching(const CallPattern& pattern) const {
    return keeping([&](const RecordedCall& call) { return pattern.matches(call); });
}

Calls Calls::methods() const {
    return keeping([](const RecordedCall& call) {
        const std::string owner = CallAccess::recorded(call).owner();
        if (call.is_to_extension()) return call.function().ends_with("method");
        return !owner.empty() && (owner == "Object" || !host::type_named(owner));
    });
}

std::string Calls::nearest_misses(const CallPattern& pattern) const {
    int best = 1;
    std::vector<RecordedCall> nearest;
    for (const RecordedCall& call : calls_) {
        const int closeness = CallAccess::closeness(pattern, call);
        if (closeness < best || pattern.matches(call)) continue;
        if (closeness > std::exchange(best, closeness)) nearest.clear();
        nearest.push_back(call);
    }
    return listed(Calls(std::move(nearest)));
}

bool Calls::expect(const CallPattern& pattern) const {
    const auto matches = [&](const RecordedCall& call) { return pattern.matches(call); };
    return conclude(std::any_of(begin(), end(), matches), pattern.where(), [&] {
        const std::string misses = nearest_misses(pattern);
        return concat("Expected a call to ", pattern.description(), ", but there was none.",
                      misses.empty() ? "" : " The nearest:", misses);
    });
}

bool Calls::expect(const CallPattern& pattern, size_t times) const {
    const Calls found = matching(pattern);
    return conclude(found.size() == times, pattern.where(), [&] {
        const std::string misses = found.size() < times ? nearest_misses(pattern) : "";
        return concat("Expected ", host::counted(times, "call"), " to ", pattern.description(), ", but found ",
                      found.size(), found.empty() ? "." : ":", listed(found),
                      misses.empty() ? "" : "\nThe nearest others:", misses);
    });
}

bool Calls::expect_in_order(const std::vector<CallPattern>& patterns) const {
    auto next = begin();
    for (size_t i = 0; i < patterns.size(); ++i) {
        const CallPattern& pattern = patterns[i];
        const auto matches = [&](const RecordedCall& call) { return pattern.matches(call); };
        next = std::find_if(next, end(), matches);
        if (next == end()) {
            if (i == 0 || std::none_of(begin(), end(), matches)) return expect(pattern);
            return conclude(false, pattern.where(), [&] {
                return concat("Expected a call to ", pattern.description(), " after ", patterns[i - 1].description(),
                              ", but there were only earlier ones:", listed(matching(pattern)));
            });
        }
        ++next;
    }
    return conclude(true, patterns.empty() ? last_test_line() : patterns.front().where(), {});
}

std::string Calls::text() const {
    std::string lines;
    for (const RecordedCall& call : calls_) lines += call.text() + '\n';
    return lines;
}

std::ostream& operator<<(std::ostream& stream, const Calls& calls) {
    stream << host::counted(calls.size(), "call") << (calls.size() > calls_shown ? ", ending with" : "");
    for (size_t i = calls.size() - std::min(calls.size(), calls_shown); i < calls.size(); ++i)
        stream << "\n  " << calls[i];
    return stream;
}

Calls calls(Where where) {
    require_host(where);
    return read_record(host::RecordMark::start, where);
}

Calls calls_during(const std::function<void()>& scope, Where where) {
    require_host(where);
    const host::RecordMark start = host::record_mark();
    scope();
    return read_record(start, where);
}

}  // namespace fake_godot
