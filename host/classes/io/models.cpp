#include "host/classes/models.hpp"

#include "host/classes/io/config_file.hpp"
#include "host/classes/io/dir_access.hpp"
#include "host/classes/io/file_access.hpp"
#include "host/classes/io/hashing_context.hpp"
#include "host/classes/io/json_resource.hpp"
#include "host/classes/io/marshalls.hpp"
#include "host/classes/io/regex.hpp"
#include "host/classes/io/stream_peer.hpp"
#include "host/classes/io/xml_parser.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> io_models() {
    static constexpr const ClassModel* models[] = {
        &ConfigFile::model,
        &DirAccess::model,
        &FileAccess::model,
        &HashingContext::model,
        &JSON::model,
        &Marshalls::model,
        &RegEx::model,
        &RegExMatch::model,
        &StreamPeer::model,
        &StreamPeerBuffer::model,
        &StreamPeerExtension::model,
        &XMLParser::model,
    };
    return models;
}

}  // namespace fake_godot::host
