#include "run/pacing.h"

static double rank(double cap) {
    return cap > 0 ? cap : 2 * MOST_CAP + cap;
}

double cap_step(double cap, int direction) {
    static const double caps[] = {10, 15, 30, 60, 120, 144, 240, CAP_NONE, CAP_VSYNC};
    int first = direction > 0 ? 0 : COUNT(caps) - 1;
    for (int i = 0; i < COUNT(caps); i++) {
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

void pacing_set_cap(Pacing *pacing, double cap) {
    pacing->cap = cap;
    pacing->erratic = pacing->busy = false;
    pacing->list = (Frames){0};
    pacing->reached_fps = 0;
    pacing->counted_frames = pacing->counted_ns = 0;
    pacing->vsync = ef_vsync_make(pacing->refresh_rate);
}

void pacing_choose_cap(Pacing *pacing, double cap) {
    pacing_set_cap(pacing, pacing->usual_cap = cap);
}

bool pacing_is_usual(const Pacing *pacing) {
    return pacing->cap == pacing->usual_cap && !pacing->erratic && !pacing->busy;
}

void pacing_set_refresh_rate(Pacing *pacing, double refresh_rate) {
    if (refresh_rate != pacing->refresh_rate) {
        pacing->refresh_rate = refresh_rate;
        pacing->vsync = ef_vsync_make(refresh_rate);
    }
}

void pacing_count_frame(Pacing *pacing, int64_t delta_ns) {
    pacing->counted_frames += delta_ns > 0;
    pacing->counted_ns += delta_ns;
    if (pacing->counted_ns >= MILLISECONDS(290)) {
        pacing->reached_fps = (double)pacing->counted_frames / ef_ns_to_seconds(pacing->counted_ns);
        pacing->counted_frames = pacing->counted_ns = 0;
    }
}

bool pacing_follows_cap(const Pacing *pacing) {
    return !pacing->erratic && !pacing->busy && !pacing->list.list_ns;
}

double pacing_fps(const Pacing *pacing) {
    return pacing->cap > 0 ? pacing->cap : pacing->refresh_rate;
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
    return pacing->cap == CAP_NONE ? 0 : 1 / pacing_fps(pacing);
}

int64_t pacing_next_deadline(Pacing *pacing, FrameTimes times) {
    if (times.waited_for_vsync && !pacing->stall_wanted) {
        pacing->pacer = (ef_pacer){0};
        return ef_vsync_next(&pacing->vsync, times.began_ns, times.drawn_ns, times.presented_ns);
    }
    return ef_pacer_next(&pacing->pacer, times.presented_ns, next_period(pacing));
}
