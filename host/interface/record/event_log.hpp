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
        if (cursor_ > last_start_) [[unlikely]] {
            start_next_chunk();
        }
        return cursor_;
    }
    // Publishes the event that ends here.
    void commit(char* end) {
        char* next = end + (-reinterpret_cast<uintptr_t>(end) & (alignof(Event) - 1));
        Chunk* current = current_.load(std::memory_order_relaxed);
        cursor_ = next;
        current->used.store(next - current->bytes, std::memory_order_release);
    }

    bool overflowed() const { return current_.load() >= chunks_ + kept_chunks_; }
    // Grows with each event that is kept.
    size_t position() const;
    // Calls `visit(const Event&)` for each kept event between two positions.
    template <class Visit>
    void read(size_t from, size_t to, const Visit& visit) const {
        for (size_t chunk = from / Chunk::size; chunk < kept_chunks_ && chunk * Chunk::size < to; ++chunk) {
            const size_t start = chunk * Chunk::size;
            chunks_[chunk].read(from > start ? from - start : 0, to - start, visit);
        }
    }
    // The same for the newest events, kept or not. They stay as they are until `finish` has returned.
    template <class Visit, class Finish>
    void read_newest(const Visit& visit, const Finish& finish) {
        ++readers_;
        const Chunk* current = current_;
        if (const Chunk* previous = previous_; previous && previous != current) previous->read(0, Chunk::size, visit);
        current->read(0, Chunk::size, visit);
        finish();
        --readers_;
    }

private:
    struct Chunk {
        static constexpr size_t size = (size_t{128} << 10) - alignof(Event);

        template <class Visit>
        void read(size_t from, size_t to, const Visit& visit) const {
            for (to = std::min(to, used.load(std::memory_order_acquire)); from < to;) {
                const auto& event = *reinterpret_cast<const Event*>(bytes + from);
                visit(event);
                from += event.stride();
            }
        }

        std::atomic<size_t> used;
        alignas(Event) char bytes[size];
    };

    // Two for a reader, and one that a writer may already have begun to reuse.
    static constexpr size_t rotating_chunks = 3;

    size_t reserved_bytes() const { return (kept_chunks_ + rotating_chunks) * sizeof(Chunk); }
    void start_next_chunk();
    void write_to(Chunk& chunk);

    size_t kept_chunks_;
    Chunk* chunks_;
    std::atomic<Chunk*> current_;
    std::atomic<Chunk*> previous_ = nullptr;
    char* cursor_ = nullptr;
    char* last_start_ = nullptr;
    std::atomic<int> readers_ = 0;
};

}  // namespace fake_godot::host
