#include "host/classes/scene/easing.hpp"

#include <cmath>
#include <numbers>

namespace fake_godot::host {
namespace {

constexpr double half_turn = std::numbers::pi;

// Four parabolas, each reaching 1 at its ends.
double bouncing_out(double time) {
    struct Arc {
        double end;
        double middle;
        double lowest;
    };
    constexpr Arc arcs[] = {{1, 0, 0}, {2, 1.5, 0.75}, {2.5, 2.25, 0.9375}, {2.75, 2.625, 0.984375}};
    const double stretched = time * arcs[3].end;
    const Arc* arc = arcs;
    while (arc != &arcs[3] && stretched >= arc->end) ++arc;
    return (stretched - arc->middle) * (stretched - arc->middle) + arc->lowest;
}

double springing_out(double time) {
    const double rest = 1 - time;
    const double wobble = std::sin(time * half_turn * (0.2 + 2.5 * time * time * time)) * std::pow(rest, 2.2);
    return (wobble + time) * (1 + 1.2 * rest);
}

// Elastic and back swing wider, and expo lies a little higher, as the halves of an in-out ease.
double easing_in(Transition transition, double time, bool is_half) {
    const double period = is_half ? 0.45 : 0.3;
    const double overshoot = 1.70158 * (is_half ? 1.525 : 1);
    switch (transition) {
    case Transition::linear: return time;
    case Transition::sine: return 1 - std::cos(time * half_turn / 2);
    case Transition::quad: return time * time;
    case Transition::cubic: return std::pow(time, 3);
    case Transition::quart: return std::pow(time, 4);
    case Transition::quint: return std::pow(time, 5);
    case Transition::expo: return time == 0 ? 0 : std::exp2(10 * (time - 1)) - 0.001;
    case Transition::elastic:
        if (time == 0 || time == 1) return time;
        return -std::exp2(10 * (time - 1)) * std::sin((time - 1 - period / 4) * 2 * half_turn / period);
    case Transition::circ: return 1 - std::sqrt(1 - time * time);
    case Transition::bounce: return 1 - bouncing_out(1 - time);
    case Transition::back: return time * time * ((overshoot + 1) * time - overshoot);
    case Transition::spring: return 1 - springing_out(1 - time);
    }
    return time;
}

// The mirror image of easing in, but for expo, which the engine scales instead of shifting.
double easing_out(Transition transition, double time, bool is_half) {
    if (transition != Transition::expo || time == 1) return 1 - easing_in(transition, 1 - time, is_half);
    const double rise = 1 - std::exp2(-10 * time);
    return is_half ? 1.0005 * (rise + 1) - 1 : 1.001 * rise;
}

}  // namespace

double eased(Transition transition, Ease ease, double progress) {
    const bool is_early = progress < 0.5;
    const double within_half = is_early ? progress * 2 : progress * 2 - 1;
    switch (ease) {
    case Ease::in: return easing_in(transition, progress, false);
    case Ease::out: return easing_out(transition, progress, false);
    case Ease::in_out:
        return is_early ? easing_in(transition, within_half, true) / 2
                        : (1 + easing_out(transition, within_half, true)) / 2;
    case Ease::out_in:
        return is_early ? easing_out(transition, within_half, false) / 2
                        : (1 + easing_in(transition, within_half, false)) / 2;
    }
    return progress;
}

}  // namespace fake_godot::host
