#include "evenfall/pacer.h"

#include "core/range.h"

#define LEAST_MARGIN_NS INT64_C(2000000)
#define WIDEN_NS INT64_C(1000000)
#define NARROW_NS INT64_C(1000) /* a frame: one widening is undone in 17 s at 60 Hz */

int64_t ef_pacer_next(ef_pacer *pacer, int64_t now_ns, double period) {
    if (!pacer->started || now_ns < pacer->asked_ns) {
        *pacer = (ef_pacer){.deadline_ns = now_ns, .started = true};
    }
    pacer->asked_ns = now_ns;
    double exact_ns = (is_within(period, 0, 1e9) ? period * 1e9 : 0) + pacer->carry_ns;
    int64_t whole_ns = (int64_t)exact_ns;
    pacer->carry_ns = exact_ns - (double)whole_ns;
    pacer->deadline_ns += whole_ns;
    if (pacer->deadline_ns < now_ns) {
        pacer->deadline_ns = now_ns;
    }
    return pacer->deadline_ns;
}

ef_vsync ef_vsync_make(double refresh_rate) {
    return (ef_vsync){.period_ns = ef_seconds_to_ns(1 / (refresh_rate >= 1 ? refresh_rate : 60)),
                      .margin_ns = LEAST_MARGIN_NS};
}

int64_t ef_vsync_next(ef_vsync *vsync, int64_t began_ns, int64_t drawn_ns, int64_t presented_ns) {
    /* Plan for the slowest recent frame, and forget it gradually. */
    int64_t cost_ns = drawn_ns - began_ns;
    vsync->cost_ns -= vsync->cost_ns / 32;
    if (cost_ns > vsync->cost_ns) {
        vsync->cost_ns = cost_ns < vsync->period_ns ? cost_ns : vsync->period_ns;
    }
    int64_t late_ns = presented_ns - vsync->refresh_ns;
    vsync->started &= late_ns > -4 * vsync->period_ns; /* or else the counter has stepped back */
    bool missed = vsync->started && late_ns > vsync->period_ns / 4;
    if (missed) {
        vsync->misses++;
        vsync->margin_ns += vsync->margin_ns < vsync->period_ns ? WIDEN_NS : 0;
    } else if (vsync->margin_ns > LEAST_MARGIN_NS) {
        vsync->margin_ns -= NARROW_NS;
    }
    /* A present that blocks returns at the refresh, so the schedule follows it. Short of a miss it
       follows by only 2% a frame: enough for a display that calls 59.94 Hz 59, and little enough
       to hold the rate where the present does not block, or is merely slow. */
    int64_t slack_ns = vsync->period_ns / 50;
    if (vsync->started && !missed && (late_ns > slack_ns || late_ns < -slack_ns)) {
        late_ns = late_ns > 0 ? slack_ns : -slack_ns;
    }
    vsync->refresh_ns += late_ns + vsync->period_ns;
    vsync->started = true;
    return vsync->refresh_ns - vsync->cost_ns - vsync->margin_ns;
}
