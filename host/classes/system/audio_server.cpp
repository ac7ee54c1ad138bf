// The buses, and the answers of the engine's dummy driver. Nothing is mixed.

#include <algorithm>

#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/resource_uid.hpp"
#include "host/classes/system/decibels.hpp"
#include "host/classes/system/models.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/world.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

struct AudioBus {
    void set(const String& field, const Variant& value) {
        if (field == "name") name = value.as<String>();
        if (field == "send") send = value.as<StringName>();
        if (field == "volume_db") volume_db = static_cast<float>(value.as<double>());
        if (field == "mute") is_muted = value.as<bool>();
        if (field == "solo") is_solo = value.as<bool>();
        if (field == "bypass_fx") bypasses_effects = value.as<bool>();
    }

    String name;
    StringName send = {};
    float volume_db = 0;
    bool is_muted = false;
    bool is_solo = false;
    bool bypasses_effects = false;
};

class AudioSingleton : public Object {
public:
    static constexpr int max_buses = 256;

    // Reads the project's bus layout as plain text, since its effects play no part.
    AudioSingleton() {
        const auto path = singleton<ProjectSettings>().setting("audio/buses/default_bus_layout").as<String>();
        const String file = path.view().starts_with(U"uid://") ? find_path_of_uid(path) : path;
        const auto no_resource = [](const auto& /*reference*/, auto& /*message*/) { return Variant(); };
        TextReader reader(TextSource::of_file(file_system::read(file).value_or("")),
                          {.section_tags = false, .resolve = no_resource});
        while (const std::optional<TextStatement> statement = reader.next()) {
            const PackedStringArray parts = split(statement->name, U"/");
            const int64_t index = parts.size() == 3 && parts[0] == "bus" ? to_int(parts[1]) : -1;
            if (index < 0 || index >= max_buses) continue;
            if (index >= count()) buses_.resize(index + 1);
            buses_[index].set(parts[2], statement->value);
        }
    }

    AudioBus* bus(int index) { return check_index("p_bus", index, count()) ? &buses_[index] : nullptr; }
    int count() const { return static_cast<int>(buses_.size()); }

    int index_of(const StringName& name) const {
        const auto found = std::ranges::find_if(buses_, [&](const AudioBus& bus) { return bus.name == name.text(); });
        return found == buses_.end() ? -1 : static_cast<int>(found - buses_.begin());
    }

    void add(int position) {
        const int index = position < 0 || position >= count() ? count() : std::max(position, 1);
        buses_.insert(buses_.begin() + index, {unused_name("New Bus")});
        emit("bus_layout_changed"_name);
    }

    void remove(int index) {
        if (!bus(index)) return;
        if (index == 0) return engine_error("Condition \"p_index == 0\" is true.");
        buses_.erase(buses_.begin() + index);
        emit("bus_layout_changed"_name);
    }

    void set_count(int wanted) {
        if (!check_index("p_count - 1", wanted - int64_t{1}, max_buses - 1)) return;
        while (count() < wanted) buses_.push_back({unused_name("New Bus"), "Master"_name});
        buses_.resize(wanted);
        emit("bus_layout_changed"_name);
    }

    void rename(int index, const String& name) {
        if (!bus(index) || index == 0 || buses_[index].name == name) return;
        const StringName old_name = std::exchange(buses_[index].name, unused_name(name));
        emit("bus_renamed"_name, index, old_name, StringName(buses_[index].name));
    }

private:
    String unused_name(const String& wanted) const {
        String name = wanted;
        for (int attempt = 2; index_of(name) >= 0; ++attempt) name = concat(wanted, ' ', attempt);
        return name;
    }

    std::vector<AudioBus> buses_{{"Master"}};
};

template <class Value, Value AudioBus::* Field>
Value read_bus(AudioSingleton& self, int index) {
    const AudioBus* bus = self.bus(index);
    return bus ? bus->*Field : Value();
}

template <class Value, Value AudioBus::* Field>
void write_bus(AudioSingleton& self, int index, const Value& value) {
    if (AudioBus* bus = self.bus(index)) bus->*Field = value;
}

double audio_mix_rate(const Object& /*self*/) {
    return singleton<ProjectSettings>().setting("audio/driver/mix_rate").as<double>();
}

constexpr NativeFunction audio_methods[] = {
    method<&AudioSingleton::count>("get_bus_count"),
    method<&AudioSingleton::set_count>("set_bus_count"),
    method<&AudioSingleton::add>("add_bus"),
    method<&AudioSingleton::remove>("remove_bus"),
    method<&AudioSingleton::index_of>("get_bus_index"),
    method<&AudioSingleton::rename>("set_bus_name"),
    method<&read_bus<String, &AudioBus::name>>("get_bus_name"),
    method<&read_bus<StringName, &AudioBus::send>>("get_bus_send"),
    method<&write_bus<StringName, &AudioBus::send>>("set_bus_send"),
    method<&read_bus<float, &AudioBus::volume_db>>("get_bus_volume_db"),
    method<&write_bus<float, &AudioBus::volume_db>>("set_bus_volume_db"),
    method("get_bus_volume_linear",
           [](AudioSingleton& self, int index) {
               return decibels_to_gain(read_bus<float, &AudioBus::volume_db>(self, index));
           }),
    method("set_bus_volume_linear",
           [](AudioSingleton& self, int index, float volume) {
               write_bus<float, &AudioBus::volume_db>(self, index, gain_to_decibels(volume));
           }),
    method<&read_bus<bool, &AudioBus::is_muted>>("is_bus_mute"),
    method<&write_bus<bool, &AudioBus::is_muted>>("set_bus_mute"),
    method<&read_bus<bool, &AudioBus::is_solo>>("is_bus_solo"),
    method<&write_bus<bool, &AudioBus::is_solo>>("set_bus_solo"),
    method<&read_bus<bool, &AudioBus::bypasses_effects>>("is_bus_bypassing_effects"),
    method<&write_bus<bool, &AudioBus::bypasses_effects>>("set_bus_bypass_effects"),
    method<&audio_mix_rate>("get_mix_rate"),
    method<&audio_mix_rate>("get_input_mix_rate"),
    fixed_answer<0>("get_speaker_mode"),
    empty_answer<double>("get_output_latency"),
    fixed_text<"Dummy">("get_driver_name"),
    fixed_text<"Default">("get_output_device"),
    fixed_text<"Default">("get_input_device"),
    method("get_output_device_list", [](const Object& /*self*/) { return PackedStringArray{"Default"}; }),
    method("get_input_device_list", [](const Object& /*self*/) { return PackedStringArray{"Default"}; }),
};

constexpr std::string_view audio_sinks[] = {
    "lock", "unlock", "*_bus_effect*", "set_*_device", "set_enable_tagging_*", "register_stream_as_sample"};

}  // namespace

constinit const ClassModel audio_server_model =
    model_of<AudioSingleton, Object, audio_methods>("AudioServer", audio_sinks);

}  // namespace fake_godot::host
