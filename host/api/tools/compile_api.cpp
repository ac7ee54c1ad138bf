// A build step: turns the distilled facts of every series into one flat table.
#include "host/api/data_error.hpp"
#include "host/api/model/api_builder.hpp"
#include "host/api/tools/tool_main.hpp"

namespace fake_godot::host::api {
namespace {

Table measured_table(const std::string& path, const std::string& text) {
    FlatWriter writer;
    Draft<MeasuredClasses> classes(writer);
    classes.set(*classes, add_measured_classes(writer, path, text));
    return writer.finish(classes.finish());
}

void compile(const std::string& facts_path, const std::string& defaults_path, const std::string& folder) {
    const std::string facts = read_data_file(facts_path);
    const std::string defaults = read_data_file(defaults_path);
    const std::vector<ReleaseFacts> releases = read_releases(facts_path, facts);
    const Table measured = measured_table(defaults_path, defaults);

    FlatWriter writer;
    MemberBuilder members(writer);
    std::vector<At<ExtensionApi>> records(releases.size());
    // The newest is the default, so it comes first and lies in one piece.
    for (size_t index = releases.size(); index-- > 0;) {
        records[index] = add_release(writer, members, releases[index], root_of<MeasuredClasses>(measured.data()));
    }
    Draft<EmbeddedApis> root(writer);
    root.set(root->releases, records);
    root.set(root->measured, add_measured_classes(writer, defaults_path, defaults));
    write_table(folder + "/extension_api", writer.finish(root.finish()));
}

}  // namespace
}  // namespace fake_godot::host::api

int main(int count, char** arguments) {
    using namespace fake_godot::host::api;
    return run_tool([&] {
        if (count != 4) throw DataError("usage: fake_godot_compile_api FACTS DEFAULTS OUTPUT_FOLDER");
        compile(arguments[1], arguments[2], arguments[3]);
    });
}
