#include "host/values/nesting.hpp"

#include <vector>

#include "host/diagnostics/output.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

struct PostponedDestruction {
    void* owner;
    void (*destroy)(void*);
};

struct NestingState {
    int descents = 0;
    int refusals = 0;
    int destructions = 0;
    std::vector<PostponedDestruction>* postponed = nullptr;
};

constinit thread_local NestingState nesting_state [[gnu::tls_model("initial-exec")]];

constexpr int most_refused_descents = 64;
// Looking up a key starts the count of depth again, so cycles through keys need a limit of their own.
constexpr int most_open_descents = 4 * max_recursion;
constexpr int most_open_destructions = 128;

}  // namespace

Descent::Descent(int depth) {
    NestingState& state = nesting_state;
    if (state.descents++ == 0) state.refusals = 0;
    refused_ = depth > max_recursion || state.descents > most_open_descents || state.refusals >= most_refused_descents;
    if (refused_ && state.refusals++ == 0) engine_error("Max recursion reached");
}

Descent::~Descent() { --nesting_state.descents; }

void destroy_nested(void* owner, void (*destroy)(void*)) {
    NestingState& state = nesting_state;
    if (state.destructions == most_open_destructions) [[unlikely]] {
        if (!state.postponed) state.postponed = new std::vector<PostponedDestruction>;
        state.postponed->push_back({owner, destroy});
        return;
    }
    ++state.destructions;
    destroy(owner);
    if (state.postponed && state.destructions == 1) [[unlikely]] {
        while (!state.postponed->empty()) {
            const PostponedDestruction next = state.postponed->back();
            state.postponed->pop_back();
            next.destroy(next.owner);
        }
        delete std::exchange(state.postponed, nullptr);
    }
    --state.destructions;
}

}  // namespace fake_godot::host
