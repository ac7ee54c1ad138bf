#include <gtest/gtest.h>

#include <set>

#include "host/api/retired_methods.hpp"
#include "host/api/signature_hash.hpp"
#include "host/platform/concat.hpp"
#include "tests/host/api/api_test_support.hpp"

namespace fake_godot::host::api {
namespace {

std::string types_of(const Function* function) {
    if (!function) return "null";
    std::string text = concat(function->result->spelling, '(');
    for (const Argument& argument : function->arguments)
        text += concat(text.ends_with('(') ? "" : ", ", argument.type->spelling);
    return text + ')';
}

// Walks up the ancestors, as the engine does.
const Function* resolve(std::string_view owner, std::string_view name, uint32_t hash) {
    const ExtensionApi& api = *profile().api;
    if (const Builtin* builtin = api.builtins.find(owner)) {
        const Function* method = builtin->methods.find(name);
        return method ? signature_for_hash(*builtin, *method, hash) : nullptr;
    }
    for (const Class* type = api.classes.find(owner); type; type = api.classes.find(type->parent)) {
        const Function* method = type->methods.find(name);
        if (const Function* signature = method ? signature_for_hash(*type, *method, hash) : nullptr) return signature;
    }
    return nullptr;
}

// The dump's word on the same question.
bool is_listed(const ExtensionApi& api, std::string_view owner, std::string_view name, uint32_t hash) {
    const Class* type = api.classes.find(owner);
    const Builtin* builtin = type ? nullptr : api.builtins.find(owner);
    if (!type && !builtin) return false;
    const Function* method = (type ? type->methods : builtin->methods).find(name);
    if (method && (method->hash == hash || has_compatibility_hash(*method, hash))) return true;
    return type && is_listed(api, type->parent, name, hash);
}

template <class Visit>
void for_each_bound_method(const ExtensionApi& api, Visit visit) {
    const auto visit_all = [&](const auto& types) {
        for (const auto& type : types) {
            for (const Function& method : type.methods) {
                if (!method.is_virtual) visit(type.name.view(), method);
            }
        }
    };
    visit_all(api.classes);
    visit_all(api.builtins);
}

uint32_t hash_in(const char* series, const char* owner, const char* name) {
    return hash_of(*profile_for(series).api->classes.find(owner)->methods.find(name));
}

class HashesOnVersion : public testing::TestWithParam<const char*> {
    Simulating simulating_{profile_for(GetParam())};
};

TEST_P(HashesOnVersion, OfThisAndEarlierVersionsResolveAsTheDumpSays) {
    size_t resolved = 0;
    for (const ExtensionApi* older : embedded_apis()) {
        if (older->version > profile().api->version) break;
        for_each_bound_method(*older, [&](std::string_view owner, const Function& method) {
            const Function* signature = resolve(owner, method.name, method.hash);
            const bool must_resolve =
                older == profile().api || is_listed(*profile().api, owner, method.name, method.hash);
            ASSERT_EQ(signature != nullptr, must_resolve) << concat(owner, '.', method.name, " of ", older->version);
            if (!signature) return;
            ++resolved;
            ASSERT_EQ(signature->arguments.size(), method.arguments.size()) << concat(owner, '.', method.name);
            EXPECT_EQ(signature->result->variant_type, method.result->variant_type) << concat(owner, '.', method.name);
            for (size_t index = 0; index < method.arguments.size(); ++index) {
                EXPECT_EQ(signature->arguments[index].type->variant_type, method.arguments[index].type->variant_type)
                    << concat(owner, '.', method.name);
            }
        });
    }
    EXPECT_GT(resolved, 12000 * profile().version.minor);
}

TEST_P(HashesOnVersion, OfVirtualsAreComputedAsTheEngineDoes) {
    for (const Class& type : profile().api->classes) {
        for (const Function& method : type.methods) {
            if (!method.is_virtual) continue;
            EXPECT_EQ(signature_hash(method, SignatureShape::of(method)), hash_of(method))
                << concat(type.name, '.', method.name);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Godot, HashesOnVersion, testing::ValuesIn(every_series),
                         [](const auto& info) { return concat("4_", info.param + 2); });

TEST(Hashes, KeepTheirOldSignatures) {
    const Simulating simulating(profile_for("4.7"));
    EXPECT_EQ(types_of(resolve("Node", "is_class", hash_in("4.6", "Object", "is_class"))), "bool(String)");
    EXPECT_EQ(types_of(resolve("Node", "is_class", hash_in("4.7", "Object", "is_class"))), "bool(StringName)");
    EXPECT_EQ(types_of(resolve("StreamPeerSocket", "get_status", hash_in("4.5", "StreamPeerTCP", "get_status"))),
              "enum::StreamPeerTCP.Status()");
    EXPECT_EQ(types_of(resolve("OpenXRExtensionWrapper", "_get_requested_extensions",
                               hash_in("4.5", "OpenXRExtensionWrapper", "_get_requested_extensions"))),
              "Dictionary()");
    EXPECT_EQ(hash_in("4.1", "Node", "_process"), hash_in("4.4", "Node", "_process"));
}

TEST(Hashes, OfNoReleaseHaveDerivedSignatures) {
    const Simulating simulating(profile_for("4.7"));
    EXPECT_EQ(types_of(resolve("FileAccess", "store_half", 373806689)), "(float)");
    EXPECT_EQ(types_of(resolve("PopupMenu", "add_shortcut", 1642193386)), "(Shortcut, int, bool)");
    EXPECT_EQ(types_of(resolve("ZIPReader", "file_exists", 1676256)), "bool(String, bool)");
}

TEST(Hashes, OfRetiredMethodsResolveWhereTheEngineKeepsThem) {
    const auto retired_in = [](Profile engine, const char* owner) {
        const Simulating simulating(engine);
        return find_retired_method(*engine.api->classes.find(owner), "get_rpc_config",
                                   hash_in("4.4", "Node", "get_rpc_config"));
    };
    Profile lean = profile_for("4.5");
    lean.has_deprecated = false;
    const auto retired = retired_in(profile_for("4.5"), "Node2D").value_or(RetiredMethod{});
    EXPECT_EQ(types_of(retired.signature), "Variant()");
    EXPECT_EQ(retired.successor, "get_node_rpc_config");
    EXPECT_FALSE(retired_in(profile_for("4.3"), "Node"));
    EXPECT_FALSE(retired_in(profile_for("4.5"), "Resource"));
    EXPECT_FALSE(retired_in(lean, "Node"));
}

// Bindings that load every method at start-up depend on this. A new release that fails here has retired a method.
TEST(Hashes, AreLostOnlyByClassesKnownToHaveBrokenCompatibility) {
    std::set<std::string_view> losers;
    const Simulating simulating(default_profile());
    for (const ExtensionApi* older : embedded_apis()) {
        for_each_bound_method(*older, [&](std::string_view owner, const Function& method) {
            if (resolve(owner, method.name, method.hash)) return;
            const Class* type = profile().api->classes.find(owner);
            if (!type || !find_retired_method(*type, method.name, method.hash)) losers.insert(owner);
        });
    }
    EXPECT_EQ(losers,
              (std::set<std::string_view>{"GDScriptNativeClass", "GraphEdit", "GraphNode", "NavigationRegion2D"}));
}

TEST(Hashes, FromTheFutureAreNull) {
    const Simulating simulating(profile_for("4.6"));
    EXPECT_EQ(resolve("Object", "is_class", hash_in("4.7", "Object", "is_class")), nullptr);
    EXPECT_EQ(resolve("Object", "is_class", 0), nullptr);
}

TEST(Hashes, ThatAreOldAreNullWithoutDeprecatedCode) {
    Profile lean = profile_for("4.7");
    lean.has_deprecated = false;
    const Simulating simulating(lean);
    EXPECT_EQ(resolve("Object", "is_class", hash_in("4.6", "Object", "is_class")), nullptr);
    EXPECT_NE(resolve("Object", "is_class", hash_in("4.7", "Object", "is_class")), nullptr);
}

}  // namespace
}  // namespace fake_godot::host::api
