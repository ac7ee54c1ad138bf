#include "host/diagnostics/output.hpp"

#include <mutex>
#include <utility>

#include "host/platform/console.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

struct OutputSink {
    std::recursive_mutex mutex;
    std::function<void(const Printed&)> write = [](const Printed& printed) {
        write_to(printed.kind == PrintKind::output ? Stream::output : Stream::error, console_text(printed));
    };
};

PerHost<OutputSink> output_sink;

}  // namespace

void print(const Printed& printed) {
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
