// Dates in the proleptic Gregorian calendar, as Time reads and writes them.
#pragma once

#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {

// Its fields may be out of range, as they are read.
struct DateTime {
    enum Parts { date = 1, weekday = 2, time = 4, all = 7 };

    static DateTime from_unix_time(int64_t seconds);
    // These print the engine's error where they give nothing.
    static std::optional<DateTime> from_text(const String& text);
    static std::optional<DateTime> from_dictionary(const Dictionary& fields);

    // Prints the engine's error where it is not.
    bool is_valid() const;
    int64_t unix_time() const;
    Dictionary to_dictionary(int parts) const;
    String date_text() const;
    String time_text() const;
    String text(bool use_space) const { return date_text() + (use_space ? " " : "T") + time_text(); }

    int64_t year = 1970;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
};

}  // namespace fake_godot::host
