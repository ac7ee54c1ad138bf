#include "host/classes/resources/resource_loader.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "host/classes/field_methods.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/builtin_formats.hpp"
#include "host/classes/resources/format_list.hpp"
#include "host/classes/resources/resource_uid.hpp"
#include "host/classes/resources/text_resource_reader.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/virtuals.hpp"
#include "host/objects/world.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host {
namespace {

// A threaded request is served at once, so that a test need not wait for it.
class LoaderSingleton : public Object {
public:
    // ResourceLoader.ThreadLoadStatus.
    enum class Status { invalid, in_progress, failed, loaded };

    Error request(const String& path, const String& type, bool /*use_sub_threads*/, CacheMode mode) {
        const bool is_new = status(path, {}) == Status::invalid;
        Ref<Resource> resource = is_new ? load_resource_as(path, type, mode).resource : Ref<Resource>();
        const std::scoped_lock lock(mutex_);
        ++requests_.try_emplace(path, Request{std::move(resource)}).first->second.count;
        return Error::ok;
    }

    Status status(const String& path, Array progress) {
        const std::scoped_lock lock(mutex_);
        const auto found = requests_.find(path);
        if (!progress.is_read_only() && progress.resize(1)) progress.set(0, found == requests_.end() ? 0.0 : 1.0);
        return found == requests_.end() ? Status::invalid : found->second.resource ? Status::loaded : Status::failed;
    }

    Ref<Resource> collect(const String& path) {
        const std::scoped_lock lock(mutex_);
        const auto found = requests_.find(path);
        if (found == requests_.end()) return {};
        Ref<Resource> resource = found->second.resource;
        if (--found->second.count == 0) requests_.erase(found);
        return resource;
    }

    FormatList loaders{"ResourceLoader", "remove_resource_format_loader"};
    bool aborts_on_missing = true;

private:
    struct Request {
        Ref<Resource> resource;
        int count = 0;
    };

    std::mutex mutex_;
    std::unordered_map<String, Request> requests_;
};

LoaderSingleton& loader_singleton() { return static_cast<LoaderSingleton&>(engine_singleton("ResourceLoader")); }

String local_resource_path(const String& path) {
    const String named = path_behind_uid(path);
    return named.empty() ? named : file_system::localize(named);
}

PackedStringArray loader_extensions(RefCounted* loader, const StringName& type) {
    if (!loader) return builtin_extensions_for(type);
    if (!type.empty() && !call_virtual<bool>(*loader, "_handles_type"_name, type).value_or(false)) return {};
    return call_virtual<PackedStringArray>(*loader, "_get_recognized_extensions"_name).value_or(PackedStringArray());
}

bool loader_recognizes(RefCounted* loader, const String& path, const StringName& type) {
    if (!loader) return is_builtin_format(path, type);
    const std::optional<bool> answer = call_virtual<bool>(*loader, "_recognize_path"_name, path, type);
    return answer ? *answer : has_one_of_extensions(path, loader_extensions(loader, type));
}

// Stops at the first for which `use` is true, and tells whether there was one.
template <class Use>
bool any_loader_of(const String& path, const StringName& type, Use use) {
    const std::vector<Ref<RefCounted>> loaders = loader_singleton().loaders.in_order();
    return std::ranges::any_of(loaders, [&](const Ref<RefCounted>& loader) {
        return loader_recognizes(loader.get(), path, type) && use(loader.get());
    });
}

LoadedResource load_with(RefCounted* loader, const String& path, CacheMode mode) {
    if (!loader) return load_builtin_format(path, mode);
    const std::optional<Variant> answer = call_virtual<Variant>(*loader, "_load"_name, path, path, false, mode);
    return {answer ? object_cast<Resource>(*answer) : nullptr};
}

LoadedResource load_uncached(const String& path, const String& type, CacheMode mode) {
    LoadedResource loaded;
    bool is_recognized = false;
    const auto try_loader = [&](RefCounted* loader) {
        is_recognized = true;
        loaded = load_with(loader, path, mode);
        return loaded.resource || loaded.is_unsupported;
    };
    if (any_loader_of(path, type, try_loader)) return loaded;
    if (is_recognized) {
        engine_error("Failed loading resource: ", path, '.');
    } else {
        engine_error(file_system::is_file(path) ? "No loader found for resource: " : "Resource file not found: ", path,
                     " (expected type: ", type.empty() ? "unknown" : type, ')');
    }
    return {};
}

bool resource_exists(const Object& /*self*/, const String& path, const String& type) {
    const String local = path.view().starts_with(U"uid://") ? find_path_of_uid(path) : local_resource_path(path);
    return Resource::cached(local) || any_loader_of(local, type, [&](RefCounted* loader) {
               const std::optional<bool> answer =
                   loader ? call_virtual<bool>(*loader, "_exists"_name, local) : std::nullopt;
               return answer ? *answer : file_system::is_file(local);
           });
}

PackedStringArray resource_dependencies(const Object& /*self*/, const String& path) {
    const String local = local_resource_path(path);
    PackedStringArray all;
    any_loader_of(local, {}, [&](RefCounted* loader) {
        const PackedStringArray some =
            loader ? call_virtual<PackedStringArray>(*loader, "_get_dependencies"_name, local, false)
                         .value_or(PackedStringArray())
                   : text_resource_dependencies(local);
        all.append(some.data(), some.size());
        return false;
    });
    return all;
}

PackedStringArray extensions_for_type(const LoaderSingleton& self, const String& type) {
    PackedStringArray all;
    for (const Ref<RefCounted>& loader : self.loaders.in_order()) {
        for (const String& extension : loader_extensions(loader.get(), type)) all.push_back(extension);
    }
    return all;
}

PackedStringArray loadable_entries(const Object& /*self*/, const String& folder) {
    std::set<String> names;
    for (const file_system::Entry& entry : file_system::list(folder).value_or(std::vector<file_system::Entry>())) {
        if (entry.is_folder) {
            names.insert(entry.name + "/");
        } else if (any_loader_of(path_join(folder, entry.name), {}, [](RefCounted* /*loader*/) { return true; })) {
            names.insert(entry.name);
        }
    }
    PackedStringArray sorted;
    for (const String& name : names) sorted.push_back(name);
    return sorted;
}

constexpr NativeFunction resource_loader_methods[] = {
    method("load",
           [](const Object& /*self*/, const String& path, const String& type, CacheMode mode) {
               const LoadedResource loaded = load_resource_as(path, type, mode);
               if (!loaded.resource && !loaded.is_unsupported) engine_error("Error loading resource: '", path, "'.");
               return loaded.resource;
           }),
    method<&resource_exists>("exists"),
    method<&resource_dependencies>("get_dependencies"),
    method<&extensions_for_type>("get_recognized_extensions_for_type"),
    method<&loadable_entries>("list_directory"),
    method("has_cached",
           [](const Object& /*self*/, const String& path) { return !!Resource::cached(local_resource_path(path)); }),
    method("get_cached_ref",
           [](const Object& /*self*/, const String& path) { return Resource::cached(local_resource_path(path)); }),
    method("get_resource_uid", [](const Object& /*self*/, const String& path) { return uid_of_path(path); }),
    method<&LoaderSingleton::request>("load_threaded_request"),
    method<&LoaderSingleton::status>("load_threaded_get_status"),
    method<&LoaderSingleton::collect>("load_threaded_get"),
    field_setter<&LoaderSingleton::aborts_on_missing>("set_abort_on_missing_resources"),
    method("add_resource_format_loader", [](LoaderSingleton& self, const Ref<RefCounted>& loader,
                                            bool at_front) { self.loaders.add(loader, at_front); }),
    method("remove_resource_format_loader",
           [](LoaderSingleton& self, const Ref<RefCounted>& loader) { self.loaders.remove(loader); }),
};

}  // namespace

LoadedResource load_resource_as(const String& path, const String& type_hint, CacheMode mode) {
    static thread_local std::vector<String> being_loaded;
    const String local = local_resource_path(path);
    const Ref<Resource> cached = Resource::cached(local);
    if (cached && mode == CacheMode::reuse) return {cached};
    if (std::ranges::contains(being_loaded, local)) {
        engine_error("Circular dependency: '", local, "' is needed to load itself.");
        return {};
    }
    if (being_loaded.size() == max_resource_nesting) {
        engine_error("Resources refer to one another more than ", max_resource_nesting, " deep at '", local, "'.");
        return {};
    }
    being_loaded.push_back(local);
    LoadedResource loaded = load_uncached(local, type_hint, mode);
    being_loaded.pop_back();
    if (!loaded.resource) return loaded;
    const bool replaces = cached && (mode == CacheMode::replace || mode == CacheMode::replace_deep);
    if (replaces && cached != loaded.resource && cached->copy_from(loaded.resource) == Error::ok)
        loaded.resource = cached;
    assign_loaded_path(*loaded.resource, local, mode);
    return loaded;
}

Ref<Resource> load_resource(const String& path) { return load_resource_as(path, {}, CacheMode::reuse).resource; }

bool aborts_on_missing_resources() { return loader_singleton().aborts_on_missing; }

void assign_loaded_path(Resource& resource, const String& path, CacheMode mode) {
    if (mode == CacheMode::ignore || mode == CacheMode::ignore_deep) return resource.set_path_cache(path);
    resource.set_path(path, true);
}

constinit const ClassModel resource_loader_model =
    model_of<LoaderSingleton, Object, resource_loader_methods>("ResourceLoader");

}  // namespace fake_godot::host
