// The memory that events lie in: chunks that fill one after another, and after the last a few that are used in turn.
#pragma once

#include <algorithm>
#include <atomic>

#include "host/interface/record/event.hpp"

namespace fake_godot::host {

// Writers must exclude one another. Readers need no lock.
class EventLog {
public:
    // Throws std::runtime_error where the system has no room.
    explicit EventLog(size_t capacity);
    EventLog(const EventLog&) = delete;
    EventLog& operator=(const EventLog&) = delete;
    ~EventLog();

    // Room for the largest event.
    char* reserve() {
        char* cursor = cursor_.load(std::memory_order_relaxed);
        return cursor <= last_start_ ? cursor : start_next_chunk();
    }
    // Publishes the event that ends here.
    void commit(char* end) { cursor_.store(end, std::memory_order_release); }
    // Whether that is where the next event goes.
    bool is_next(const void* place) const { return place == cursor_.load(); }

    bool overflowed() const { return &chunk_at(cursor_) >= chunks_ + kept_chunks_; }
    // Grows with each event that is kept.
    size_t position() const;
    // Calls `visit(const Event&)` for each kept event between two positions.
    template <class Visit>
    void read(size_t from, size_t to, const Visit& visit) const {
        for (size_t chunk = from / Chunk::size; chunk < kept_chunks_ && chunk * Chunk::size < to; ++chunk) {
            const size_t start = chunk * Chunk::size;
            read_chunk(chunks_[chunk], from > start ? from - start : 0, to - start, visit);
        }
    }
    // The same for the newest events, kept or not. They stay as they are until `finish` has returned.
    template <class Visit, class Finish>
    void read_newest(const Visit& visit, const Finish& finish) {
        ++readers_;
        const Chunk& current = chunk_at(cursor_);
        if (const Chunk* previous = previous_; previous && previous != &current)
            read_chunk(*previous, 0, Chunk::size, visit);
        read_chunk(current, 0, Chunk::size, visit);
        finish();
        --readers_;
    }

private:
    struct Chunk {
        static constexpr size_t size = (size_t{128} << 10) - sizeof(size_t);

        std::atomic<size_t> used;  // Set when the next chunk begins.
        alignas(Event) char bytes[size];
    };

    template <class Visit>
    void read_chunk(const Chunk& chunk, size_t from, size_t to, const Visit& visit) const {
        for (to = std::min(to, used_of(chunk)); from < to;) {
            const auto& event = *reinterpret_cast<const Event*>(chunk.bytes + from);
            visit(event);
            from += event.size;
        }
    }
    // A cursor lies anywhere from the start of a chunk's bytes to just past them.
    Chunk& chunk_at(const char* cursor) const { return chunks_[(cursor - chunks_->bytes) / sizeof(Chunk)]; }
    size_t used_of(const Chunk& chunk) const;

    // Two for a reader, and one that a writer may already have begun to reuse.
    static constexpr size_t rotating_chunks = 3;

    size_t reserved_bytes() const { return (kept_chunks_ + rotating_chunks) * sizeof(Chunk); }
    [[gnu::cold]] char* start_next_chunk();
    void write_to(Chunk& chunk);

    size_t kept_chunks_;
    Chunk* chunks_;
    std::atomic<Chunk*> previous_ = nullptr;
    std::atomic<char*> cursor_ = nullptr;
    char* last_start_ = nullptr;
    std::atomic<int> readers_ = 0;
};

}  // namespace fake_godot::host
