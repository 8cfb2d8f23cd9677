/* A browser's loop. A page may not wait, so it is called at each refresh of the display instead. A
 * cap below that rate lets refreshes go by, and a cap above it cannot be reached. */
#include "app/web.h"
#include "view/text.h"

#include <math.h>

#define SPAN_NS MILLISECONDS(500)

enum { SPANS = 4 };

/* How often the browser called, in each of the latest spans of time. */
typedef struct RefreshMeter {
    double rates[SPANS];
    int spans, calls;
    int64_t since_ns;
} RefreshMeter;

/* Returns the best recent rate, so that one hitch does not count. 0 until it is known. */
static double meter_count(RefreshMeter *meter, int64_t now_ns) {
    meter->calls++;
    if (now_ns - meter->since_ns >= SPAN_NS) {
        meter->rates[meter->spans++ % SPANS] =
            meter->calls / ef_ns_to_seconds(now_ns - meter->since_ns);
        meter->calls = 0;
        meter->since_ns = now_ns;
    }
    double best = 0;
    for (int i = 0; i < SPANS && meter->spans >= 2; i++) {
        best = fmax(best, meter->rates[i]);
    }
    return best;
}

/* Once each time that such a cap is chosen. */
static void say_if_out_of_reach(Shared *shared) {
    static double judged_cap;
    const Pacing *pacing = &shared->pacing;
    if (pacing->cap == judged_cap || pacing->ceiling == 0) {
        return;
    }
    judged_cap = pacing->cap;
    if (pacing_falls_short(pacing) || pacing->cap == CAP_NONE) {
        notice_say(&shared->notice,
                   "This browser gives about " KEY("%.0f") " frames a second, so that is all " KEY(
                       "%s") " can reach",
                   pacing->ceiling, cap_name(pacing->cap).text);
    }
}

bool web_refresh(App *app) {
    static RefreshMeter meter;
    Shared *shared = &app->director.shared;
    Pacing *pacing = &shared->pacing;
    int64_t now_ns = ef_sdl2_wait(app->events.sdl2, 0);
    if (!pacing->busy) { /* or else it is the game that holds the browser up */
        pacing->ceiling = meter_count(&meter, now_ns);
    }

    /* A frame starts at whichever refresh is nearest to its deadline. */
    if (now_ns + ef_seconds_to_ns(0.5 / fmax(pacing->ceiling, 60)) < app->deadline_ns) {
        return true;
    }
    if (!app_step(app, now_ns)) {
        web_close(app);
        return false;
    }
    say_if_out_of_reach(shared);
    bool at_every_refresh =
        pacing->cap == CAP_VSYNC && pacing_follows_cap(pacing) && !pacing->stall_wanted;
    app_draw(app, now_ns);
    if (at_every_refresh) {
        pacing->pacer = (ef_pacer){0};
        app->deadline_ns = 0;
    }
    return true;
}
