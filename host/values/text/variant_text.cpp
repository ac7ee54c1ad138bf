// What `str` gives for each type.
#include <array>
#include <bit>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/callable.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/object_core.hpp"
#include "host/values/operations.hpp"
#include "host/values/text/escaping.hpp"
#include "host/values/text/formatting.hpp"
#include "host/values/text/node_path.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

class StrWriter {
public:
    explicit StrWriter(TextBuilder& text) : text_(text) {}

    // Text types are quoted, as they are inside a container.
    void add(const Variant& value) {
        switch (value.type()) {
        case VariantType::Bool: return text_.add(value.get<bool>() ? U"true" : U"false");
        case VariantType::Int: return add(value.get<int64_t>());
        case VariantType::Float: return add(value.get<double>());
        case VariantType::Object: return add_object(value);
#define FAKE_GODOT_ADD_TEXT(Name) \
    case VariantType::Name: return add(value.get<Name>());
            FAKE_GODOT_NAMED_TYPES(FAKE_GODOT_ADD_TEXT)
#undef FAKE_GODOT_ADD_TEXT
        default: return text_.add(U"<null>");
        }
    }

private:
    // The engine never finishes a container that holds itself twice, or one that doubles at every level.
    static constexpr int64_t container_budget = int64_t{1} << 24;
    static constexpr int64_t cost_of_too_deep = container_budget / 1000;

    template <std::integral Integer>
    void add(Integer number) {
        add_int(text_, number);
    }
    void add(double number) { add_float(text_, number); }
    void add(float number) { add_float(text_, number); }

    void add(const String& text) { add_quoted(U"\"", text); }
    void add(const StringName& name) { add_quoted(U"&\"", name.text()); }
    void add(const NodePath& path) { add_quoted(U"^\"", path.text()); }

    void add_quoted(TextView opening, TextView text) {
        text_.add(opening);
        add_c_escaped(text_, text);
        text_.add(U'"');
    }

    template <class Items, class AddItem>
    void add_list(TextView opening, const Items& items, TextView closing, const AddItem& add_item) {
        text_.add(opening);
        bool is_first = true;
        for (const auto& item : items) {
            if (!std::exchange(is_first, false)) text_.add(U", ");
            add_item(item);
        }
        text_.add(closing);
    }

    void add_reals(std::span<const real_t> numbers, bool with_fraction) {
        add_list(U"(", numbers, U")", [&](real_t number) { add_real(text_, number, with_fraction); });
    }

    template <int Size>
    void add(const Vector<real_t, Size>& vector) {
        add_reals(std::bit_cast<std::array<real_t, Size>>(vector), changes::whole_floats_print_a_fraction.applies());
    }
    template <int Size>
    void add(const Vector<int32_t, Size>& vector) {
        add_list(U"(", std::bit_cast<std::array<int32_t, Size>>(vector), U")", [&](int32_t number) { add(number); });
    }
    void add(const Quaternion& turn) { add_reals(std::bit_cast<std::array<real_t, 4>>(turn), false); }
    void add(const Color& color) {
        add_list(U"(", std::array{color.r, color.g, color.b, color.a}, U")",
                 [&](float channel) { add_decimal(text_, channel, 4); });
    }

    // "[P: (0, 0), S: (1, 1)]", with a letter for each part.
    template <class Part>
    void add_labelled(const char* letter, std::initializer_list<Part> parts) {
        add_list(U"[", parts, U"]", [&](const Part& part) {
            text_.add(*letter++);
            text_.add(U": ");
            add(part);
        });
    }

    static Vector3 column(const Basis& basis, int axis) {
        return {basis.rows[0][axis], basis.rows[1][axis], basis.rows[2][axis]};
    }

    template <class T, int Size>
    void add(const Box<T, Size>& box) {
        add_labelled("PS", {box.position, box.size});
    }
    void add(const Transform2D& transform) { add_labelled("XYO", {transform.x, transform.y, transform.origin}); }
    void add(const Basis& basis) { add_labelled("XYZ", {column(basis, 0), column(basis, 1), column(basis, 2)}); }
    void add(const Transform3D& transform) {
        const Basis& basis = transform.basis;
        add_labelled("XYZO", {column(basis, 0), column(basis, 1), column(basis, 2), transform.origin});
    }
    void add(const Plane& plane) {
        text_.add(U"[N: ");
        add(plane.normal);
        text_.add(U", D: ");
        add_real(text_, plane.d, false);
        text_.add(U']');
    }
    void add(const Projection& projection) {
        const auto& columns = projection.columns;
        if (changes::projection_text_is_labelled.applies()) {
            return add_labelled("XYZW", {columns[0], columns[1], columns[2], columns[3]});
        }
        for (const Vector4& part : columns) {
            add_list(U"\n", std::bit_cast<std::array<real_t, 4>>(part), {},
                     [&](real_t number) { add_decimal(text_, number); });
        }
    }

    void add(const RID& rid) {
        text_.add(U"RID(");
        add_int(text_, static_cast<int64_t>(rid.id));
        text_.add(U')');
    }
    void add(const Callable& callable) { text_.add(callable.text()); }
    void add(const Signal& signal) {
        const ObjectCore* object = object_from_id(signal.object);
        text_.add(object ? object->class_name().text().view() : U"null");
        text_.add(U"::[signal]");
        text_.add(signal.name.text());
    }
    void add_object(const Variant& value) {
        if (ObjectCore* object = value.object()) return text_.add(object->text());
        text_.add(value.object_handle().pointer ? U"<Freed Object>" : U"<Object#null>");
    }

    template <class T>
    void add(const PackedArray<T>& items) {
        add_list(U"[", items, U"]", [&](const T& item) { add(item); });
    }

    // An object's text may come from the extension, which may change the container that the object is in. So
    // elements are found by position, and copied.
    void add(const Array& array) {
        if (!enter("array")) return text_.add(U"[...]");
        text_.add(U'[');
        for (int64_t index = 0; index < array.size(); ++index) {
            if (index > 0) text_.add(U", ");
            add(Variant(array[index]));
        }
        text_.add(U']');
        --depth_;
    }
    void add(const Dictionary& dictionary) {
        if (!enter("dictionary")) return text_.add(U"{ ... }");
        CowBuffer<Dictionary::Entry, BlockKind::part> entries;
        entries.reserve(dictionary.size());
        for (const Dictionary::Entry& entry : dictionary) entries.push_back(entry);
        add_list(U"{ ", entries, U" }", [&](const Dictionary::Entry& entry) {
            add(entry.key);
            text_.add(U": ");
            add(entry.value);
        });
        --depth_;
    }

    bool enter(const char* container) {
        if (budget_ <= 0 || text_.is_too_long()) return false;
        const bool is_too_deep = depth_ > max_recursion;
        budget_ -= is_too_deep ? cost_of_too_deep : 1;
        if (is_too_deep) {
            engine_error("Maximum ", container, " recursion reached!");
        } else {
            ++depth_;
        }
        if (budget_ <= 0) engine_error("Too many nested containers to turn into text; the rest are left out.");
        return !is_too_deep;
    }

    TextBuilder& text_;
    int depth_ = 0;
    int64_t budget_ = container_budget;
};

bool is_own_text(VariantType type) {
    return type == VariantType::String || type == VariantType::StringName || type == VariantType::NodePath;
}

}  // namespace

void add_text_of(TextBuilder& text, const Variant& value) {
    if (is_own_text(value.type())) return text.add(value.text());
    StrWriter(text).add(value);
}

String Variant::text() const {
    if (is<String>()) return get<String>();
    if (is<StringName>()) return get<StringName>().text();
    if (is<NodePath>()) return get<NodePath>().text();
    TextBuilder text;
    StrWriter(text).add(*this);
    return text.finish();
}

}  // namespace fake_godot::host
