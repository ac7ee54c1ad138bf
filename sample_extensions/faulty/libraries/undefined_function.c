// finds: load/unresolved-symbol libfaulty_undefined_function.so
// says: load_level
#include "sample.h"

void load_level(void);

#ifndef MISTAKEN
void load_level(void) {}
#endif

SAMPLE(undefined_function) {}

// Nothing calls this, so lazy binding would let it pass.
EXPORTED void start_game(void) { load_level(); }
