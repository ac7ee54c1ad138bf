// How the host implements an engine class. A class without a model is made from its nearest ancestor's.
#pragma once

#include "host/values/native_function.hpp"

namespace fake_godot::host {

class Object;

struct ClassModel {
    std::string_view name;
    const ClassModel* parent = nullptr;  // Of the C++ base class.
    Object* (*create)() = nullptr;
    void (*notify)(Object& self, int what) = nullptr;  // For this class alone; the host walks the chain.
    // Several tables, so that a large class can be split by topic.
    std::span<const std::span<const NativeFunction>> methods = {};
    // Methods with no effect that a headless engine shows. "draw_*" matches by prefix. They return the result type's
    // default, or a fresh RID.
    std::span<const std::string_view> sinks = {};
};

}  // namespace fake_godot::host
