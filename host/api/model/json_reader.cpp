#include "host/api/model/json_reader.hpp"

#include <nlohmann/json.hpp>

#include "host/api/data_error.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

using nlohmann::json;

// Paths are searched for only on failure, so that reading pays nothing for them.
std::optional<std::string> json_path_to(const json& target, const json& from) {
    if (&from == &target) return "";
    if (!from.is_structured()) return std::nullopt;
    for (const auto& item : from.items()) {
        if (const auto rest = json_path_to(target, item.value())) {
            return from.is_array() ? concat('[', item.key(), ']', *rest) : concat('.', item.key(), *rest);
        }
    }
    return std::nullopt;
}

// The library's own tree builder has no nesting limit, and lets the last of two equal keys win.
class StrictTreeBuilder {
public:
    StrictTreeBuilder(const JsonDocument& document, json& root) : document_(document), root_(root) {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(int64_t value) { return add(value); }
    bool number_unsigned(uint64_t value) { return add(value); }
    bool number_float(double value, const std::string&) { return add(value); }
    bool string(std::string& value) { return add(value); }
    bool binary(json::binary_t&) { return false; }
    bool start_object(size_t) { return open(json::value_t::object); }
    bool start_array(size_t) { return open(json::value_t::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        const auto [member, is_new] = open_.back()->get_ref<json::object_t&>().try_emplace(name);
        if (!is_new) document_.fail_at(*open_.back(), concat("the key \"", name, "\" appears twice"));
        slot_ = &member->second;
        return true;
    }

    bool parse_error(size_t, const std::string&, const json::exception& error) {
        constexpr size_t longest_cause = 300;
        const std::string_view message = error.what();
        // It starts with the library's own error number, and can quote a whole token.
        const std::string_view cause = message.substr(message.find(' ') + 1, longest_cause);
        document_.fail_at(open_.empty() ? root_ : *open_.back(), concat("not valid JSON: ", cause));
    }

private:
    bool add(json value) {
        if (!open_.empty() && open_.back()->is_array()) slot_ = &open_.back()->emplace_back();
        *slot_ = std::move(value);
        return true;
    }
    bool open(json::value_t kind) {
        add(kind);
        if (open_.size() == deepest_json_nesting) {
            document_.fail_at(*slot_, concat("nested deeper than the limit of ", deepest_json_nesting));
        }
        open_.push_back(slot_);
        return true;
    }
    bool close() {
        open_.pop_back();
        return true;
    }

    const JsonDocument& document_;
    json& root_;
    json* slot_ = &root_;
    std::vector<json*> open_;
};

}  // namespace

JsonDocument::JsonDocument(std::string name, std::string_view text)
    : name_(std::move(name)), root_(std::make_unique<json>()) {
    StrictTreeBuilder builder(*this, *root_);
    json::sax_parse(text.data(), text.data() + text.size(), &builder);
}

JsonDocument::~JsonDocument() = default;

void JsonDocument::fail_at(const json& value, std::string_view cause) const {
    throw DataError(concat(name_, ": $", json_path_to(value, *root_).value_or(""), ": ", cause));
}

void JsonNode::fail(std::string_view cause) const { document_->fail_at(*value_, cause); }

void JsonNode::expect(bool is_right_kind, const char* kind) const {
    if (!is_right_kind) fail(concat("expected ", kind, ", found ", value_->type_name()));
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    expect(value_->is_object(), "an object");
    const auto& members = value_->get_ref<const json::object_t&>();
    const auto found = members.find(key);
    if (found == members.end()) return std::nullopt;
    return JsonNode(*document_, found->second);
}

JsonNode JsonNode::operator[](std::string_view key) const {
    const auto found = find(key);
    if (!found) fail(concat("the key \"", key, "\" is missing"));
    return *found;
}

std::vector<JsonNode> JsonNode::items() const {
    constexpr size_t longest_list = UINT16_MAX;
    expect(value_->is_array(), "an array");
    if (value_->size() > longest_list) fail(concat("longer than the limit of ", longest_list, " entries"));
    std::vector<JsonNode> nodes;
    nodes.reserve(value_->size());
    for (const json& item : *value_) nodes.emplace_back(*document_, item);
    return nodes;
}

std::string_view JsonNode::text() const {
    expect(value_->is_string(), "a string");
    return value_->get_ref<const std::string&>();
}

int64_t JsonNode::integer(int64_t lowest, int64_t highest) const {
    if (value_->is_number_float()) fail(concat("expected a whole number without a fraction, found ", value_->dump()));
    expect(value_->is_number_integer(), "a whole number");
    const auto number = value_->get<int64_t>();
    const bool has_wrapped = value_->is_number_unsigned() && number < 0;
    if (has_wrapped || number < lowest || number > highest) {
        fail(concat(value_->dump(), " is outside the range ", lowest, " to ", highest));
    }
    return number;
}

bool JsonNode::boolean() const {
    expect(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

std::vector<JsonNode> JsonNode::items(std::string_view key) const {
    const auto found = find(key);
    return found ? found->items() : std::vector<JsonNode>();
}

std::string_view JsonNode::text(std::string_view key) const {
    const auto found = find(key);
    return found ? found->text() : "";
}

bool JsonNode::flag(std::string_view key) const {
    const auto found = find(key);
    return found && found->boolean();
}

}  // namespace fake_godot::host::api
