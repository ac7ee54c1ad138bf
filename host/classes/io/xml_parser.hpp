#pragma once

#include <string>
#include <vector>

#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

// A pull parser that refuses nothing, as the engine's does not.
class XMLParser : public RefCounted {
public:
    static const ClassModel model;

    enum class NodeType { none, element, element_end, text, comment, cdata, unknown };
    struct Attribute {
        String name;
        String value;
    };
    // A node that is not a tag keeps the last tag's attributes and emptiness.
    struct Node {
        NodeType type = NodeType::none;
        String content;  // The name, or the text.
        std::vector<Attribute> attributes;
        bool is_empty = false;
        size_t offset = 0;
    };

    Error open_bytes(std::string_view bytes);
    Error open(const String& path);
    Error read();
    Error seek(uint64_t position);
    void skip_section();
    const Node& node() const { return node_; }
    int line() const { return line_; }

private:
    std::string_view rest() const { return std::string_view(text_).substr(position_); }
    std::string_view take(size_t count);
    std::string_view take_until(std::string_view stops);
    std::string_view take_through(std::string_view terminator);

    void read_markup();
    void read_opening_tag();
    void read_attribute();
    void read_comment();
    std::string_view take_declaration();
    void set_node(NodeType type, std::string_view content);

    std::string text_;  // Up to the first zero byte.
    size_t size_ = 0;   // With what follows that.
    size_t position_ = 0;
    int line_ = 0;
    Node node_;
};

}  // namespace fake_godot::host
