#pragma once

#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "host/api/data_error.hpp"
#include "host/api/model/data_file.hpp"
#include "host/api/profile.hpp"

namespace fake_godot::host::api {

// The message of the DataError that `work` throws.
template <class Work>
std::string refusal_of(Work work) {
    try {
        work();
    } catch (const DataError& error) {
        return error.what();
    }
    return "(accepted)";
}

// A file named after the running test.
class ScratchFile {
public:
    explicit ScratchFile(const std::string& contents)
        : path(testing::TempDir() + testing::UnitTest::GetInstance()->current_test_info()->name() +
               std::to_string(testing::UnitTest::GetInstance()->start_timestamp()) + " é.json") {
        write_data_file(path, contents);
    }
    ~ScratchFile() { std::remove(path.c_str()); }

    const std::string path;
};

// Simulates another engine until the end of the scope.
class Simulating {
public:
    explicit Simulating(const Profile& other) { simulate(other); }
    ~Simulating() { simulate(before_); }

private:
    Profile before_ = profile();
};

inline constexpr const char* every_series[] = {"4.1", "4.2", "4.3", "4.4", "4.5", "4.6", "4.7"};

}  // namespace fake_godot::host::api
