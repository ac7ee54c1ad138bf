#include <gmock/gmock.h>

#include "host/platform/concat.hpp"
#include "host/platform/disk.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/paths.hpp"

namespace fake_godot::host {
namespace {

TEST(FuzzSeeds, AreAcceptedUnlessNamedAsRefused) {
    const FuzzHost host;
    for (const FuzzTarget& target : fuzz_targets()) {
        const std::string folder = source_path(concat("tests/fuzz/seeds/", target.name, '/'));
        const std::vector<std::string> names = disk::list(folder).value();
        EXPECT_THAT(names, testing::Not(testing::IsEmpty())) << folder;
        for (const std::string& name : names) {
            EXPECT_EQ(target.accepts(disk::read_file(folder + name).value()), !name.starts_with("refused_"))
                << folder << name;
        }
    }
}

}  // namespace
}  // namespace fake_godot::host
