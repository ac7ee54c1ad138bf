// CLASS_COUNT classes with one method each. With CRASH_EVERY, every so many of those crash.

#include <cstdio>
#include <cstdlib>
#include <string>

#include "tests/extensions/scenario.hpp"

namespace {

intptr_t number_from(const char* variable) {
    const char* text = std::getenv(variable);
    return text ? std::strtol(text, nullptr, 10) : 0;
}

std::string name_of(intptr_t number) { return "Enemy" + std::to_string(number); }

// An instance is its class's number.
GDExtensionObjectPtr create_numbered(void* number) {
    return construct_object(name_of(reinterpret_cast<intptr_t>(number)).c_str(), "Node", number);
}

int64_t hit(void* self, int64_t /*argument*/) {
    static const intptr_t crash_every = number_from("CRASH_EVERY");
    if (crash_every == 0) return 0;
    std::FILE* calls = std::fopen(std::getenv("CALLS_FILE"), "a");
    std::fputc('.', calls);
    std::fclose(calls);
    if (reinterpret_cast<intptr_t>(self) % crash_every == 0) std::abort();
    return 0;
}

void register_all() {
    static const Method method{"hit", nullptr, GDEXTENSION_VARIANT_TYPE_NIL, hit};
    for (intptr_t number = 1; number <= number_from("CLASS_COUNT"); ++number) {
        GDExtensionClassCreationInfo info{};
        info.create_instance_func = create_numbered;
        info.free_instance_func = [](void*, GDExtensionClassInstancePtr) {};
        info.class_userdata = reinterpret_cast<void*>(number);
        register_class(name_of(number).c_str(), "Node", &info);
        register_method(name_of(number).c_str(), &method);
    }
}

void unregister_all() {
    for (intptr_t number = number_from("CLASS_COUNT"); number > 0; --number) unregister_class(name_of(number).c_str());
}

}  // namespace

SCENARIO(has_many_classes, register_all, unregister_all)
