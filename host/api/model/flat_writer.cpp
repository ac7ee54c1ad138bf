#include "host/api/model/flat_writer.hpp"

#include <algorithm>
#include <forward_list>
#include <limits>
#include <mutex>

#include "host/api/data_error.hpp"

namespace fake_godot::host::api {
namespace {

constexpr uint64_t only_links = std::numeric_limits<uint64_t>::max();

template <class T>
std::string_view bytes_of_items(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

}  // namespace

std::pair<bool, uint32_t> FlatWriter::store(std::string_view bytes, size_t alignment, uint64_t tag) {
    std::string key(bytes);
    key.append(reinterpret_cast<const char*>(&tag), sizeof tag).push_back(static_cast<char>(alignment));
    const auto position = static_cast<uint32_t>((table_.size() + alignment - 1) / alignment * alignment);
    const auto [entry, is_new] = stored_.try_emplace(std::move(key), position);
    if (is_new) {
        table_.resize(position);
        table_.append(bytes);
    }
    return {is_new, entry->second};
}

void FlatWriter::make_relative(uint32_t link_position) {
    uint32_t link = 0;
    std::memcpy(&link, table_.data() + link_position, sizeof link);
    link -= link_position;
    std::memcpy(table_.data() + link_position, &link, sizeof link);
}

uint32_t FlatWriter::add_characters(std::string_view text) { return store(std::string(text) + '\0', 1, 0).second; }

uint32_t FlatWriter::add_links(const std::vector<uint32_t>& positions) {
    const auto [is_new, position] = store(bytes_of_items(positions), alignof(uint32_t), only_links);
    for (size_t index = 0; is_new && index < positions.size(); ++index) {
        make_relative(static_cast<uint32_t>(position + index * sizeof(uint32_t)));
    }
    return position;
}

uint32_t FlatWriter::add_name_order(const std::vector<uint32_t>& positions) {
    if (positions.size() > std::numeric_limits<uint16_t>::max()) throw DataError("a list has over 65535 entries");
    uint32_t& known = name_orders_[add_links(positions)];
    if (known != 0) return known;

    // Each named record starts with its name.
    std::vector<std::string_view> names(positions.size());
    std::vector<uint16_t> order(positions.size());
    for (size_t index = 0; index < positions.size(); ++index) {
        names[index] = (*this)[At<Text>{positions[index]}];
        order[index] = static_cast<uint16_t>(index);
    }
    std::stable_sort(order.begin(), order.end(), [&](uint16_t a, uint16_t b) { return names[a] < names[b]; });
    return known = store(bytes_of_items(order), alignof(uint16_t), 0).second;
}

uint32_t FlatWriter::add_record(std::string_view record, size_t alignment, uint64_t links) {
    const auto [is_new, position] = store(record, alignment, links);
    for (uint32_t word = position; is_new && links != 0; links >>= 1, word += sizeof word) {
        if (links & 1) make_relative(word);
    }
    return position;
}

const void* keep_table(Table table) {
    static std::mutex mutex;
    // Never destroyed: an extension's static destructors may still call in.
    static auto* const tables = new std::forward_list<Table>;
    const std::lock_guard lock(mutex);
    return tables->emplace_front(std::move(table)).data();
}

}  // namespace fake_godot::host::api
