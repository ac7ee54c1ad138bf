#pragma once

#include "host/classes/resources/resource.hpp"
#include "host/values/serialization/json.hpp"

namespace fake_godot::host {

class JSON : public Resource {
public:
    static const ClassModel model;

    Error parse(const String& text, bool keep_text);
    const Variant& data() const { return data_; }
    void set_data(const Variant& data);
    const String& parsed_text() const { return text_; }
    int error_line() const { return error_line_; }
    const String& error_message() const { return error_message_; }

private:
    Variant data_;
    String text_;
    int error_line_ = 0;
    String error_message_;
};

}  // namespace fake_godot::host
