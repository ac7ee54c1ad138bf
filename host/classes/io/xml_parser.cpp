#include "host/classes/io/xml_parser.hpp"

#include <algorithm>

#include "host/classes/io/file_system.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/serialization/bytes.hpp"
#include "host/values/text/escaping.hpp"

namespace fake_godot::host {
namespace xml_methods {
namespace {

constexpr std::string_view spaces = " \t\n\r";

template <bool OfText>
String node_content(const XMLParser& parser) {
    if ((parser.node().type == XMLParser::NodeType::text) == OfText) return parser.node().content;
    engine_error(OfText ? "Only a text node has data." : "A text node has no name.");
    return {};
}

template <String XMLParser::Attribute::* Part>
String attribute_part(const XMLParser& parser, int index) {
    const auto& attributes = parser.node().attributes;
    return check_index("p_idx", index, std::ssize(attributes)) ? attributes[index].*Part : String();
}

std::optional<String> attribute(const XMLParser& parser, const String& name) {
    for (const XMLParser::Attribute& candidate : parser.node().attributes) {
        if (candidate.name == name) return candidate.value;
    }
    return std::nullopt;
}

constexpr NativeFunction all[] = {
    method<&XMLParser::open>("open"),
    method("open_buffer",
           [](XMLParser& self, const PackedByteArray& bytes) { return self.open_bytes(byte_text(bytes)); }),
    method<&XMLParser::read>("read"),
    method<&XMLParser::seek>("seek"),
    method<&XMLParser::skip_section>("skip_section"),
    method<&XMLParser::line>("get_current_line"),
    method("get_node_type", [](XMLParser& self) { return self.node().type; }),
    method<&node_content<false>>("get_node_name"),
    method<&node_content<true>>("get_node_data"),
    method("get_node_offset", [](XMLParser& self) { return self.node().offset; }),
    method("is_empty", [](XMLParser& self) { return self.node().is_empty; }),
    method("get_attribute_count", [](XMLParser& self) { return self.node().attributes.size(); }),
    method<&attribute_part<&XMLParser::Attribute::name>>("get_attribute_name"),
    method<&attribute_part<&XMLParser::Attribute::value>>("get_attribute_value"),
    method("has_attribute", [](XMLParser& self, const String& name) { return attribute(self, name).has_value(); }),
    method("get_named_attribute_value_safe",
           [](XMLParser& self, const String& name) { return attribute(self, name).value_or(String()); }),
    method("get_named_attribute_value",
           [](XMLParser& self, const String& name) {
               const auto value = attribute(self, name);
               if (!value) engine_error("Attribute not found: '", name, "'.");
               return value.value_or(String());
           }),
};

}  // namespace
}  // namespace xml_methods

constinit const ClassModel XMLParser::model = model_of<XMLParser, RefCounted, xml_methods::all>("XMLParser");

Error XMLParser::open_bytes(std::string_view bytes) {
    if (bytes.empty()) {
        engine_error("The XML buffer is empty.");
        return Error::invalid_data;
    }
    text_ = bytes.substr(0, bytes.find('\0'));
    size_ = bytes.size();
    position_ = 0;
    line_ = 0;
    return Error::ok;
}

Error XMLParser::open(const String& path) {
    const auto bytes = file_system::read(path);
    if (bytes) return open_bytes(*bytes) == Error::ok ? Error::ok : Error::file_corrupt;
    engine_error("Cannot open file '", path, "'.");
    return file_system::read_error(path);
}

Error XMLParser::seek(uint64_t position) {
    if (!check_index("p_pos", static_cast<int64_t>(position), static_cast<int64_t>(size_))) return Error::file_eof;
    position_ = std::min<size_t>(position, text_.size());
    return read();
}

void XMLParser::skip_section() {
    for (int depth = node_.is_empty ? 0 : 1; depth > 0 && read() == Error::ok;) {
        if (node_.type == NodeType::element && !node_.is_empty) ++depth;
        if (node_.type == NodeType::element_end) --depth;
    }
}

std::string_view XMLParser::take(size_t count) {
    const std::string_view taken = rest().substr(0, count);
    position_ += taken.size();
    line_ += static_cast<int>(std::count(taken.begin(), taken.end(), '\n'));
    return taken;
}

std::string_view XMLParser::take_until(std::string_view stops) { return take(rest().find_first_of(stops)); }

std::string_view XMLParser::take_through(std::string_view terminator) {
    const std::string_view content = take(rest().find(terminator));
    take(terminator.size());
    return content;
}

void XMLParser::set_node(NodeType type, std::string_view content) {
    node_.type = type;
    node_.content = type == NodeType::text ? xml_unescape(String(content)) : String(content);
}

Error XMLParser::read() {
    // The engine never starts a node at the last byte.
    if (rest().empty() || position_ + 1 >= size_) return Error::file_eof;
    node_.offset = position_;
    const std::string_view text = take_until("<");
    // It passes over white space only where there are at most two bytes of it.
    if (text.size() > 2 || text.find_first_not_of(xml_methods::spaces) != std::string_view::npos) {
        set_node(NodeType::text, text);
    } else if (take(1) == "<") {
        read_markup();
    }
    return Error::ok;
}

void XMLParser::read_markup() {
    if (rest().starts_with('?')) return set_node(NodeType::unknown, take_through(">"));
    if (rest().starts_with("![")) {
        take(std::string_view("![CDATA[").size());
        return set_node(NodeType::cdata, take_through("]]>"));
    }
    if (rest().starts_with("!--")) return read_comment();
    if (rest().starts_with('!')) return set_node(NodeType::comment, take_declaration());
    node_.attributes.clear();
    node_.is_empty = false;
    if (!rest().starts_with('/')) return read_opening_tag();
    take(1);
    set_node(NodeType::element_end, take_through(">"));
}

void XMLParser::read_comment() {
    // The engine does not count a comment's lines.
    const int line_before = line_;
    take(3);
    set_node(NodeType::comment, take_through("-->"));
    line_ = line_before;
}

// <!DOCTYPE ...>, which may hold more angle brackets.
std::string_view XMLParser::take_declaration() {
    take(1);
    const std::string_view start = rest();
    int depth = 1;
    while (depth > 0 && !rest().empty()) {
        take_until("<>");
        if (!rest().empty()) depth += take(1) == "<" ? 1 : -1;
    }
    return start.substr(0, start.size() - rest().size() - (depth == 0 ? 1 : 0));
}

void XMLParser::read_opening_tag() {
    std::string_view name = take_until("> \t\n\r");
    while (!node_.is_empty) {
        take(rest().find_first_not_of(xml_methods::spaces));
        if (rest().empty() || rest().starts_with('>')) break;
        node_.is_empty = rest().starts_with('/');
        node_.is_empty ? static_cast<void>(take(1)) : read_attribute();
    }
    take(1);
    if (name.ends_with('/')) {
        name.remove_suffix(1);
        node_.is_empty = true;
    }
    set_node(NodeType::element, name);
}

void XMLParser::read_attribute() {
    const std::string_view name = take_until("= \t\n\r");
    take_until("\"'");
    const std::string_view quote = take(1);
    if (!quote.empty()) node_.attributes.push_back({String(name), xml_unescape(String(take_through(quote)))});
}

}  // namespace fake_godot::host
