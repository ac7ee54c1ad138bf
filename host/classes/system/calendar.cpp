#include "host/classes/system/calendar.hpp"

#include <array>
#include <chrono>
#include <cinttypes>
#include <cstdio>

#include "host/diagnostics/output.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

// The calendar repeats after an era, which brings any year within the standard library's range.
constexpr int64_t years_per_era = 400;
constexpr int64_t days_per_era = 146'097;
constexpr int64_t seconds_per_day = 86'400;

std::chrono::year_month month_in_era(const DateTime& date) {
    return std::chrono::year(static_cast<int>(date.year % years_per_era)) / std::chrono::January +
           std::chrono::months((date.month - 1) % 12);
}

// Wraps, as the engine's sums do.
int64_t wrapped_sum(int64_t count, int64_t unit, int64_t rest) {
    return static_cast<int64_t>(static_cast<uint64_t>(count) * static_cast<uint64_t>(unit) +
                                static_cast<uint64_t>(rest));
}

int64_t day_number(const DateTime& date) {
    const int64_t first = std::chrono::sys_days(month_in_era(date) / 1).time_since_epoch().count();
    return wrapped_sum(date.year / years_per_era, days_per_era, first + date.day - 1);
}

std::optional<std::array<int, 3>> three_numbers(const String& text, TextView separator, std::string_view what) {
    const PackedStringArray parts = split(text, separator, false);
    if (parts.size() < 3) {
        engine_error("Invalid ISO 8601 ", what, " string.");
        return std::nullopt;
    }
    const auto number = [&](int index) { return static_cast<int>(to_int(parts[index])); };
    return std::array{number(0), number(1), number(2)};
}

bool is_in_range(std::string_view name, int value, int lowest, int highest) {
    if (value >= lowest && value <= highest) return true;
    engine_error("Invalid ", name, " value of: ", value, '.');
    return false;
}

}  // namespace

DateTime DateTime::from_unix_time(int64_t seconds) {
    const auto clock = static_cast<int>((seconds % seconds_per_day + seconds_per_day) % seconds_per_day);
    const int64_t days = seconds / seconds_per_day - (seconds % seconds_per_day < 0 ? 1 : 0);
    const std::chrono::year_month_day civil{std::chrono::sys_days(std::chrono::days(days % days_per_era))};
    return {static_cast<int>(civil.year()) + days / days_per_era * years_per_era,
            static_cast<int>(static_cast<unsigned>(civil.month())),
            static_cast<int>(static_cast<unsigned>(civil.day())),
            clock / 3600,
            clock / 60 % 60,
            clock % 60};
}

std::optional<DateTime> DateTime::from_text(const String& text) {
    const auto has_inside = [&](char32_t character) {
        const size_t first = text.view().find(character, character == U'-' ? 1 : 0);
        return first != 0 && first != TextView::npos;
    };
    std::optional<String> date_part;
    std::optional<String> time_part;
    if (has_inside(U'T') || has_inside(U' ')) {
        const PackedStringArray halves = split(text, has_inside(U'T') ? U"T" : U" ");
        date_part = halves[0];
        time_part = halves[1];
    } else if (has_inside(U'-')) {
        date_part = text;
    } else if (has_inside(U':')) {
        time_part = text;
    }
    const auto day = date_part ? three_numbers(*date_part, U"-", "date") : std::array{1970, 1, 1};
    if (!day) return std::nullopt;
    const auto clock = time_part ? three_numbers(*time_part, U":", "time") : std::array{0, 0, 0};
    if (!clock) return std::nullopt;
    const int64_t sign = date_part && text[0] == U'-' ? -1 : 1;
    return DateTime{sign * (*day)[0], (*day)[1], (*day)[2], (*clock)[0], (*clock)[1], (*clock)[2]};
}

std::optional<DateTime> DateTime::from_dictionary(const Dictionary& fields) {
    if (fields.empty()) {
        engine_error("Invalid datetime Dictionary: Dictionary is empty.");
        return std::nullopt;
    }
    const auto field = [&](const char* name, int fallback) {
        return static_cast<int>(fields.get(name, fallback).as<int64_t>());
    };
    return DateTime{fields.get("year", 1970).as<int64_t>(),
                    field("month", 1),
                    field("day", 1),
                    field("hour", 0),
                    field("minute", 0),
                    field("second", 0)};
}

bool DateTime::is_valid() const {
    if (!is_in_range("month", month, 1, 12)) return false;
    const auto last_day = static_cast<unsigned>((month_in_era(*this) / std::chrono::last).day());
    return is_in_range("hour", hour, 0, 23) && is_in_range("minute", minute, 0, 59) &&
           is_in_range("second", second, 0, 59) && is_in_range("day", day, 1, static_cast<int>(last_day));
}

int64_t DateTime::unix_time() const {
    return wrapped_sum(day_number(*this), seconds_per_day, hour * 3600 + minute * 60 + second);
}

Dictionary DateTime::to_dictionary(int parts) const {
    constexpr int thursday = 4;
    Dictionary fields;
    if (parts & date) fields = Dictionary::of({{"year", year}, {"month", static_cast<uint8_t>(month)}, {"day", day}});
    if (parts & weekday) fields.set("weekday", (day_number(*this) % 7 + 7 + thursday) % 7);
    if (parts & time) fields.merge(Dictionary::of({{"hour", hour}, {"minute", minute}, {"second", second}}), true);
    return fields;
}

String DateTime::date_text() const {
    char text[64];
    std::snprintf(text, sizeof text, "%04" PRId64 "-%02d-%02d", year, month, day);
    return text;
}

String DateTime::time_text() const {
    char text[64];
    std::snprintf(text, sizeof text, "%02d:%02d:%02d", hour, minute, second);
    return text;
}

}  // namespace fake_godot::host
