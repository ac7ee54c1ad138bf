#include "host/interface/argument_checks.hpp"
#include "host/objects/extension_callable.hpp"
#include "host/objects/registration.hpp"

namespace fake_godot::host {
namespace {

void create_custom_callable(void* result, GDExtensionCallableCustomInfo2 info) {
    // Callables are made often, and mostly with the callbacks of the one before.
    static constinit thread_local GDExtensionCallableCustomInfo2 last_checked{};
    const auto check = [&](auto field, std::string_view name) {
        if (info.*field != last_checked.*field) drop_if_bad(info.*field, "a custom callable", name);
    };
    check(&GDExtensionCallableCustomInfo2::call_func, "call_func");
    check(&GDExtensionCallableCustomInfo2::is_valid_func, "is_valid_func");
    check(&GDExtensionCallableCustomInfo2::free_func, "free_func");
    check(&GDExtensionCallableCustomInfo2::hash_func, "hash_func");
    check(&GDExtensionCallableCustomInfo2::equal_func, "equal_func");
    check(&GDExtensionCallableCustomInfo2::less_than_func, "less_than_func");
    check(&GDExtensionCallableCustomInfo2::to_string_func, "to_string_func");
    check(&GDExtensionCallableCustomInfo2::get_argument_count_func, "get_argument_count_func");
    last_checked = info;
    new (result) Callable(new ExtensionCallable(info));
}

}  // namespace

namespace impl {

void callable_custom_create(GDExtensionUninitializedTypePtr result, GDExtensionCallableCustomInfo* info) {
    if (!accepts(__func__, result, info)) return leave_empty<Callable>(result);
    create_custom_callable(result, {info->callable_userdata, info->token, info->object_id, info->call_func,
                                    info->is_valid_func, info->free_func, info->hash_func, info->equal_func,
                                    info->less_than_func, info->to_string_func, nullptr});
}

void callable_custom_create2(GDExtensionUninitializedTypePtr result, GDExtensionCallableCustomInfo2* info) {
    if (!accepts(__func__, result, info)) return leave_empty<Callable>(result);
    create_custom_callable(result, *info);
}

void* callable_custom_get_userdata(GDExtensionConstTypePtr callable, void* token) {
    if (!accepts(__func__, callable)) return nullptr;
    const auto* custom = dynamic_cast<const ExtensionCallable*>(static_cast<const Callable*>(callable)->custom());
    return custom ? custom->userdata_for(token) : nullptr;
}

}  // namespace impl

}  // namespace fake_godot::host
