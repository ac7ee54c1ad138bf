#include "host/api/model/class_levels.hpp"

#include <algorithm>

namespace fake_godot::host::api {
namespace {

// A star stands for any text. A class that has moved between versions has the earliest of its levels.
// clang-format off
constexpr std::string_view core_class_patterns[] = {
    // Objects and scripts.
    "Object", "RefCounted", "WeakRef", "MainLoop", "ClassDB", "GDExtension*", "GodotInstance", "Engine*", "OS", "Time",
    "Performance", "ProjectSettings", "Logger", "Expression", "UndoRedo", "Script", "ScriptBacktrace",
    "ScriptExtension", "ScriptLanguage*", "Thread", "Mutex", "Semaphore", "WorkerThreadPool",
    // Resources and files.
    "Resource", "ResourceFormat*", "ResourceImporter", "ResourceLoader", "ResourceSaver", "ResourceUID",
    "MissingResource", "Image", "ImageFormatLoader*", "Translation*", "OptimizedTranslation", "FileAccess", "DirAccess",
    "ConfigFile", "JSON", "XMLParser", "PCKPacker", "PackedDataContainer*", "Marshalls", "EncodedObjectAsID",
    // Input and mathematics.
    "Input*", "Shortcut", "AStar*", "Geometry2D", "Geometry3D", "TriangleMesh", "RandomNumberGenerator", "FuzzySearch*",
    // Networks and cryptography.
    "IP", "HTTPClient", "StreamPeer*", "PacketPeer*", "SocketServer", "TCPServer", "UDPServer", "UDSServer",
    "DTLSServer", "WebSocket*", "MultiplayerPeer", "Crypto*", "AESContext", "HashingContext", "HMACContext",
    "TLSOptions", "X509Certificate",
    // OpenXR starts before the servers do.
    "OpenXRExtensionWrapper*", "OpenXRAPIExtension", "OpenXRInteractionProfileMetadata", "OpenXRFuture*",
    "OpenXRFrameSynthesisExtension", "OpenXRRenderModelExtension", "OpenXRAndroidThreadSettingsExtension"};

constexpr std::string_view server_class_patterns[] = {
    "*Server", "*ServerManager", "TextServer*", "NativeMenu", "CameraFeed", "MovieWriter", "GDScript",
    "Render*", "RD*", "*CacheRD", "ShaderIncludeDB",
    "AudioEffect*", "AudioBusLayout", "AudioSample*", "AudioStream", "AudioStreamGenerator*", "AudioStreamMicrophone",
    "AudioStreamRandomizer", "AudioStreamPlayback", "AudioStreamPlaybackResampled",
    "PhysicsServer*", "PhysicsDirect*", "Physics*QueryParameters*", "PhysicsTestMotion*",
    "NavigationServer*", "NavigationPathQuery*", "NavigationMeshGenerator",
    "XRInterface*", "XR*Tracker", "XRPose", "XRVRS"};

// Some dumps call these core by mistake.
constexpr std::string_view editor_class_patterns[] = {
    "OpenXR*Editor*", "GDScriptEditor*", "ResourceImporterMP3", "ResourceImporterOggVorbis"};
// clang-format on

bool matches_class_pattern(std::string_view name, std::string_view pattern) {
    const size_t star = pattern.find('*');
    if (star == std::string_view::npos) return name == pattern;
    if (!name.starts_with(pattern.substr(0, star))) return false;
    for (size_t rest = star; rest <= name.size(); ++rest) {
        if (matches_class_pattern(name.substr(rest), pattern.substr(star + 1))) return true;
    }
    return false;
}

bool matches_any_class_pattern(std::string_view name, std::span<const std::string_view> patterns) {
    return std::ranges::any_of(patterns, [&](auto pattern) { return matches_class_pattern(name, pattern); });
}

}  // namespace

ClassLevel registration_level(std::string_view class_name, bool is_editor) {
    if (is_editor || matches_any_class_pattern(class_name, editor_class_patterns)) return ClassLevel::editor;
    if (matches_any_class_pattern(class_name, core_class_patterns)) return ClassLevel::core;
    if (matches_any_class_pattern(class_name, server_class_patterns)) return ClassLevel::servers;
    return ClassLevel::scene;
}

}  // namespace fake_godot::host::api
