#include <chrono>

#include "host/classes/system/calendar.hpp"
#include "host/classes/system/clock.hpp"
#include "host/classes/system/models.hpp"
#include "host/objects/define_class.hpp"
#include "host/platform/concat.hpp"
#include "host/platform/machine.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

// The date is the real one when it is first needed, and from then on moves with the simulated clock.
class TimeSingleton : public Object {
public:
    double unix_time() const { return start_ + static_cast<double>(read_clock_microseconds()) / 1e6; }
    machine::TimeZone zone() const { return machine::time_zone_at(static_cast<int64_t>(unix_time())); }
    DateTime now(bool utc) const {
        return DateTime::from_unix_time(static_cast<int64_t>(unix_time()) + (utc ? 0 : zone().offset_seconds));
    }

private:
    double start_ = std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
};

template <int Parts>
Dictionary fields_of_unix_time(const Object& /*self*/, int64_t seconds) {
    return DateTime::from_unix_time(seconds).to_dictionary(Parts);
}

template <int Parts>
Dictionary fields_of_now(const TimeSingleton& self, bool utc) {
    Dictionary fields = self.now(utc).to_dictionary(Parts);
    if (Parts == DateTime::all) fields.set("dst", !utc && self.zone().is_summer_time);
    return fields;
}

String offset_text(const Object& /*self*/, int64_t minutes) {
    const uint64_t size = minutes < 0 ? 0 - static_cast<uint64_t>(minutes) : minutes;
    return concat(minutes < 0 ? '-' : '+', pad_zeros(unsigned_text(size / 60), 2), ':',
                  pad_zeros(unsigned_text(size % 60), 2));
}

constexpr NativeFunction time_methods[] = {
    method("get_ticks_usec", [](const Object& /*self*/) { return read_clock_microseconds(); }),
    method("get_ticks_msec", [](const Object& /*self*/) { return read_clock_microseconds() / 1000; }),
    method<&fields_of_unix_time<DateTime::all>>("get_datetime_dict_from_unix_time"),
    method<&fields_of_unix_time<DateTime::date | DateTime::weekday>>("get_date_dict_from_unix_time"),
    method<&fields_of_unix_time<DateTime::time>>("get_time_dict_from_unix_time"),
    method("get_datetime_string_from_unix_time",
           [](const Object& /*self*/, int64_t seconds, bool space) {
               return DateTime::from_unix_time(seconds).text(space);
           }),
    method("get_date_string_from_unix_time",
           [](const Object& /*self*/, int64_t seconds) { return DateTime::from_unix_time(seconds).date_text(); }),
    method("get_time_string_from_unix_time",
           [](const Object& /*self*/, int64_t seconds) { return DateTime::from_unix_time(seconds).time_text(); }),
    method("get_datetime_dict_from_datetime_string",
           [](const Object& /*self*/, const String& text, bool weekday) {
               const std::optional<DateTime> date = DateTime::from_text(text);
               return date ? date->to_dictionary(weekday ? DateTime::all : DateTime::date | DateTime::time)
                           : Dictionary();
           }),
    method("get_datetime_string_from_datetime_dict",
           [](const Object& /*self*/, const Dictionary& fields, bool space) {
               const std::optional<DateTime> date = DateTime::from_dictionary(fields);
               return date && date->is_valid() ? date->text(space) : String();
           }),
    method("get_unix_time_from_datetime_dict",
           [](const Object& /*self*/, const Dictionary& fields) {
               const std::optional<DateTime> date = DateTime::from_dictionary(fields);
               return date && date->is_valid() ? date->unix_time() : 0;
           }),
    method("get_unix_time_from_datetime_string",
           [](const Object& /*self*/, const String& text) {
               const std::optional<DateTime> date = DateTime::from_text(text);
               return !date ? -1 : date->is_valid() ? date->unix_time() : 0;
           }),
    method<&offset_text>("get_offset_string_from_offset_minutes"),
    method<&TimeSingleton::unix_time>("get_unix_time_from_system"),
    method<&fields_of_now<DateTime::all>>("get_datetime_dict_from_system"),
    method<&fields_of_now<DateTime::date | DateTime::weekday>>("get_date_dict_from_system"),
    method<&fields_of_now<DateTime::time>>("get_time_dict_from_system"),
    method("get_datetime_string_from_system",
           [](const TimeSingleton& self, bool utc, bool space) { return self.now(utc).text(space); }),
    method("get_date_string_from_system",
           [](const TimeSingleton& self, bool utc) { return self.now(utc).date_text(); }),
    method("get_time_string_from_system",
           [](const TimeSingleton& self, bool utc) { return self.now(utc).time_text(); }),
    method("get_time_zone_from_system",
           [](const TimeSingleton& self) {
               const machine::TimeZone zone = self.zone();
               return Dictionary::of({{"bias", zone.offset_seconds / 60}, {"name", String(zone.name)}});
           }),
};

}  // namespace

constinit const ClassModel time_model = model_of<TimeSingleton, Object, time_methods>("Time");

}  // namespace fake_godot::host
