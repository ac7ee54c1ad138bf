#pragma once

#include "host/api/model/member_builder.hpp"

namespace fake_godot::host::api {

// The root of the table that the build embeds.
struct EmbeddedApis {
    List<ExtensionApi> releases;  // Oldest first.
    MeasuredClasses measured;     // Kept for users' dumps.
};

// `measured` lies in another table than `writer`'s. Throws DataError.
At<ExtensionApi> add_release(FlatWriter& writer, MemberBuilder& members, const ReleaseFacts& facts,
                             const MeasuredClasses& measured);

}  // namespace fake_godot::host::api
