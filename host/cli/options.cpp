#include "host/cli/options.hpp"

#include <algorithm>
#include <charconv>

#include "host/diagnostics/suggestions.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host {
namespace {

constexpr std::string_view command_names[] = {"an engine-style run", "check", "inspect", "coverage", "explain"};

constexpr unsigned command_bit(Command command) { return 1U << static_cast<unsigned>(command); }
constexpr unsigned for_run = command_bit(Command::run);
constexpr unsigned for_check = command_bit(Command::check);
constexpr unsigned for_inspect = command_bit(Command::inspect);
constexpr unsigned for_loading = for_run | for_check | for_inspect;
constexpr unsigned for_all_commands = ~0U;

using Value = std::string_view;

template <class Number>
Number number_between(Value text, Number lowest, Number highest) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && end == text.data() + text.size() && number >= lowest && number <= highest)
        return number;
    throw UsageError(concat("needs a number from ", static_cast<int64_t>(lowest), " to ", static_cast<int64_t>(highest),
                            ", not \"", text, "\"."));
}

BuildKind build_named(Value name) {
    if (name == "editor") return BuildKind::editor;
    if (name == "debug") return BuildKind::debug;
    if (name == "release") return BuildKind::release;
    throw UsageError(concat("is editor, debug or release, not \"", name, "\"."));
}

// Where FILE was left out, the PATH after the option would be overwritten.
Value file_to_write(Value path) {
    if (path.ends_with(".gdextension") || path.ends_with(".so") || path.ends_with("project.godot"))
        throw UsageError(concat("needs a FILE to write, and would overwrite ", path, '.'));
    return path;
}

void refuse_script_flag(Options& /*options*/, Value /*value*/) {
    throw UsageError("needs GDScript, which fake-godot does not have.");
}

void accept_and_ignore(Options& /*options*/, Value /*value*/) {}

// A row without a name is a heading of the help.
struct OptionRow {
    std::string_view name;
    std::string_view value_name;
    unsigned commands;
    std::string_view help;  // Empty for one that the help leaves out.
    void (*apply)(Options&, Value);
};

constexpr OptionRow option_table[] = {
    {"", "", 0, "The simulated engine", nullptr},
    {"--godot", "VERSION", for_all_commands,
     "4.4, 4.4.1 and so on; the newest by default. check also takes all, 4.2-4.5 or 4.2,4.7",
     [](Options& options, Value value) { options.versions = value; }},
    {"--build", "KIND", for_all_commands, "editor (the default, running a game), debug or release",
     [](Options& options, Value value) { options.build = build_named(value); }},
    {"--editor", "", for_all_commands, "Run as the editor itself",
     [](Options& options, Value) { options.is_editor = true; }},
    {"--no-deprecated", "", for_all_commands, "An engine built without deprecated functions and compatibility hashes",
     [](Options& options, Value) { options.has_deprecated = false; }},
    {"--api", "FILE", for_all_commands, "Use this extension_api.json",
     [](Options& options, Value value) { options.api_path = value; }},
    {"--interface", "FILE", for_all_commands, "Use this gdextension_interface.json",
     [](Options& options, Value value) { options.interface_path = value; }},

    {"", "", 0, "Loading", nullptr},
    {"--entry", "SYMBOL", for_check | for_inspect, "The entry function, where PATH is a library",
     [](Options& options, Value value) { options.entry_symbol = value; }},
    {"--config", "FILE", for_loading, "Suppressions and canned answers; by default the project's fake-godot.cfg",
     [](Options& options, Value value) { options.config_path = value; }},
    {"--timeout", "SECONDS", for_loading, "End a hang; 0 is never. 30 by default, and never for an engine-style run",
     [](Options& options, Value value) { options.timeout_seconds = number_between(value, 0.0, 1e6); }},
    {"--trace", "FILE", for_loading, "Write each call to the file, as JSON Lines if it ends in .jsonl",
     [](Options& options, Value value) { options.trace_path = file_to_write(value); }},
    {"--record", "", for_loading, "Record an engine-style run too, so that a crash shows its last calls",
     [](Options& options, Value) { options.records = true; }},
    {"--in-process", "", for_loading, "Start no child process, for a debugger. Crashes and hangs go unreported",
     [](Options& options, Value) { options.in_process = true; }},

    {"", "", 0, "check and inspect", nullptr},
    {"--call-methods", "", for_check, "Also call each bound method with default and edge values",
     [](Options& options, Value) { options.calls_methods = true; }},
    {"--seed", "NUMBER", for_check, "Repeat the values of an earlier --call-methods",
     [](Options& options, Value value) { options.seed = number_between<uint32_t>(value, 0, UINT32_MAX); }},
    {"--json", "FILE", for_check, "check: also write the report as JSON; - is standard output",
     [](Options& options, Value value) { options.json_path = file_to_write(value); }},
    {"--junit", "FILE", for_check, "Also write the report as JUnit XML",
     [](Options& options, Value value) { options.junit_path = file_to_write(value); }},
    {"--github", "", for_check, "Also print GitHub annotations; the default under GitHub Actions",
     [](Options& options, Value) { options.annotates = true; }},
    {"--json", "", for_inspect, "inspect: print JSON", [](Options& options, Value) { options.prints_json = true; }},
    {"--markdown", "", command_bit(Command::explain), "explain: print the rules as Markdown tables",
     [](Options& options, Value) { options.prints_markdown = true; }},

    {"", "", 0, "The engine's own flags", nullptr},
    {"--path", "FOLDER", for_run, "The project; by default the present folder",
     [](Options& options, Value value) { options.project_folder = value; }},
    {"--scene", "PATH", for_run, "Run this in place of the main scene",
     [](Options& options, Value value) { options.scene = value; }},
    {"--headless", "", for_all_commands, "Always so", accept_and_ignore},
    {"--quit", "", for_run, "Quit after one frame", [](Options& options, Value) { options.quit_after = 1; }},
    {"--quit-after", "FRAMES", for_run, "Quit after this many; 0 is never",
     [](Options& options, Value value) { options.quit_after = number_between<int64_t>(value, 0, INT32_MAX); }},
    {"--fixed-fps", "NUMBER", for_run, "Frames to a simulated second; 60 by default",
     [](Options& options, Value value) { options.fixed_fps = number_between<int64_t>(value, 1, 1'000'000); }},
    {"--quiet", "", for_run, "Print only errors and findings",
     [](Options& options, Value) { options.is_quiet = true; }},
    {"--import", "", for_run, "The same as --editor --quit; a project needs no import",
     [](Options& options, Value) {
         options.is_editor = true;
         options.quit_after = 1;
     }},
    {"--dump-gdextension-interface", "", for_run, "Write gdextension_interface.h",
     [](Options& options, Value) { options.dumps_header = true; }},
    {"--dump-gdextension-interface-json", "", for_run, "Write gdextension_interface.json",
     [](Options& options, Value) { options.dumps_interface = true; }},
    {"--dump-extension-api", "", for_run, "Write extension_api.json",
     [](Options& options, Value) { options.dumps_api = true; }},
    {"--version", "", for_all_commands, "Print the simulated version",
     [](Options& options, Value) { options.shows_version = true; }},
    {"--help", "", for_all_commands, "Print this", [](Options& options, Value) { options.shows_help = true; }},

    {"--verbose", "", for_run, "", [](Options& options, Value) { options.is_verbose = true; }},
    {"--no-header", "", for_run, "", accept_and_ignore},
    {"--disable-crash-handler", "", for_run, "", accept_and_ignore},
    {"--audio-driver", "NAME", for_run, "", accept_and_ignore},
    {"--display-driver", "NAME", for_run, "", accept_and_ignore},
    {"--dump-extension-api-with-docs", "", for_run, "",
     [](Options&, Value) {
         throw UsageError("needs Godot's manual, which fake-godot does not have. Use --dump-extension-api.");
     }},
    {"--script", "", for_all_commands, "", refuse_script_flag},
    {"--check-only", "", for_all_commands, "", refuse_script_flag},
    {"--gdscript-docs", "", for_all_commands, "", refuse_script_flag},
};

std::string_view long_name_of(std::string_view name) {
    constexpr std::string_view short_names[][2] = {
        {"-h", "--help"}, {"-e", "--editor"}, {"-q", "--quiet"}, {"-s", "--script"}, {"-v", "--verbose"}};
    for (const auto& [short_name, long_name] : short_names) {
        if (name == short_name) return long_name;
    }
    return name;
}

// One name may have a row for each command.
const OptionRow& option_row(std::string_view name, Command command) {
    const OptionRow* found = nullptr;
    for (const OptionRow& row : option_table) {
        if (row.name == name && (!found || (row.commands & command_bit(command)) != 0)) found = &row;
    }
    if (found) return *found;
    std::vector<std::string_view> names;
    for (const OptionRow& row : option_table) names.push_back(row.name);
    throw UsageError(concat("There is no option ", name, '.', did_you_mean(name, names)));
}

void take_operand(Options& options, std::string_view word) {
    if (options.command != Command::run) return void(options.operands.emplace_back(word));
    const auto commands = std::span(command_names).subspan(1);
    if (const auto named = std::find(commands.begin(), commands.end(), word); named != commands.end()) {
        options.command = static_cast<Command>(named - commands.begin() + 1);
    } else if (word.ends_with(".tscn")) {
        options.scene = word;
    } else if (word.ends_with(".gd")) {
        throw UsageError(concat(word, " needs GDScript, which fake-godot does not have."));
    } else if (word.ends_with("project.godot")) {
        throw UsageError("Name the project's folder with --path, not its project.godot.");
    } else if (word.ends_with(".gdextension")) {
        throw UsageError(concat("Name a command first, as in: fake-godot check ", word));
    } else {
        throw UsageError(concat("There is no command ", word, '.', did_you_mean(word, commands)));
    }
}

void apply_option(const OptionRow& row, Options& options, std::optional<Value> value) {
    if (row.value_name.empty() && value) throw UsageError(concat(row.name, " takes no value."));
    if (!row.value_name.empty() && value.value_or("").empty())
        throw UsageError(concat(row.name, " needs a ", row.value_name, '.'));
    try {
        row.apply(options, value.value_or(""));
    } catch (const UsageError& error) {
        throw UsageError(concat(row.name, ' ', error.what()));
    }
}

}  // namespace

Options parse_options(std::span<const char* const> arguments) {
    Options options;
    std::vector<const OptionRow*> given;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view word = arguments[i];
        if (word == "--" || word == "++") {
            auto& rest = options.command == Command::run ? options.user_arguments : options.operands;
            const auto words = arguments.subspan(i + 1);
            rest.insert(rest.end(), words.begin(), words.end());
            break;
        }
        if (!word.starts_with('-')) {
            take_operand(options, word);
            continue;
        }
        const size_t equals = word.find('=');
        const OptionRow& row = option_row(long_name_of(word.substr(0, equals)), options.command);
        std::optional<Value> value;
        if (equals != std::string_view::npos) {
            value = word.substr(equals + 1);
        } else if (!row.value_name.empty() && i + 1 < arguments.size() && !Value(arguments[i + 1]).starts_with("--")) {
            value = arguments[++i];
        }
        apply_option(row, options, value);
        given.push_back(&row);
    }
    for (const OptionRow* row : given) {
        if ((row->commands & command_bit(options.command)) != 0 || options.shows_help) continue;
        throw UsageError(
            concat(row->name, " is not an option of ", command_names[static_cast<size_t>(options.command)], '.'));
    }
    if (options.trace_path == "-") throw UsageError("--trace needs a file; it cannot write to standard output.");
    if (options.json_path == "-" && options.junit_path == "-")
        throw UsageError("Only one of --json and --junit can write to standard output.");
    return options;
}

std::string help_text() {
    constexpr size_t help_column = 24;
    std::string text =
        "fake-godot loads Godot 4 GDExtensions without the engine.\n\n"
        "  fake-godot check PATH...         Load, try out each class, unload, and report faults\n"
        "  fake-godot inspect PATH          List what the extension registers\n"
        "  fake-godot coverage [CLASS]      Show which engine methods have behaviour here\n"
        "  fake-godot explain [RULE]        Describe a rule, or list them all\n"
        "  fake-godot --path FOLDER --quit  Run a project, with the engine's own flags\n\n"
        "PATH is a .gdextension file, a project folder, or a library with --entry.\n";
    for (const OptionRow& row : option_table) {
        if (row.help.empty()) continue;
        if (row.name.empty()) {
            text += concat('\n', row.help, ":\n");
            continue;
        }
        std::string usage = concat("  ", row.name, ' ', row.value_name);
        usage.resize(std::max(usage.size() + 1, help_column), ' ');
        text += concat(usage, row.help, '\n');
    }
    return text +
           "\nExit status: 0 clean, 1 the extension is at fault, 2 wrong usage or a bad file,\n"
           "3 inconclusive, because something unsupported was called.\n";
}

}  // namespace fake_godot::host
