#include "host/interface/record/event_log.hpp"

#include <stdexcept>
#include <thread>

#include "host/platform/concat.hpp"
#include "host/platform/pages.hpp"

namespace fake_godot::host {

EventLog::EventLog(size_t capacity)
    : kept_chunks_(std::max<size_t>(capacity / sizeof(Chunk), 1)),
      chunks_(static_cast<Chunk*>(reserve_pages(reserved_bytes()))) {
    if (!chunks_) throw std::runtime_error(concat("There is no room for a record of ", capacity, " bytes."));
    write_to(*chunks_);
}

EventLog::~EventLog() { release_pages(chunks_, reserved_bytes()); }

size_t EventLog::position() const {
    const char* cursor = cursor_;
    const Chunk& current = chunk_at(cursor);
    const auto index = static_cast<size_t>(&current - chunks_);
    return index < kept_chunks_ ? index * Chunk::size + (cursor - current.bytes) : kept_chunks_ * Chunk::size;
}

size_t EventLog::used_of(const Chunk& chunk) const {
    const char* cursor = cursor_;
    return &chunk_at(cursor) == &chunk ? cursor - chunk.bytes : chunk.used.load();
}

void EventLog::write_to(Chunk& chunk) {
    last_start_ = chunk.bytes + Chunk::size - largest_event;
    cursor_ = chunk.bytes;
}

char* EventLog::start_next_chunk() {
    // A record that has outgrown this many chunks will be long, and taking pages one by one would be most of its cost.
    constexpr size_t short_record_chunks = 16;
    while (readers_ != 0) std::this_thread::yield();
    Chunk& full = chunk_at(cursor_);
    Chunk* next = &full + 1;
    if (next == chunks_ + short_record_chunks && kept_chunks_ > short_record_chunks) {
        prefer_large_pages(next, (kept_chunks_ - short_record_chunks) * sizeof(Chunk));
    }
    if (next == chunks_ + kept_chunks_ + rotating_chunks) next = chunks_ + kept_chunks_;
    full.used = cursor_ - full.bytes;
    previous_ = &full;
    write_to(*next);
    return next->bytes;
}

}  // namespace fake_godot::host
