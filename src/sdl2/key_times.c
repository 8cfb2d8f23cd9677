#include "sdl2/key_times.h"

#define MILLISECOND_NS INT64_C(1000000)

/* A key may reach us this late, and still be taken to be on a clock that we can read. */
#define LATEST_NS (1000 * MILLISECOND_NS)

int64_t ef_internal_key_time(KeyAnchor *anchor, const PumpSpan *span, uint32_t ms) {
    for (int i = 0; i < span->clock_count; i++) {
        /* The difference is taken in 32 bits, since the count wraps every 49.7 days. It was rounded
           down, so the key moved half a millisecond later on average. */
        int32_t whole_ms = (int32_t)((uint32_t)(span->clocks_ns[i] / MILLISECOND_NS) - ms);
        int64_t age_ns =
            whole_ms * MILLISECOND_NS + span->clocks_ns[i] % MILLISECOND_NS - MILLISECOND_NS / 2;
        if (age_ns > -2 * MILLISECOND_NS && age_ns < span->to_ns - span->from_ns + LATEST_NS) {
            return span->to_ns - SDL_max(age_ns, 0);
        }
    }
    /* A remote display has a clock of its own. The gaps between its keys are still right, and each
       time that one falls outside its pump, the guess at the offset is corrected. */
    int64_t time_ns = anchor->set ? anchor->time_ns + (int32_t)(ms - anchor->ms) * MILLISECOND_NS
                                  : span->from_ns + (span->to_ns - span->from_ns) / 2;
    *anchor = (KeyAnchor){true, ms, SDL_clamp(time_ns, span->from_ns, span->to_ns)};
    return anchor->time_ns;
}
