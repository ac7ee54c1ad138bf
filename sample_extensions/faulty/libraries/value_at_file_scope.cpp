// finds: process/crash-in-static-initializer libfaulty_value_at_file_scope.so
#include "sample.h"

struct Greeting {
    Greeting() { string_new_with_utf8_chars(&value, "hello"); }  // <- here
    ~Greeting() { variant_get_ptr_destructor(TYPE(STRING))(&value); }
    Value value{};
};

#ifdef MISTAKEN
static const Greeting greeting;
#endif

SAMPLE(value_at_file_scope) { const Greeting local_greeting; }
