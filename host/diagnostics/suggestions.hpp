#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fake_godot::host {

// Up to three candidates that `wanted` may be a misspelling or a part of, best first. Case does not count.
std::vector<std::string> closest_matches(std::string_view wanted, std::span<const std::string_view> candidates);

// " Did you mean A or B?", with its leading space, or "" where nothing is close.
std::string did_you_mean(std::string_view wanted, std::span<const std::string_view> candidates);

}  // namespace fake_godot::host
