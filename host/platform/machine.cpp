#include "host/platform/machine.hpp"

#include <sys/random.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

#include "host/platform/disk.hpp"

namespace fake_godot::host::machine {
namespace {

// The rest of the line that starts with `label`, without the punctuation around it.
std::string labelled_value(const char* path, std::string_view label) {
    const disk::File file = disk::open(path, "rb");
    const std::string text = file ? '\n' + disk::read_rest(file.get()) : "";
    const size_t line = text.find('\n' + std::string(label));
    if (line == std::string::npos) return {};
    const size_t start = text.find_first_not_of(" \t:\"", line + 1 + label.size());
    return start == std::string::npos ? "" : text.substr(start, text.find_first_of("\"\n", start) - start);
}

int64_t memory_figure(std::string_view label) {
    return std::strtoll(labelled_value("/proc/meminfo", label).c_str(), nullptr, 10) * 1024;
}

}  // namespace

std::optional<std::string> environment_variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value ? std::optional<std::string>(value) : std::nullopt;
}

void set_environment_variable(const std::string& name, const std::optional<std::string>& value) {
    if (value) {
        setenv(name.c_str(), value->c_str(), 1);
    } else {
        unsetenv(name.c_str());
    }
}

int process_id() { return getpid(); }

std::string executable_path() { return disk::real_path("/proc/self/exe"); }

int processor_count() { return static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN)); }

std::string processor_name() { return labelled_value("/proc/cpuinfo", "model name"); }

std::string distribution_field(std::string_view name) {
    return labelled_value("/etc/os-release", std::string(name) + '=');
}

bool fill_with_entropy(std::span<uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = getrandom(bytes.data(), bytes.size(), 0);
        if (count <= 0) return false;
        bytes = bytes.subspan(count);
    }
    return true;
}

Memory memory() {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    return {memory_figure("MemTotal"), memory_figure("MemFree"),
            memory_figure("MemAvailable") + memory_figure("SwapFree"), static_cast<int64_t>(stack.rlim_cur)};
}

TimeZone time_zone_at(int64_t unix_time) {
    const time_t moment = unix_time;
    tm local{};
    tzset();
    localtime_r(&moment, &local);
    return {local.tm_zone ? local.tm_zone : "", local.tm_gmtoff, local.tm_isdst > 0};
}

}  // namespace fake_godot::host::machine
