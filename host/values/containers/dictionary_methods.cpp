#include <algorithm>
#include <vector>

#include "host/api/changes.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/comparison.hpp"
#include "host/values/containers/dictionary_storage.hpp"
#include "host/values/containers/families.hpp"
#include "host/values/duplication.hpp"

namespace fake_godot::host {
namespace dictionary_methods {
namespace {

using Nodes = std::vector<EntryTable::Node*>;

bool key_is_less(const EntryTable::Node* left, const EntryTable::Node* right) {
    return sorts_before(left->key, right->key);
}

// Keys of different types have no order, so the result depends on exactly which ones are compared.
void merge_runs(Nodes::iterator begin, Nodes::iterator middle, Nodes::iterator end, Nodes& scratch) {
    std::copy(scratch.begin(), std::merge(begin, middle, middle, end, scratch.begin(), key_is_less), begin);
}

void merge_sort(Nodes::iterator begin, Nodes::iterator end, Nodes& scratch) {
    if (end - begin < 2) return;
    const auto middle = begin + (end - begin + 1) / 2;
    merge_sort(begin, middle, scratch);
    merge_sort(middle, end, scratch);
    merge_runs(begin, middle, end, scratch);
}

void insertion_sort(Nodes& nodes) {
    for (auto next = nodes.begin(); next != nodes.end(); ++next) {
        for (auto at = next; at != nodes.begin() && key_is_less(at[0], at[-1]); --at) std::swap(at[0], at[-1]);
    }
}

void sort(Dictionary& self) {
    if (!self.storage().writable()) return;
    Nodes nodes;
    bool has_mixed_keys = false;
    for (EntryTable::Node* node = self.storage().entries.first(); node; node = node->next) {
        nodes.push_back(node);
        has_mixed_keys = has_mixed_keys || node->key.type() != nodes[0]->key.type();
    }
    if (has_mixed_keys && !changes::dictionaries_sort_by_merging.applies()) {
        insertion_sort(nodes);
    } else {
        Nodes scratch(nodes.size());
        const auto unsorted = std::is_sorted_until(nodes.begin(), nodes.end(), key_is_less);
        merge_sort(unsorted, nodes.end(), scratch);
        merge_runs(nodes.begin(), unsorted, nodes.end(), scratch);
    }
    self.storage().entries.reorder(nodes);
}

Dictionary merged(const Dictionary& self, const Dictionary& other, bool overwrite) {
    Dictionary both = self.duplicate();
    both.merge(other, overwrite);
    return both;
}

bool has_all(const Dictionary& self, const Array& keys) {
    return std::ranges::all_of(keys, [&](const Variant& key) { return self.has(key); });
}

Variant find_key(const Dictionary& self, const Variant& value) {
    const Admitted wanted = self.storage().admit_value(value, "find_key");
    if (!wanted) return {};
    for (const Dictionary::Entry& entry : self) {
        if (entry.value == *wanted) return entry.key;
    }
    return {};
}

// On a read-only dictionary the engine adds nothing, and says nothing.
Variant get_or_add(Dictionary& self, const Variant& key, const Variant& fallback) {
    const Admitted wanted = self.storage().admit_key(key, "get");
    if (!wanted) return fallback;
    if (const Variant* value = self.find(*wanted)) return *value;
    const Admitted added = self.storage().admit_value(fallback, "add");
    if (!added) return fallback;
    return self[*wanted] = *added;
}

using TypePart = const ElementType& (Dictionary::*)() const;

// The methods that keys and values each have.
template <TypePart Part>
struct Typing {
    static bool is_typed(const Dictionary& self) { return builtin(self) != VariantType::Nil; }
    static bool is_same(const Dictionary& self, const Dictionary& other) {
        return same_element_type((self.*Part)(), (other.*Part)());
    }
    static VariantType builtin(const Dictionary& self) { return (self.*Part)().type; }
    static StringName class_name(const Dictionary& self) { return (self.*Part)().class_name; }
    static Variant script(const Dictionary& self) { return script_of((self.*Part)()); }
};

using Keys = Typing<&Dictionary::key_type>;
using Values = Typing<&Dictionary::value_type>;

constexpr NativeFunction methods[] = {
    method<&Dictionary::size>("size"),
    method<&Dictionary::empty>("is_empty"),
    method<&Dictionary::clear>("clear"),
    method<&Dictionary::assign>("assign"),
    method<&sort>("sort"),
    method<&Dictionary::merge>("merge"),
    method<&merged>("merged"),
    method<&Dictionary::has>("has"),
    method<&has_all>("has_all"),
    method<&find_key>("find_key"),
    method<&Dictionary::erase>("erase"),
    method("hash", [](const Dictionary& self) { return Variant(self).hash(); }),
    method<&Dictionary::keys>("keys"),
    method<&Dictionary::values>("values"),
    method<&Dictionary::duplicate>("duplicate"),
    method("duplicate_deep",
           [](const Dictionary& self, ResourceCopies resources) { return duplicate_deep(self, resources); }),
    method<&Dictionary::get>("get"),
    method<&get_or_add>("get_or_add"),
    method<&Dictionary::set>("set"),
    method("is_typed", [](const Dictionary& self) { return self.storage().is_typed(); }),
    method<&Keys::is_typed>("is_typed_key"),
    method<&Values::is_typed>("is_typed_value"),
    method("is_same_typed",
           [](const Dictionary& self, const Dictionary& other) {
               return Keys::is_same(self, other) && Values::is_same(self, other);
           }),
    method<&Keys::is_same>("is_same_typed_key"),
    method<&Values::is_same>("is_same_typed_value"),
    method<&Keys::builtin>("get_typed_key_builtin"),
    method<&Values::builtin>("get_typed_value_builtin"),
    method<&Keys::class_name>("get_typed_key_class_name"),
    method<&Values::class_name>("get_typed_value_class_name"),
    method<&Keys::script>("get_typed_key_script"),
    method<&Values::script>("get_typed_value_script"),
    method<&Dictionary::make_read_only>("make_read_only"),
    method<&Dictionary::is_read_only>("is_read_only"),
    method<&dictionaries_equal>("recursive_equal"),
};

constexpr TypeDefinition types[] = {{.type = VariantType::Dictionary, .methods = methods}};

constexpr ConstructorDefinition constructors[] = {
    constructor([](const Dictionary& base, VariantType key_type, const StringName& key_class, const Variant& key_script,
                   VariantType value_type, const StringName& value_class, const Variant& value_script) {
        Dictionary dictionary;
        dictionary.set_typed({key_type, key_class, key_script}, {value_type, value_class, value_script});
        dictionary.assign(base);
        return dictionary;
    }),
};

constexpr OperatorDefinition operators[] = {
    operation(Operator::equal,
              [](const Dictionary& left, const Dictionary& right) { return dictionaries_equal(left, right); }),
    operation(Operator::not_equal,
              [](const Dictionary& left, const Dictionary& right) { return !dictionaries_equal(left, right); }),
};

}  // namespace
}  // namespace dictionary_methods

constinit const BuiltinFamily dictionary_family{dictionary_methods::types, dictionary_methods::constructors,
                                                dictionary_methods::operators};

}  // namespace fake_godot::host
