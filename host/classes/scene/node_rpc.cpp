#include "host/classes/scene/node_rpc.hpp"

#include "host/classes/scene/everyday_models.hpp"
#include "host/classes/scene/node_relations.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"

namespace fake_godot::host {
namespace {

thread_local int rpc_sender = 0;

// An extension's own MultiplayerAPI would answer for itself.
template <class Result>
Result offline_answer(const Object& self, Result answer) {
    if (!self.is_class("SceneMultiplayer"_name)) report_unsupported("MultiplayerAPI", concat("a ", self.class_name()));
    return answer;
}

constexpr NativeFunction multiplayer_methods[] = {
    method("get_unique_id", [](const Object& self) { return offline_answer(self, own_peer_id); }),
    method("is_server", [](const Object& self) { return offline_answer(self, true); }),
    method("has_multiplayer_peer", [](const Object& self) { return offline_answer(self, true); }),
    method("get_remote_sender_id", [](const Object& self) { return offline_answer(self, rpc_sender); }),
    method("get_peers", [](const Object& self) { return offline_answer(self, PackedInt32Array()); }),
};

Error send_rpc(Node& node, int peer, Arguments arguments, size_t name_position, CallError& error) {
    if (arguments.size() <= name_position) {
        error = {CallError::too_few_arguments, 0, static_cast<int32_t>(name_position + 1)};
        return Error::invalid_parameter;
    }
    const Variant& name = *arguments[name_position];
    if (!name.is<StringName>() && !name.is<String>()) {
        error = {CallError::invalid_argument, static_cast<int32_t>(name_position),
                 static_cast<int32_t>(VariantType::StringName)};
        return Error::invalid_parameter;
    }
    if (!require_argument(node.tree(), "tree")) return Error::unconfigured;

    const auto method = name.as<StringName>();
    const Variant configuration = rpc_configuration(node).as<Dictionary>().get(method);
    if (configuration.is_nil()) {
        engine_error("Unable to get the RPC configuration for the function \"", method, "\" at path: \"",
                     node.description(), "\".");
        return Error::invalid_parameter;
    }
    const bool runs_locally = configuration.as<Dictionary>().get("call_local", false).as<bool>();
    if (peer > own_peer_id) {
        engine_error("Attempt to call RPC with unknown peer ID: ", peer, ".");
    } else if (peer == own_peer_id && !runs_locally) {
        engine_error("RPC '", method, "' on yourself is not allowed by selected mode.");
        return Error::invalid_parameter;
    } else if (peer != -own_peer_id && runs_locally) {
        const Arguments rest = arguments.subspan(name_position + 1);
        const Callable callable(node.id(), method);
        CallError local_error;
        const int outer_sender = std::exchange(rpc_sender, own_peer_id);
        node.call(method, rest, local_error);
        rpc_sender = outer_sender;
        if (local_error.failed()) {
            engine_error("rpc() aborted in local call:  - ", call_error_text(callable, rest, local_error), ".");
            return Error::failed;
        }
    }
    return Error::ok;
}

}  // namespace

void configure_rpc(Node& node, const StringName& method, const Variant& configuration) {
    Variant& all = node.make_relations().rpc_config;
    if (all.is_nil()) all = Dictionary();
    if (configuration.is_nil()) {
        all.get<Dictionary>().erase(method);
    } else if (configuration.is<Dictionary>()) {
        all.get<Dictionary>().set(method, configuration);
    } else {
        engine_error("An RPC configuration must be a Dictionary.");
    }
}

Variant rpc_configuration(const Node& node) { return node.relations() ? node.relations()->rpc_config : Variant(); }

Error call_rpc_on_all(Node& node, Arguments arguments, CallError& error) {
    return send_rpc(node, 0, arguments, 0, error);
}

Error call_rpc_on_peer(Node& node, Arguments arguments, CallError& error) {
    if (arguments.size() >= 2 && !arguments[0]->is<int64_t>()) {
        error = {CallError::invalid_argument, 0, static_cast<int32_t>(VariantType::Int)};
        return Error::invalid_parameter;
    }
    return send_rpc(node, arguments.empty() ? 0 : static_cast<int>(arguments[0]->as<int64_t>()), arguments, 1, error);
}

constinit const ClassModel multiplayer_model = stateless_model<RefCounted, multiplayer_methods>("MultiplayerAPI");

Ref<RefCounted> multiplayer_of(SceneTree& tree) {
    if (!tree.multiplayer) tree.multiplayer = object_cast<RefCounted>(instantiate("SceneMultiplayer"_name));
    return tree.multiplayer;
}

int multiplayer_authority(const Node& node) {
    return node.relations() ? node.relations()->multiplayer_authority.value_or(own_peer_id) : own_peer_id;
}

void set_multiplayer_authority(Node& node, int peer, bool recursive) {
    NodeWalk::by_index(node, [&](Node& each) {
        each.make_relations().multiplayer_authority = peer;
        return recursive;
    });
}

}  // namespace fake_godot::host
