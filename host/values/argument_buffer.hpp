#pragma once

#include <vector>

#include "host/values/variant.hpp"

namespace fake_godot::host {

// Joins borrowed values into Arguments, without allocating for a usual number of them.
class ArgumentBuffer {
public:
    ArgumentBuffer() = default;
    ArgumentBuffer(const ArgumentBuffer&) = delete;
    ArgumentBuffer& operator=(const ArgumentBuffer&) = delete;

    ArgumentBuffer& add(const Variant& value) {
        if (count_ < inline_count) [[likely]] {
            few_[count_] = &value;
        } else {
            if (many_.empty()) many_.assign(few_, few_ + inline_count);
            many_.push_back(&value);
        }
        ++count_;
        return *this;
    }
    ArgumentBuffer& add(Variant&& temporary) = delete;
    ArgumentBuffer& add_all(Arguments arguments) {
        for (const Variant* argument : arguments) add(*argument);
        return *this;
    }
    ArgumentBuffer& add_all(std::span<const Variant> values) {
        for (const Variant& value : values) add(value);
        return *this;
    }

    operator Arguments() const { return {count_ <= inline_count ? few_ : many_.data(), count_}; }

private:
    static constexpr size_t inline_count = 16;

    const Variant* few_[inline_count];
    size_t count_ = 0;
    std::vector<const Variant*> many_;
};

}  // namespace fake_godot::host
