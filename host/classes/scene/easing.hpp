#pragma once

namespace fake_godot::host {

// Numbered as Tween's TransitionType and EaseType are.
enum class Transition { linear, sine, quint, quart, quad, expo, elastic, cubic, circ, bounce, back, spring };
enum class Ease { in, out, in_out, out_in };

inline constexpr int transition_count = 12;
inline constexpr int ease_count = 4;

// How far along a tween is, usually from 0 to 1, when `progress` of its time has passed.
double eased(Transition transition, Ease ease, double progress);

}  // namespace fake_godot::host
