// Remote calls as an engine without a network peer makes them: it is the server, and there is nobody else.
#pragma once

#include "host/classes/scene/node.hpp"
#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

inline constexpr int own_peer_id = 1;

void configure_rpc(Node& node, const StringName& method, const Variant& configuration);
Variant rpc_configuration(const Node& node);
// The arguments start with the method's name, or with the peer and then the name.
Error call_rpc_on_all(Node& node, Arguments arguments, CallError& error);
Error call_rpc_on_peer(Node& node, Arguments arguments, CallError& error);

Ref<RefCounted> multiplayer_of(SceneTree& tree);
int multiplayer_authority(const Node& node);
void set_multiplayer_authority(Node& node, int peer, bool recursive);

}  // namespace fake_godot::host
