// A build step: turns gdextension_interface.json into the C header, the function list and the flat table.
#include "host/api/data_error.hpp"
#include "host/api/model/data_file.hpp"
#include "host/api/model/interface_reader.hpp"
#include "host/api/model/interface_text.hpp"
#include "host/api/tools/tool_main.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

std::string function_list_text(const InterfaceApi& api) {
    std::string rows;
    std::string declarations;
    for (const InterfaceFunction& function : api.functions) {
        rows += concat(" \\\n    X(", function.name, ", ", function.type_name, ", ", function.since.minor, ')');
        declarations += concat(c_declaration(*function.signature, function.name), ";\n");
    }
    return concat(
        "// Generated from gdextension_interface.json. Do not edit.\n#pragma once\n\n"
        "#include \"gdextension_interface.h\"\n\n"
        "// X(name, pointer type, the first 4.x that has it)\n#define FAKE_GODOT_INTERFACE_FUNCTIONS(X)",
        rows, "\n\nnamespace fake_godot::host::impl {\n\n", declarations, "\n}  // namespace fake_godot::host::impl\n");
}

// Macros, so that a test may use an older header that lacks some of the types.
std::string pointer_types_text(const InterfaceApi& api) {
    std::string text = "// Generated from gdextension_interface.json. Do not edit.\n#pragma once\n\n";
    for (const InterfaceFunction& function : api.functions) {
        text += concat("#define FAKE_GODOT_TYPE_OF_", function.name, ' ', function.type_name, '\n');
    }
    return text;
}

void generate(const std::string& source, const std::string& folder) {
    const Table table = read_interface(JsonDocument(source, read_data_file(source)));
    const auto& api = root_of<InterfaceApi>(table.data());
    write_data_file(folder + "/gdextension_interface.h", interface_header_text(InterfaceRelease(api)));
    write_data_file(folder + "/interface_functions.hpp", function_list_text(api));
    write_data_file(folder + "/fake_godot/interface_types.hpp", pointer_types_text(api));
    write_table(folder + "/interface", table);
}

}  // namespace
}  // namespace fake_godot::host::api

int main(int count, char** arguments) {
    using namespace fake_godot::host::api;
    return run_tool([&] {
        if (count != 3) throw DataError("usage: fake_godot_generate_interface INTERFACE_JSON OUTPUT_FOLDER");
        generate(arguments[1], arguments[2]);
    });
}
