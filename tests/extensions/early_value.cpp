#include "tests/extensions/scenario.hpp"

static const String greeting = make_string("made before the entry function has run");

SCENARIO(entry, do_nothing, do_nothing)
