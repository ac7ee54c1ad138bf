#include "host/values/text/string_name.hpp"

#include <span>

#include "host/values/text/encodings.hpp"
#include "host/values/text/name_table.hpp"
#include "host/values/text/text_hash.hpp"

namespace fake_godot::host {
namespace {

struct InternedName : StringName::Entry {
    StringName pinned_reference;  // What StringName::pin lends out.
};

// Chains of entries. An entry whose count has reached zero stays in its chain, unfindable, until its last holder
// removes it.
class NameTable {
public:
    Lock lock;

    // Takes a reference.
    template <class Unit>
    StringName::Entry* find(const Unit* units, size_t length, uint32_t hash) {
        for (StringName::Entry* entry = bucket(hash); entry; entry = entry->next_in_bucket) {
            const TextView text = entry->text;
            if (entry->hash == hash && text.size() == length && is_same_text(text, units) &&
                entry->references.increment_if_alive() != 0) {
                return entry;
            }
        }
        return nullptr;
    }

    [[gnu::noinline]] StringName::Entry* add(String text, uint32_t hash) {
        if (++count_ > bucket_count()) grow();
        auto* entry = new InternedName;
        entry->hash = hash;
        entry->text = std::move(text);
        link(entry);
        return entry;
    }

    void remove(StringName::Entry* entry) {
        StringName::Entry** link = &bucket(entry->hash);
        while (*link != entry) link = &(*link)->next_in_bucket;
        *link = entry->next_in_bucket;
        --count_;
    }

    std::span<StringName::Entry*> buckets() { return {grown_ ? grown_ : first_, bucket_count()}; }

private:
    static constexpr int first_bits = 10;

    // Without an early exit, because the hashes agree and so the text nearly always does.
    template <class Unit>
    static bool is_same_text(TextView text, const Unit* units) {
        char32_t difference = 0;
        for (const char32_t character : text)
            difference |= character ^ static_cast<std::make_unsigned_t<Unit>>(*units++);
        return difference == 0;
    }

    size_t bucket_count() const { return size_t{1} << (first_bits + doublings_); }
    // The engine's hash is weak in its low bits, so it is spread first.
    StringName::Entry*& bucket(uint32_t hash) {
        return buckets()[hash * 0x9e3779b1U >> (32 - first_bits - doublings_)];
    }
    void link(StringName::Entry* entry) { entry->next_in_bucket = std::exchange(bucket(entry->hash), entry); }

    void grow() {
        const std::span<StringName::Entry*> old_buckets = buckets();
        ++doublings_;
        StringName::Entry** old_storage = std::exchange(grown_, new StringName::Entry*[bucket_count()]());
        for (StringName::Entry* entry : old_buckets) {
            while (entry) link(std::exchange(entry, entry->next_in_bucket));
        }
        delete[] old_storage;
    }

    size_t count_ = 0;
    int doublings_ = 0;
    StringName::Entry** grown_ = nullptr;  // Never freed: static destructors still drop names.
    StringName::Entry* first_[size_t{1} << first_bits] = {};
};
constinit NameTable name_table;

// `make_text` runs under the table's lock, so it must print nothing.
template <class Unit, class MakeText>
StringName::Entry* intern_name(std::basic_string_view<Unit> text, uint32_t hash, const MakeText& make_text) {
    if (text.empty()) return nullptr;
    const Locked locked(name_table.lock);
    StringName::Entry* entry = name_table.find(text.data(), text.size(), hash);
    return entry ? entry : name_table.add(make_text(), hash);
}

StringName::Entry* intern_latin1_name(std::string_view latin1, uint32_t hash) {
    return intern_name(latin1, hash, [&] { return from_latin1(latin1); });
}

StringName::Entry* intern_text_name(TextView text) {
    return intern_name(text, hash_text(text), [&] { return String(text); });
}

[[gnu::noinline]] StringName::Entry* intern_decoded_name(std::string_view utf8) {
    char32_t characters[1024];
    if (utf8.size() > std::size(characters)) return intern_text_name(String(utf8));
    return intern_text_name({characters, static_cast<size_t>(decode_utf8(utf8, characters).length)});
}

// A StringName is one pointer, which moves bit by bit.
StringName adopt_name_entry(StringName::Entry* entry) {
    StringName name;
    static_assert(sizeof name == sizeof(void*));
    __builtin_memcpy(static_cast<void*>(&name), &entry, sizeof name);
    return name;
}

}  // namespace

constinit const String StringName::no_text;

StringName::StringName(const String& text) : entry_(intern_name(text.view(), text.hash(), [&] { return text; })) {}

StringName::StringName(std::string_view utf8) {
    uint32_t hash = empty_text_hash;
    for (const char byte : utf8) {
        if (static_cast<int8_t>(byte) <= 0) {
            entry_ = intern_decoded_name(utf8);
            return;
        }
        hash = extend_text_hash(hash, byte);
    }
    entry_ = intern_latin1_name(utf8, hash);
}

const StringName& StringName::pin(std::string_view utf8) {
    static const StringName empty_name;
    StringName name(utf8);
    if (name.empty()) return empty_name;
    auto* entry = static_cast<InternedName*>(name.entry_);
    const Locked locked(name_table.lock);
    if (entry->pinned == 0) {
        entry->pinned = 1;
        entry->pinned_reference = std::move(name);
    }
    return entry->pinned_reference;
}

void StringName::forget(Entry* entry) {
    {
        const Locked locked(name_table.lock);
        name_table.remove(entry);
    }
    delete static_cast<InternedName*>(entry);
}

StringName name_from_latin1(std::string_view latin1) {
    latin1 = latin1.substr(0, latin1.find('\0'));
    return adopt_name_entry(intern_latin1_name(latin1, hash_text(latin1)));
}

StringName name_from_text(TextView text) { return adopt_name_entry(intern_text_name(text)); }

void mark_name_static(const StringName& name) {
    const Locked locked(name_table.lock);
    if (!name.empty()) ++name.entry()->static_count;
}

void for_each_live_name(const std::function<void(const StringName::Entry&)>& visit) {
    const Locked locked(name_table.lock);
    for (const StringName::Entry* entry : name_table.buckets()) {
        for (; entry; entry = entry->next_in_bucket) {
            if (entry->references.get() > 0) visit(*entry);
        }
    }
}

}  // namespace fake_godot::host
