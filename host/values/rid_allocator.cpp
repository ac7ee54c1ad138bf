#include "host/values/rid_allocator.hpp"

#include <atomic>

#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

PerHost<std::atomic<uint64_t>> last_rid;

}  // namespace

RID allocate_rid() { return {last_rid->fetch_add(1, std::memory_order_relaxed) + 1}; }

}  // namespace fake_godot::host
