#pragma once

#include "host/objects/ref_counted.hpp"
#include "host/values/serialization/config_document.hpp"

namespace fake_godot::host {

class ConfigFile : public RefCounted {
public:
    static const ClassModel model;

    ConfigDocument document;
};

}  // namespace fake_godot::host
