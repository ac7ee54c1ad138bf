#include "host/diagnostics/output.hpp"

#include <atomic>
#include <mutex>
#include <utility>

#include "host/diagnostics/output_controls.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

Stream stream_of(const Printed& printed) { return printed.kind == PrintKind::output ? Stream::output : Stream::error; }

struct OutputSink {
    std::atomic<bool> is_muted[2] = {};
    std::atomic<void (*)(const Printed&)> tap = nullptr;
    std::recursive_mutex mutex;
    std::function<void(const Printed&)> write = [](const Printed& printed) {
        write_to(stream_of(printed), console_text(printed));
    };
};

PerHost<OutputSink> output_sink;

}  // namespace

void set_printing(Stream stream, bool enabled) { output_sink->is_muted[static_cast<int>(stream)] = !enabled; }

bool is_printing(Stream stream) { return !output_sink->is_muted[static_cast<int>(stream)]; }

void tap_output(void (*listener)(const Printed&)) { output_sink->tap = listener; }

void print(const Printed& printed) {
    if (!is_printing(stream_of(printed))) return;
    if (const auto tap = output_sink->tap.load()) tap(printed);
    const std::scoped_lock lock(output_sink->mutex);
    output_sink->write(printed);
}

std::string console_text(const Printed& printed) {
    if (printed.kind == PrintKind::output || printed.kind == PrintKind::error_output) return printed.text;
    const char* label = printed.kind == PrintKind::warning ? "WARNING: "
                        : printed.kind == PrintKind::error ? "ERROR: "
                                                           : "SCRIPT ERROR: ";
    std::string text = concat(label, printed.text, '\n');
    if (!printed.file.empty())
        text += concat("   at: ", printed.function, " (", printed.file, ':', printed.line, ")\n");
    return text;
}

void redirect_output(std::function<void(const Printed&)> sink) {
    const std::scoped_lock lock(output_sink->mutex);
    output_sink->write = std::move(sink);
}

void print_engine_message(PrintKind kind, std::string text) {
    Printed printed;
    printed.kind = kind;
    printed.text = std::move(text);
    print(printed);
}

void print_index_error(std::string_view what, long long index, long long size) {
    engine_error("Index ", what, " = ", index, " is out of bounds (size = ", size, ").");
}

}  // namespace fake_godot::host
