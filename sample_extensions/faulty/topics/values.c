// Mistakes with strings, containers, Variants and operators.
#include <string.h>

#include "sample.h"

// finds: leak/value String
// says: "hello"
SAMPLE(never_destroys_string) {
    Value greeting;
    string_new_with_utf8_chars(&greeting, "hello");  // <- here
    if (!mistaken) DESTROY(STRING, &greeting);
}

// finds: leak/value StringName
SAMPLE(never_destroys_name) {
    Value forward;
    string_name_new_with_latin1_chars(&forward, "walk_forward", /* is_static */ !mistaken);  // <- here
}

// finds: leak/name-reference StringName
// says: "Object"
SAMPLE(never_destroys_class_name) {
    Value base;
    string_name_new_with_latin1_chars(&base, "Object", false);
    if (!mistaken) DESTROY(STRING_NAME, &base);
}

// finds: leak/value Dictionary
SAMPLE(constructs_over_live_value) {
    Value settings;
    CONSTRUCT(DICTIONARY, &settings);  // <- here
    if (!mistaken) DESTROY(DICTIONARY, &settings);
    CONSTRUCT(DICTIONARY, &settings);
    DESTROY(DICTIONARY, &settings);
}

// finds: leak/cycle Array
SAMPLE(puts_array_in_itself) {
    Value array;
    CONSTRUCT(ARRAY, &array);  // <- here
    Value* variant = variant_of(TYPE(ARRAY), &array);
    CALL(variant, "append", variant);
    if (!mistaken) CALL(variant, "clear");
    DESTROY(ARRAY, &array);
}

// finds: value/destroyed-twice String
SAMPLE(destroys_both_bitwise_copies) {
    Value source;
    string_new_with_utf8_chars(&source, "hello");
    Value moved = source;
    if (!mistaken) memset(&source, 0, sizeof source);
    DESTROY(STRING, &source);
    DESTROY(STRING, &moved);  // <- here
}

// finds: value/destroyed-twice Variant
SAMPLE(destroys_variant_twice) {
    Value variant;
    variant_new_copy(&variant, text("hello"));
    variant_destroy(&variant);
    if (mistaken) variant_destroy(&variant);  // <- here
}

// finds: value/destroyed-twice Array
SAMPLE(destroys_array_again_after_making_another) {
    Value first, second;
    CONSTRUCT(ARRAY, &first);
    DESTROY(ARRAY, &first);
    CONSTRUCT(ARRAY, &second);
    if (mistaken) DESTROY(ARRAY, &first);  // <- here
    DESTROY(ARRAY, &second);
}

// finds: value/used-after-destruction Array.size
SAMPLE(asks_destroyed_array_for_size) {
    Value array;
    CONSTRUCT(ARRAY, &array);
    if (mistaken) DESTROY(ARRAY, &array);
    const GDExtensionPtrBuiltInMethod size = variant_get_ptr_builtin_method(TYPE(ARRAY), name("size"), 3173160232);
    size(&array, nullptr, &(int64_t){0}, 0);  // <- here
    if (!mistaken) DESTROY(ARRAY, &array);
}

// finds: value/used-after-destruction Node.set_editor_description
// says: no live String
SAMPLE(passes_name_for_string) {
    GDExtensionObjectPtr node = NEW("Node");
    GDExtensionConstTypePtr arguments[] = {mistaken ? name("The hero") : string("The hero")};
    object_method_bind_ptrcall(BIND("Node", "set_editor_description", 83702148), node, arguments, nullptr);  // <- here
    object_destroy(node);
}

// finds: value/static-name-destroyed StringName
// says: 'forward'
SAMPLE(destroys_static_name) {
    Value forward;
    string_name_new_with_latin1_chars(&forward, "forward", /* is_static */ mistaken);
    DESTROY(STRING_NAME, &forward);  // <- here
}

// finds: value/uninitialized-variant variant_destroy
SAMPLE(destroys_unconstructed_variant) {
    Value variant;
    memset(&variant, mistaken ? 0xCC : 0, sizeof variant);
    variant_destroy(&variant);  // <- here
}

// finds: value/wrong-type int
SAMPLE(takes_string_for_integer) {
    variant_get_ptr_internal_getter(TYPE(INT))(mistaken ? text("7") : number(7));  // <- here
}

// finds: value/bad-index Vector2
// options: --build release
SAMPLE(reads_past_last_component) {
    double component;
    variant_get_ptr_indexed_getter(TYPE(VECTOR2))((float[]){3, 4}, mistaken ? 2 : 1, &component);  // <- here
}

// finds: variant/wrong-element-type Transform2D
SAMPLE(sets_column_to_number) {
    Value* transform = variant_of(TYPE(TRANSFORM2D), (float[6]){0});
    Value* column = mistaken ? number(1) : variant_of(TYPE(VECTOR2), (float[]){1, 1});
    GDExtensionBool is_valid, is_out_of_bounds;
    variant_set_indexed(transform, 0, column, &is_valid, &is_out_of_bounds);  // <- here
}

// finds: variant/in-null-object in
SAMPLE(looks_in_null_object) {
    GDExtensionObjectPtr object = mistaken ? nullptr : SINGLETON("Engine");
    GDExtensionBool is_there;
    OPERATOR(IN, STRING, OBJECT)(string("max_fps"), &object, &is_there);  // <- here
}

// finds: interface/null-argument variant_new_copy
SAMPLE(copies_null) {
    variant_new_copy(new_variant(), mistaken ? nullptr : new_variant());  // <- here
}

// finds: interface/null-argument String.length
// says: its receiver
SAMPLE(measures_null_string) {
    GDExtensionPtrBuiltInMethod length = variant_get_ptr_builtin_method(TYPE(STRING), name("length"), 3173160232);
    length(mistaken ? nullptr : string("hello"), nullptr, &(int64_t){0}, 0);  // <- here
}

// finds: interface/bad-argument variant_construct
SAMPLE(passes_negative_count) {
    GDExtensionCallError error;
    variant_construct(TYPE(INT), new_variant(), nullptr, mistaken ? -1 : 0, &error);  // <- here
}

// finds: interface/bad-argument global_get_singleton
// says: no StringName
SAMPLE(passes_c_text_for_name) {
    alignas(Value) const char wanted[] = "ProjectSettings";
    global_get_singleton(mistaken ? (const void*)wanted : name(wanted));  // <- here
}

// finds: math/division-by-zero int.operator /
SAMPLE(divides_by_zero) {
    int64_t quotient;
    OPERATOR(DIVIDE, INT, INT)(&(int64_t){6}, &(int64_t){mistaken ? 0 : 1}, &quotient);  // <- here
}

// finds: math/division-overflow operator /
SAMPLE(divides_lowest_integer_by_minus_one) {
    Value* dividend = number(mistaken ? INT64_MIN : INT64_MIN + 1);
    GDExtensionBool is_valid;
    variant_evaluate(GDEXTENSION_VARIANT_OP_DIVIDE, dividend, number(-1), new_variant(), &is_valid);  // <- here
}

// finds: math/shift-out-of-range operator <<
SAMPLE(shifts_by_64) {
    int64_t shifted;
    OPERATOR(SHIFT_LEFT, INT, INT)(&(int64_t){1}, &(int64_t){mistaken ? 64 : 63}, &shifted);  // <- here
}
