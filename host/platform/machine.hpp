// Facts about this process and the machine that it runs on.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace fake_godot::host::machine {

std::optional<std::string> environment_variable(const std::string& name);
// Nothing removes it.
void set_environment_variable(const std::string& name, const std::optional<std::string>& value);

int process_id();
std::string executable_path();
int processor_count();
std::string processor_name();
// A field of os-release, such as "PRETTY_NAME". Empty where there is none.
std::string distribution_field(std::string_view name);
bool fill_with_entropy(std::span<uint8_t> bytes);

// In bytes.
struct Memory {
    int64_t physical = 0;
    int64_t free = 0;
    int64_t available = 0;
    int64_t stack = 0;
};
Memory memory();

struct TimeZone {
    std::string name;
    int64_t offset_seconds = 0;
    bool is_summer_time = false;
};
TimeZone time_zone_at(int64_t unix_time);

}  // namespace fake_godot::host::machine
