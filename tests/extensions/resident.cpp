// Stays in memory when it is closed, and holds a value until its static destructors run.

#include "tests/extensions/scenario.hpp"

namespace {

struct Cache {
    StringName name{};
    ~Cache() {
        if (name.opaque != 0) destroy_name(&name);
    }
} cache;

void fill_cache() {
    if (cache.name.opaque == 0) cache.name = make_name("kept until exit");
}

void fill_cache_and_leak() {
    fill_cache();
    godot.mem_alloc(7);
}

}  // namespace

SCENARIO(caches, fill_cache, do_nothing)
SCENARIO(caches_and_leaks, fill_cache_and_leak, do_nothing)
