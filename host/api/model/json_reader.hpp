// Reads JSON whose every fault becomes a DataError with the file and the JSON path.
#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fake_godot::host::api {

inline constexpr size_t deepest_json_nesting = 64;

class JsonDocument;

// Valid while its document is.
class JsonNode {
public:
    JsonNode(const JsonDocument& document, const nlohmann::json& value) : document_(&document), value_(&value) {}

    // A member that must be there.
    JsonNode operator[](std::string_view key) const;
    std::optional<JsonNode> find(std::string_view key) const;
    std::vector<JsonNode> items() const;
    std::string_view text() const;
    int64_t integer(int64_t lowest = INT64_MIN, int64_t highest = INT64_MAX) const;
    bool boolean() const;

    // Members that may be absent, which reads as empty or false.
    std::vector<JsonNode> items(std::string_view key) const;
    std::string_view text(std::string_view key) const;
    bool flag(std::string_view key) const;

    const nlohmann::json& value() const { return *value_; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    void expect(bool is_right_kind, const char* kind) const;

    const JsonDocument* document_;
    const nlohmann::json* value_;
};

class JsonDocument {
public:
    // `name` is the file's, for errors.
    JsonDocument(std::string name, std::string_view text);
    ~JsonDocument();

    JsonNode root() const { return {*this, *root_}; }
    [[noreturn]] void fail_at(const nlohmann::json& value, std::string_view cause) const;

private:
    std::string name_;
    std::unique_ptr<nlohmann::json> root_;
};

}  // namespace fake_godot::host::api
