#include "run/pacing.h"

#include <math.h>

void pacing_set_cap(Pacing *pacing, double cap) {
    pacing->cap = cap;
    pacing->erratic = pacing->busy = false;
    pacing->list = (Frames){0};
    pacing->vsync = ef_vsync_make(pacing->refresh_rate);
}

void pacing_set_refresh_rate(Pacing *pacing, double refresh_rate) {
    if (refresh_rate != pacing->refresh_rate) {
        pacing->refresh_rate = refresh_rate;
        pacing->vsync = ef_vsync_make(refresh_rate);
    }
}

bool pacing_follows_cap(const Pacing *pacing) {
    return !pacing->erratic && !pacing->busy && !pacing->list.list_ns;
}

bool pacing_falls_short(const Pacing *pacing) {
    return pacing_follows_cap(pacing) && pacing->ceiling > 0 && pacing->cap > 1.1 * pacing->ceiling;
}

Digits pacing_name(const Pacing *pacing) {
    if (pacing_follows_cap(pacing)) {
        return cap_name(pacing->cap);
    }
    if (pacing->busy) {
        return (Digits){"busy"};
    }
    return pacing->erratic ? (Digits){"erratic"} : (Digits){"capture"};
}

static double next_period(Pacing *pacing) {
    if (pacing->stall_wanted) {
        pacing->stall_wanted = false;
        return 2;
    }
    if (pacing->erratic) {
        return ef_ns_to_seconds(
            erratic_frame_ns(&pacing->rng, ERRATIC_LOWEST_FPS, ERRATIC_HIGHEST_FPS));
    }
    if (pacing->list.list_ns) {
        pacing->list.end_ns = 0;
        return fmin(ef_ns_to_seconds(frames_next(&pacing->list)), pacing->stall_limit + 1);
    }
    if (pacing->cap == CAP_NONE) {
        return 0;
    }
    return 1 / (pacing->cap == CAP_VSYNC ? pacing->refresh_rate : pacing->cap);
}

int64_t pacing_next_deadline(Pacing *pacing, FrameTimes times) {
    if (times.waited_for_vsync && !pacing->stall_wanted) {
        pacing->pacer = (ef_pacer){0};
        return ef_vsync_next(&pacing->vsync, times.began_ns, times.drawn_ns, times.presented_ns);
    }
    return ef_pacer_next(&pacing->pacer, times.presented_ns, next_period(pacing));
}
