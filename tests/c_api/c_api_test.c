// fake_godot.h as a program in C uses it, on the C sample.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fake_godot.h"
#include "sample_extensions/c/godot.h"

#define REQUIRE(condition)                                                                           \
    do {                                                                                             \
        if (!(condition)) {                                                                          \
            printf("%s:%d: %s is false\n%s", __FILE__, __LINE__, #condition, fake_godot_failures()); \
            return false;                                                                            \
        }                                                                                            \
    } while (0)

GDExtensionBool c_sample_init(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library,
                              GDExtensionInitialization* initialization);

static GDExtensionInterfaceGetProcAddress find_function;

static GDExtensionBool enter_sample(GDExtensionInterfaceGetProcAddress get_proc_address,
                                    GDExtensionClassLibraryPtr library, GDExtensionInitialization* initialization) {
    find_function = get_proc_address;
    return c_sample_init(get_proc_address, library, initialization);
}

static GDExtensionBool refuse_to_enter(GDExtensionInterfaceGetProcAddress get_proc_address,
                                       GDExtensionClassLibraryPtr library, GDExtensionInitialization* initialization) {
    enter_sample(get_proc_address, library, initialization);
    return false;
}

static bool start_with(FakeGodotOptions options) { return fake_godot_start((FakeGodotEntry)enter_sample, &options); }
static bool start(void) { return fake_godot_start((FakeGodotEntry)enter_sample, nullptr); }
static bool failures_hold(const char* text) { return strstr(fake_godot_failures(), text) != nullptr; }

static GDExtensionObjectPtr make_object(const char* class_name) {
    StringName name = make_name(class_name);
    GDExtensionObjectPtr object = godot.classdb_construct_object(&name);
    destroy_name(&name);
    return object;
}

static void print_error(const char* text) {
    ((GDExtensionInterfacePrintError)find_function("print_error"))(text, "test", __FILE__, __LINE__, false);
}

static bool is_alive(GDObjectInstanceID id) {
    return ((GDExtensionInterfaceObjectGetInstanceFromId)find_function("object_get_instance_from_id"))(id) != nullptr;
}

static bool frames_pass_only_when_stepped(void) {
    REQUIRE(start());
    GDExtensionObjectPtr enemy = make_object("Enemy");
    const GDObjectInstanceID id =
        ((GDExtensionInterfaceObjectGetInstanceId)find_function("object_get_instance_id"))(enemy);
    node_queue_free(enemy);
    REQUIRE(fake_godot_step_frames(0) && is_alive(id));
    REQUIRE(fake_godot_step_frames(1) && !is_alive(id));
    REQUIRE(fake_godot_finish() && *fake_godot_failures() == '\0');
    return true;
}

static bool press_only_block(void* calls, const void* const* arguments, size_t count, void* result) {
    *(size_t*)calls += 1;
    StringName action;
    godot.get_variant_to_type_constructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(&action, (void*)arguments[0]);
    GDExtensionBool is_block = count == 2 && name_equals(&action, "block");
    destroy_name(&action);
    godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_BOOL)(result, &is_block);
    return is_block;
}

static bool stubs_answer_or_leave_it_to_the_engine(void) {
    size_t calls = 0;
    REQUIRE(start());
    REQUIRE(fake_godot_stub("Input.is_action_pressed", press_only_block, &calls));
    REQUIRE(input_is_action_pressed("block"));
    REQUIRE(fake_godot_expect_error("\"no_such_action\""));
    REQUIRE(!input_is_action_pressed("no_such_action") && calls == 2);
    REQUIRE(fake_godot_stub_value("Input.is_action_pressed", "true"));
    REQUIRE(input_is_action_pressed("no_such_action") && calls == 2);
    REQUIRE(fake_godot_finish());
    return true;
}

static bool errors_fail_unless_taken(void) {
    REQUIRE(start());
    print_error("first");
    print_error("second");
    const char* taken = fake_godot_take_error();
    REQUIRE(taken && strcmp(taken, "first") == 0);
    REQUIRE(!fake_godot_finish() && failures_hold("second") && !failures_hold("first"));
    return true;
}

static bool findings_can_be_read(void) {
    REQUIRE(start());
    void* block = godot.mem_alloc(8);
    godot.mem_free(block);
    godot.mem_free(block);
    const FakeGodotFinding* finding = fake_godot_take_finding();
    while (finding && finding->is_note) finding = fake_godot_take_finding();
    REQUIRE(finding && strcmp(finding->rule, "memory/double-free") == 0);
    REQUIRE(strstr(finding->location, "c_api_test.c") && *finding->message != '\0');
    REQUIRE(!fake_godot_take_finding() && !fake_godot_take_error());
    REQUIRE(fake_godot_finish());
    return true;
}

static bool leaks_fail_unless_expected(void) {
    REQUIRE(start() && make_object("Timer"));
    REQUIRE(!fake_godot_finish() && failures_hold("leak/object") && failures_hold("Timer"));
    REQUIRE(start() && make_object("Node") && fake_godot_expect_finding("leak/object"));
    REQUIRE(fake_godot_finish());
    REQUIRE(start() && fake_godot_expect_finding("leak/object"));
    REQUIRE(!fake_godot_finish() && failures_hold("there was none"));
    return true;
}

static bool options_choose_the_engine(void) {
    REQUIRE(start_with((FakeGodotOptions){.version = "4.2.1", .build = "release"}));
    GDExtensionGodotVersion version;
    ((GDExtensionInterfaceGetGodotVersion)find_function("get_godot_version"))(&version);
    REQUIRE(version.minor == 2 && version.patch == 1);
    REQUIRE(fake_godot_finish());
    return true;
}

static bool a_failed_start_says_why_and_leaves_no_test(void) {
    REQUIRE(!start_with((FakeGodotOptions){.version = "3.5"}) && failures_hold("3.5"));
    REQUIRE(!start_with((FakeGodotOptions){.build = "fast"}) && failures_hold("editor, debug or release"));
    REQUIRE(!start_with((FakeGodotOptions){.build = "debug", .editor_hint = true}) && failures_hold("editor hint"));
    REQUIRE(!start_with((FakeGodotOptions){.project = "no such folder"}) && failures_hold("no such folder"));
    REQUIRE(!fake_godot_start(nullptr, nullptr) && failures_hold("entry function is null"));
    REQUIRE(!fake_godot_start((FakeGodotEntry)refuse_to_enter, nullptr) && failures_hold("load/entry-failed"));
    REQUIRE(!fake_godot_step_frames(1) && !fake_godot_finish() && failures_hold("No test is running"));
    REQUIRE(start() && fake_godot_finish());
    return true;
}

static bool a_refused_call_fails_the_test(void) {
    REQUIRE(start());
    REQUIRE(!start() && failures_hold("running already"));
    REQUIRE(!fake_godot_stub_value("OS.get_nmae", "\"Haiku\"") && failures_hold("get_name"));
    REQUIRE(!fake_godot_stub_value("OS.get_name", "7") && failures_hold("returns String"));
    REQUIRE(!fake_godot_stub_value("OS.get_name", "Vector2(") && failures_hold("Vector2("));
    REQUIRE(!fake_godot_stub("OS.get_name", nullptr, nullptr) && failures_hold("stub is null"));
    REQUIRE(!fake_godot_expect_finding("leak/objects") && failures_hold("There is no rule"));
    REQUIRE(!fake_godot_step_frames(-1) && failures_hold("-1 frames"));
    REQUIRE(!fake_godot_finish());
    return true;
}

static bool end_as_told(void* ending) {
    if (!start()) return false;
    if (strcmp(ending, "pass") != 0) print_error("what came before");
    if (strcmp(ending, "crash") == 0) abort();
    if (strcmp(ending, "exit") == 0) exit(0);
    return strcmp(ending, "forget to finish") == 0 || fake_godot_finish();
}

static bool isolation_survives_each_ending(void) {
    REQUIRE(!fake_godot_isolate(end_as_told, "fail") && failures_hold("what came before"));
    REQUIRE(!fake_godot_isolate(end_as_told, "crash") && failures_hold("SIGABRT") && failures_hold("what came before"));
    REQUIRE(!fake_godot_isolate(end_as_told, "exit") && failures_hold("process/early-exit"));
    REQUIRE(!fake_godot_isolate(end_as_told, "forget to finish") && failures_hold("what came before"));
    REQUIRE(fake_godot_isolate(end_as_told, "pass") && *fake_godot_failures() == '\0');
    return true;
}

int main(void) {
    const bool have_passed = frames_pass_only_when_stepped() && stubs_answer_or_leave_it_to_the_engine() &&
                             errors_fail_unless_taken() && findings_can_be_read() && leaks_fail_unless_expected() &&
                             options_choose_the_engine() && a_failed_start_says_why_and_leaves_no_test() &&
                             a_refused_call_fails_the_test() && isolation_survives_each_ending();
    return have_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
