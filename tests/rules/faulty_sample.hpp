// The samples of sample_extensions/faulty, with what their comments say of them.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace fake_godot::host {

struct FaultySample {
    std::string name;  // Its entry function, or its manifest's name.
    std::string file;
    std::string rule;
    std::string subject;  // Empty where it differs from run to run.
    int line = 0;         // 0 where the finding has no place in the sample.
    std::vector<std::string> phrases;
    std::string options;
    std::string preparation;
    std::string manifest_setting;
    std::string other_extension;

    bool is_manifest() const { return file.ends_with(".gdextension"); }
    friend std::ostream& operator<<(std::ostream& out, const FaultySample& sample) { return out << sample.file; }
};

const std::vector<FaultySample>& faulty_samples();

struct Ran {
    int status;
    std::string output;
};

Ran run_in_shell(const std::string& command);

// Runs `fake-godot check --json -` in a new project that has the sample, or its near miss.
Ran check_sample(const FaultySample& sample, bool mistaken);

}  // namespace fake_godot::host
