// The tables that the build compiled from fixtures/api, and those read from users' files.
#include "host/api/interface_api.hpp"
#include "host/api/model/data_file.hpp"
#include "host/api/model/interface_reader.hpp"

#define FAKE_GODOT_EMBED_TABLE(symbol, file)                                                  \
    asm(".pushsection .rodata\n.balign 16\n.globl " #symbol "\n.hidden " #symbol "\n" #symbol \
        ":\n"                                                                                 \
        ".incbin \"" FAKE_GODOT_TABLE_FOLDER "/" file "\"\n.popsection");                     \
    extern "C" [[gnu::visibility("hidden")]] const char symbol[] /* NOLINT(bugprone-macro-parentheses) */

FAKE_GODOT_EMBED_TABLE(fake_godot_interface_table, "interface.table");

namespace fake_godot::host::api {

const InterfaceApi& embedded_interface() { return root_of<InterfaceApi>(fake_godot_interface_table); }

const InterfaceApi& load_interface_api(const std::string& path) {
    return root_of<InterfaceApi>(keep_table(read_interface(JsonDocument(path, read_data_file(path)))));
}

}  // namespace fake_godot::host::api
