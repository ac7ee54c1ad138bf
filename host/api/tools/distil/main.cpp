// The maintainers' command: distils Godot's dumps into fixtures/api.
#include <algorithm>
#include <deque>
#include <filesystem>

#include "host/api/data_error.hpp"
#include "host/api/model/dump_reader.hpp"
#include "host/api/model/interface_reader.hpp"
#include "host/api/model/interface_text.hpp"
#include "host/api/tools/distil/defaults.hpp"
#include "host/api/tools/distil/weave.hpp"
#include "host/api/tools/tool_main.hpp"

namespace fake_godot::host::api {
namespace {

constexpr const char* usage = R"(usage: fake_godot_distil FOLDER [OPTION VALUE]...
Updates the API data in FOLDER (fixtures/api). Options apply in order, and may repeat.
  --api FILE            add the series of this extension_api.json, or replace it
  --last-patch VERSION  set the patch that a bare series stands for, as in 4.6.3
  --interface FILE      replace the interface with this gdextension_interface.json
  --defaults FILE       replace the property defaults with these measurements)";

// Writes nothing until every input has been read.
class Distiller {
public:
    explicit Distiller(const std::string& folder) : folder_(folder), facts_path_(folder + "/extension_api.txt") {
        if (!std::filesystem::exists(facts_path_)) return;
        stored_facts_ = read_data_file(facts_path_);
        releases_ = read_releases(facts_path_, stored_facts_);
    }

    void apply(std::string_view option, const std::string& value) {
        if (option == "--api") {
            add_dump(value);
        } else if (option == "--last-patch") {
            set_last_patch(value);
        } else if (option == "--interface") {
            const Table table = read_interface(JsonDocument(value, read_data_file(value)));
            interface_ =
                interface_json_text(InterfaceRelease(root_of<InterfaceApi>(table.data())), JsonPurpose::storage);
        } else if (option == "--defaults") {
            if (releases_.empty()) throw DataError("--defaults needs the classes: give --api first");
            defaults_ = distil_defaults(JsonDocument(value, read_data_file(value)), releases_.back());
        } else {
            throw DataError(concat("unknown option ", option, '\n', usage));
        }
    }

    void write() const {
        if (!releases_.empty()) write_data_file(facts_path_, weave_releases(releases_));
        if (!interface_.empty()) write_data_file(folder_ + "/gdextension_interface.json", interface_);
        if (!defaults_.empty()) write_data_file(folder_ + "/property_defaults.txt", defaults_);
    }

private:
    // Where the version's series is, or would go.
    std::vector<ReleaseFacts>::iterator place_of(const Version& version) {
        return std::ranges::find_if(
            releases_, [&](const ReleaseFacts& release) { return release.last_patch.minor >= version.minor; });
    }
    bool has_series(const Version& version) {
        const auto place = place_of(version);
        return version.major == 4 && place != releases_.end() && place->last_patch.minor == version.minor;
    }

    void add_dump(const std::string& path) {
        const DumpFacts& dump = dumps_.emplace_back(read_dump(JsonDocument(path, read_data_file(path))));
        if (!has_series(dump.version)) releases_.insert(place_of(dump.version), {dump.version, {}});
        ReleaseFacts& release = *place_of(dump.version);
        release.lines = dump.release().lines;
        release.last_patch = std::max(release.last_patch, dump.version);
    }

    void set_last_patch(const std::string& text) {
        const auto version = parse_version(text);
        if (!version || !has_series(*version))
            throw DataError(concat("--last-patch ", text, ": there is no such series"));
        place_of(*version)->last_patch = *version;
    }

    std::string folder_;
    std::string facts_path_;
    std::string stored_facts_;
    std::deque<DumpFacts> dumps_;
    std::vector<ReleaseFacts> releases_;
    std::string interface_;
    std::string defaults_;
};

}  // namespace
}  // namespace fake_godot::host::api

int main(int count, char** arguments) {
    using namespace fake_godot::host::api;
    return run_tool([&] {
        if (count < 4 || count % 2 != 0) throw DataError(usage);
        Distiller distiller(arguments[1]);
        for (int next = 2; next < count; next += 2) distiller.apply(arguments[next], arguments[next + 1]);
        distiller.write();
    });
}
