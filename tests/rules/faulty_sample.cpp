#include "tests/rules/faulty_sample.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdio>
#include <optional>
#include <sstream>

#include "host/platform/concat.hpp"
#include "host/platform/disk.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test_project.hpp"

namespace fake_godot::host {
namespace {

const std::string samples_folder = "sample_extensions/faulty/";

// What follows "// KEY: " or "; KEY: ".
std::optional<std::string> directive(const std::string& line, const std::string& key) {
    for (const std::string& start : {"// " + key + ": ", "; " + key + ": "}) {
        if (line.starts_with(start)) return line.substr(start.size());
    }
    return std::nullopt;
}

// The last argument of a SAMPLE macro.
std::string sample_name_in(const std::string& line) {
    const size_t end = line.find(')');
    const size_t start = line.find_last_of("( ", end) + 1;
    return line.substr(start, end - start);
}

void read_line(FaultySample& sample, const std::string& line, int number) {
    if (line.starts_with("SAMPLE")) sample.name = sample_name_in(line);
    if (line.ends_with("// <- here")) sample.line = number;
    if (const auto text = directive(line, "entry")) sample.name = *text;
    if (const auto text = directive(line, "line")) sample.line = std::stoi(*text);
    if (const auto text = directive(line, "says")) sample.phrases.push_back(*text);
    if (const auto text = directive(line, "options")) sample.options = *text;
    if (const auto text = directive(line, "prepare")) sample.preparation = *text;
    if (const auto text = directive(line, "manifest")) sample.manifest_setting = *text;
    if (const auto text = directive(line, "beside")) sample.other_extension = *text;
}

std::string stem_of(const std::string& path) {
    const size_t start = path.rfind('/') + 1;
    return path.substr(start, path.rfind('.') - start);
}

void read_samples(const std::string& path, std::vector<FaultySample>& samples) {
    const size_t earlier = samples.size();
    std::istringstream lines(disk::read_file(path).value());
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (const auto text = directive(line, "finds")) {
            const size_t space = std::min(text->find(' '), text->size());
            samples.push_back({stem_of(path), path, text->substr(0, space), (*text + ' ').substr(space + 1)});
            if (samples.back().subject.ends_with(' ')) samples.back().subject.pop_back();
        }
        if (samples.size() > earlier) read_line(samples.back(), line, number);
    }
}

std::string manifest_text(const std::string& library, const std::string& entry, const std::string& setting) {
    return concat("[configuration]\nentry_symbol = \"", entry, "\"\ncompatibility_minimum = \"4.1\"\n", setting,
                  "\n[libraries]\nlinux = \"res://", library, "\"\n");
}

}  // namespace

const std::vector<FaultySample>& faulty_samples() {
    static const std::vector<FaultySample> all = [] {
        std::vector<FaultySample> samples;
        for (const char* part : {"libraries", "manifests", "topics"}) {
            const std::string folder = source_path(samples_folder + part);
            std::vector<std::string> names = disk::list(folder).value();
            std::sort(names.begin(), names.end());
            for (const std::string& name : names) read_samples(concat(folder, '/', name), samples);
        }
        return samples;
    }();
    return all;
}

Ran run_in_shell(const std::string& command) {
    std::FILE* process = popen(command.c_str(), "r");  // NOLINT(cert-env33-c)
    std::string output = disk::read_rest(process);
    const int status = pclose(process);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, std::move(output)};
}

Ran check_sample(const FaultySample& sample, bool mistaken) {
    const TestProject project;
    const std::string suffix = mistaken ? "" : "_corrected";
    const bool has_own_library = sample.file.starts_with(source_path(samples_folder + "libraries/"));
    const std::string library =
        has_own_library ? concat("libfaulty_", stem_of(sample.file), suffix, ".so") : "libfaulty.so";
    const std::string built = build_path(samples_folder + library);
    disk::copy_file(built, concat(project.folder(), '/', library));
    project.write(
        "sample.gdextension",
        sample.is_manifest()
            ? disk::read_file(source_path(concat(samples_folder, "manifests/", sample.name, suffix, ".gdextension")))
                  .value()
            : manifest_text(library, sample.name + suffix, sample.manifest_setting));
    if (!sample.other_extension.empty()) {
        disk::copy_file(built, project.folder() + "/libother.so");
        project.write("other.gdextension", manifest_text("libother.so", sample.other_extension, ""));
    }
    return run_in_shell(concat("cd '", project.folder(), "' || exit\nunset GITHUB_ACTIONS OPTIONS\nMISTAKEN=",
                               mistaken ? "1" : "", '\n', sample.preparation, "\nexec '", build_path("fake-godot"),
                               "' check . --json - $OPTIONS ", sample.options, " 2> /dev/null"));
}

}  // namespace fake_godot::host
