// The containers behind builtins.hpp. Each is complete before anyone sees it, so lookups take no lock.
#pragma once

#include <bit>
#include <vector>

#include "host/api/variant_type.hpp"
#include "host/values/text/string_name.hpp"

namespace fake_godot::host {

// Finds a name by its address alone.
template <class Value>
class PinnedNameTable {
public:
    explicit PinnedNameTable(size_t count) : rows_(std::bit_ceil(4 * count + 1)), mask_(rows_.size() - 1) {}

    void add(std::string_view name, Value value) {
        const StringName::Entry* entry = StringName::pin(name).entry();
        rows_[position_for(entry)] = {entry, value};
    }
    const Value* find(const StringName& name) const {
        const Row& row = rows_[position_for(name.entry())];
        return row.name ? &row.value : nullptr;
    }

private:
    struct Row {
        const StringName::Entry* name = nullptr;
        Value value{};
    };

    size_t position_for(const StringName::Entry* entry) const {
        size_t position = (reinterpret_cast<uint64_t>(entry) * 0x9e3779b97f4a7c15 >> 40) & mask_;
        while (rows_[position].name != entry && rows_[position].name) position = (position + 1) & mask_;
        return position;
    }

    std::vector<Row> rows_;
    size_t mask_;
};

// A Table(type) for each type, made on first use.
template <class Table>
class TablePerType {
public:
    TablePerType() = default;
    TablePerType(const TablePerType&) = delete;
    TablePerType& operator=(const TablePerType&) = delete;
    ~TablePerType() {
        for (const Table* table : tables_) delete table;
    }

    // Null for a number that is no type.
    const Table* find(VariantType type) {
        const auto index = static_cast<uint32_t>(type);
        if (index >= variant_type_count) return nullptr;
        const Table* table = __atomic_load_n(&tables_[index], __ATOMIC_ACQUIRE);
        return table ? table : make(index);
    }

private:
    [[gnu::noinline]] const Table* make(uint32_t index) {
        const Table* made = new Table(static_cast<VariantType>(index));
        const Table* rival = nullptr;
        if (__atomic_compare_exchange_n(&tables_[index], &rival, made, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
            return made;
        }
        delete made;
        return rival;
    }

    const Table* tables_[variant_type_count] = {};
};

}  // namespace fake_godot::host
