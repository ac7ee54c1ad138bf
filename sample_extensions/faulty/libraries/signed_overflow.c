// Built with UBSan, which is told to stop at its first report.
#include <limits.h>

#include "sample.h"

#ifdef MISTAKEN
static int score = INT_MAX;
#else
static int score = 0;
#endif

// finds: process/sanitizer-report
// says: A sanitizer stopped the process
SAMPLE(overflows_score) {
    score += 1;  // <- here
}
