#include <cstdio>
#include <fstream>

#include "host/api/interface_api.hpp"
#include "host/interface/closure.hpp"
#include "host/interface/interception.hpp"
#include "host/interface/record/record.hpp"
#include "host/interface/stub.hpp"
#include "tests/support/interface_calls.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

class GateTest : public ValueTest {
protected:
    static std::vector<std::string> take_messages() {
        std::vector<std::string> messages;
        for (const Finding& finding : take_findings()) messages.push_back(finding.rule + ": " + finding.message);
        return messages;
    }

    size_t count_served() {
        size_t served = 0;
        for (const auto& function : api::embedded_interface().functions)
            served += get_proc_address(function.name.c_str()) ? 1 : 0;
        EXPECT_EQ(take_errors().size(), api::embedded_interface().functions.size() - served);
        return served;
    }
};

TEST_F(GateTest, EachVersionServesItsOwnFunctions) {
    const std::pair<const char*, size_t> totals[] = {{"4.1", 136}, {"4.2", 149}, {"4.3", 163}, {"4.4", 168},
                                                     {"4.5", 173}, {"4.6", 176}, {"4.7", 179}};
    for (const auto& [version, total] : totals) {
        for (const bool observed : {false, true}) {
            restart(version);
            configure_gate({.observed = observed});
            EXPECT_EQ(count_served(), total) << version;
        }
    }
}

TEST_F(GateTest, TellsItsVersion) {
    restart("4.5.1");
    GDExtensionGodotVersion2 version;
    GDE(get_godot_version2)(&version);
    EXPECT_EQ(version.hex, 0x040501);
    EXPECT_STREQ(version.string, "Godot Engine v4.5.1.stable.official");
}

TEST_F(GateTest, RefusalsAreFindingsOnlyOnceTheLoadFails) {
    restart("4.2");
    hide_function("mem_free");
    for (const char* name : {"classdb_register_extension_class3", "mem_free", "variant_destory"})
        EXPECT_EQ(get_proc_address(name), nullptr);
    EXPECT_THAT(take_errors(), testing::Each(HasSubstr("Attempt to get non-existent interface function")));
    EXPECT_THAT(take_messages(), IsEmpty());

    EXPECT_TRUE(report_refused_functions("game", "game.gdextension:3 promises compatibility_minimum = \"4.2\""));
    EXPECT_THAT(
        take_messages(),
        ElementsAre("load/function-too-new: The entry point of game asked for classdb_register_extension_class3, which "
                    "arrived in 4.3, but game.gdextension:3 promises compatibility_minimum = \"4.2\".",
                    HasSubstr("mem_free, which the test has hidden."), HasSubstr("Did you mean variant_destroy")));
    EXPECT_FALSE(report_refused_functions("game"));
}

TEST_F(GateTest, AnEngineWithoutDeprecatedFunctionsNamesTheSuccessor) {
    Profile lean = profile();
    lean.has_deprecated = false;
    simulate(lean);
    EXPECT_EQ(get_proc_address("mem_alloc"), nullptr);
    take_errors();
    report_refused_functions("game");
    EXPECT_THAT(take_messages(), ElementsAre(HasSubstr("built without. Its successor is mem_alloc2.")));
}

TEST_F(GateTest, DeprecationIsNotedOnlyWhenCalledInAVersionThatHasIt) {
    const auto allocate = GDE(mem_alloc);
    const auto release = GDE(mem_free2);
    EXPECT_THAT(take_messages(), IsEmpty());
    for (int round = 0; round < 2; ++round) release(allocate(1), false);
    EXPECT_THAT(take_messages(), ElementsAre("interface/deprecated-function: mem_alloc is deprecated since 4.6. Its "
                                             "successor is mem_alloc2, from 4.6 on."));
    restart("4.5");
    GDE(mem_free)(GDE(mem_alloc)(1));
}

TEST_F(GateTest, PrintsTheMessageOrElseTheDescription) {
    GDE(print_error_with_message)("Condition is true.", "No target.", "aim", "turret.cpp", 3, false);
    GDE(print_script_error_with_message)("Condition is true.", "", nullptr, nullptr, 0, false);
    GDE(print_warning)("Careful.", "aim", "turret.cpp", 4, false);
    EXPECT_THAT(take_errors(), ElementsAre("No target.", "Condition is true."));
    EXPECT_THAT(take_warnings(), ElementsAre("Careful."));
}

TEST_F(GateTest, AnInterceptorWorksOnACachedPointerAndEndsWithTheHost) {
    configure_gate({.observed = true});
    const auto hash = GDE(variant_hash);
    const Variant value = 5;
    const GDExtensionInt real = hash(&value);
    intercept_function("variant_hash", [&](const InterceptedCall& call) {
        EXPECT_EQ(argument_at<const void*>(call.arguments(), 0), &value);
        call.call_through();
        ++*static_cast<GDExtensionInt*>(call.result());
    });
    EXPECT_EQ(hash(&value), real + 1);
    restart("4.7");
    EXPECT_EQ(hash(&value), real);
}

TEST_F(GateTest, UtilitiesAreInterceptedByNameWithTheirValues) {
    configure_gate({.observed = true});
    const auto power = utility_pointer("pow");
    intercept_utility(
        "pow", [](Arguments arguments, const auto& real) { return real(ArgumentList(*arguments[1], *arguments[0])); });
    const double numbers[] = {2, 3};
    const void* arguments[] = {&numbers[0], &numbers[1]};
    double result = 0;
    power(&result, arguments, 2);
    EXPECT_EQ(result, 9);
    intercept_utility("pow", nullptr);
    power(&result, arguments, 2);
    EXPECT_EQ(result, 8);
}

TEST_F(GateTest, MocksThatCannotWorkAreRefused) {
    EXPECT_THAT([] { intercept_function("mem_alloc", [](const InterceptedCall&) {}); },
                ThrowsMessage<std::logic_error>(HasSubstr("does not observe")));
    EXPECT_THAT([] { hide_function("mem_aloc"); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("Did you mean mem_alloc")));
    EXPECT_THAT([] { intercept_utility("randff", nullptr); }, ThrowsMessage<std::invalid_argument>(HasSubstr("randf")));
}

TEST_F(GateTest, AFunctionFromAUsersFileIsRecordedMockedAndOtherwiseUnsupported) {
    const std::string path = testing::TempDir() + "forked_interface.json";
    std::ofstream(path) << R"({"format_version": 1, "types": [
        {"name": "Span", "kind": "struct", "members": [{"name": "from", "type": "double"}, {"name": "to", "type": "int32_t"}]}],
      "interface": [{"name": "span_scale", "since": "4.9", "description": [], "return_value": {"type": "Span"}, "arguments": [
        {"name": "p_span", "type": "Span"}, {"name": "p_factor", "type": "float"}, {"name": "p_unit", "type": "const char*"}]}]})";
    configure_gate({.interface = &api::load_interface_api(path)});
    std::remove(path.c_str());
    start_record();
    struct Span {
        double from;
        int32_t to;
    };
    const auto scale = reinterpret_cast<Span (*)(Span, float, const char*)>(get_proc_address("span_scale"));
    ASSERT_NE(scale, nullptr);
    scale({1, 2}, 1.5, "m");
    EXPECT_THAT(take_messages(), ElementsAre("host/unsupported: fake-godot has no behaviour for span_scale."));
    EXPECT_THAT(last_calls(1), ElementsAre("span_scale(<struct>, 1.5, \"m\") -> <struct>"));

    intercept_function("span_scale", [](const InterceptedCall& call) {
        const auto span = argument_at<Span>(call.arguments(), 0);
        *static_cast<Span*>(call.result()) = {span.from * argument_at<float>(call.arguments(), 1), span.to};
    });
    const Span scaled = scale({2, 7}, 1.5, "m");
    EXPECT_EQ(scaled.from, 3);
    EXPECT_EQ(scaled.to, 7);
}

// Calls a closure with the numbers, and a plain function from the same place.
template <uint64_t... Numbers>
class ClosureTrial {
public:
    static void expect_true_to_a_plain_function(const char* signature_of) {
        static Closure closure;
        closure.make<see_closure_call>(*require_interface_function(signature_of).signature);
        volatile Function function = see_plain_call;
        const Seen expected = call_from_one_place(&function);
        function = reinterpret_cast<Function>(closure.code());
        EXPECT_EQ(call_from_one_place(&function), expected) << signature_of;
    }

private:
    using Function = void (*)(decltype(Numbers)...);
    using Seen = std::pair<CallSite, std::vector<uint64_t>>;

    static void see_plain_call(decltype(Numbers)... words) { seen = {__builtin_return_address(0), {words...}}; }
    static void see_closure_call(Closure& /*closure*/, ClosureCall call) {
        seen = {call.caller, {call.words, call.words + sizeof...(Numbers)}};
    }
    [[gnu::noinline]] static Seen call_from_one_place(const volatile Function* function) {
        (*function)(Numbers...);
        return std::exchange(seen, {});
    }

    static inline Seen seen;
};

TEST_F(GateTest, AClosureKnowsItsCallerAndArgumentsAsAPlainFunctionDoes) {
    ClosureTrial<1>::expect_true_to_a_plain_function("variant_destroy");
    ClosureTrial<1, 2, 3, 4, 5, 6>::expect_true_to_a_plain_function("variant_call");
    ClosureTrial<1, 2, 3, 4, 5, 6, 7>::expect_true_to_a_plain_function("dictionary_set_typed");
}

TEST_F(GateTest, APointerThatWasCachedInOneHostWorksInTheNext) {
    const auto divide =
        GDE(variant_get_ptr_operator_evaluator)(GDEXTENSION_VARIANT_OP_DIVIDE, GDE_TYPE(INT), GDE_TYPE(INT));
    restart("4.4");
    const int64_t operands[] = {6, 3};
    int64_t quotient = 0;
    divide(&operands[0], &operands[1], &quotient);
    EXPECT_EQ(quotient, 2);
}

TEST_F(GateTest, ADestroyedInputIsReportedAndAnEmptyValueStandsIn) {
    for (const bool records : {false, true}) {
        restart("4.7");
        records ? start_record() : configure_gate({.observed = true});
        String path = "res://a";
        void* destroyed = nullptr;
        new (&destroyed) String("res://b");
        void* copy = destroyed;
        GDE(variant_get_ptr_destructor)(GDE_TYPE(STRING))(&copy);
        const void* arguments[] = {&destroyed};
        bool begins = false;
        builtin_method_pointer(GDE_TYPE(STRING), "begins_with")(&path, arguments, &begins, 1);
        EXPECT_TRUE(begins);
        EXPECT_EQ(arguments[0], &destroyed);
        EXPECT_THAT(take_messages(), ElementsAre(HasSubstr("String.begins_with, an argument is no live String")));
        if (records) {
            EXPECT_THAT(last_calls(1), ElementsAre(HasSubstr("begins_with(<invalid>)")));
        }
    }
}

TEST_F(GateTest, NewMemoryHoldsAPatternWhileCallsAreRecorded) {
    start_record();
    auto* bytes = static_cast<char*>(GDE(mem_alloc2)(2, false));
    bytes[0] = 'a';
    bytes = static_cast<char*>(GDE(mem_realloc2)(bytes, 2000, false));
    EXPECT_EQ(std::string(bytes, 2000), 'a' + std::string(1999, '\xCD'));
    GDE(mem_free2)(bytes, false);
}

TEST_F(GateTest, TheOldAddressOfALargeBlockThatMovedIsKnownAsFreed) {
    void* before = GDE(mem_alloc2)(5000, false);
    GDE(mem_free2)(GDE(mem_realloc2)(before, 9000, false), false);
    GDE(mem_free2)(before, false);
    EXPECT_THAT(take_messages(), ElementsAre(testing::StartsWith("memory/double-free")));
}

}  // namespace
}  // namespace fake_godot::host
