#include "run/cap.h"

#include "base/util.h"

const double caps[CAP_COUNT] = {10, 15, 30, 60, 120, 144, 240, CAP_VSYNC, CAP_NONE};

static double rank(double cap) {
    return cap > 0 ? cap : MOST_CAP - cap;
}

double cap_step(double cap, int direction) {
    int first = direction > 0 ? 0 : CAP_COUNT - 1;
    for (int i = 0; i < CAP_COUNT; i++) {
        double candidate = caps[first + i * direction];
        if ((rank(candidate) - rank(cap)) * direction > 0) {
            return candidate;
        }
    }
    return caps[first];
}

Digits cap_name(double cap) {
    if (cap > 0) {
        return number_plain(cap);
    }
    return cap == CAP_VSYNC ? (Digits){"vsync"} : (Digits){"uncapped"};
}
