#include "seek.h"

#include "solve/search.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SLOW_STRIDES = 4 };

/* A room that never repeats itself is searched this far. */
#define LATEST_NS (45 * EF_SECOND_NS)

static const Tuning *tuning(void) {
    static Tuning preset;
    if (preset.bullet_time == 0) {
        preset = tuning_preset(PRESET_DEFAULT);
    }
    return &preset;
}

void *needed(void *memory) {
    if (!memory) {
        fputs("there is not enough memory to search\n", stderr);
        exit(2);
    }
    return memory;
}

void play(Place *place, Move move, int ms) {
    place_play(place, tuning(), move, move.slow ? ms / SLOW_STRIDES : ms);
}

bool has_finished(const Goal *goal, const World *world) {
    return world->finished && (!goal->to_crystal || world->crystals != 0);
}

static bool is_banned(const Goal *goal, Point feet) {
    for (const Point *ban = goal->bans; ban < goal->bans + goal->ban_count; ban++) {
        if (fabs(feet.x - ban->x) < 2 && fabs(feet.y - ban->y) < 4) {
            return true;
        }
    }
    return false;
}

static double ms_left(const void *user, const Place *from, const Place *to) {
    const Goal *goal = user;
    const World *world = &to->world;
    if (from != to &&
        ((to->move.slow && !goal->may_slow) || world->time_ns > LATEST_NS ||
         (to->move.jump && !from->move.jump && is_banned(goal, feet_of(&from->world))))) {
        return HUGE_VAL;
    }
    if (world->finished) {
        return has_finished(goal, world) ? 0 : HUGE_VAL;
    }
    if (goal->is_enough && goal->is_enough(goal->user, to)) {
        return 0;
    }
    if (!goal->to_crystal || world->crystals != 0) {
        return 1 + guide_ms(goal->to_exit, feet_of(&to->world));
    }
    Cell crystal = world->level->crystals[0];
    return 1 + guide_ms(goal->to_crystal, feet_of(&to->world)) +
           guide_ms(goal->to_exit, (Point){cell_middle(crystal.column), cell_middle(crystal.row)});
}

static bool add_to_tape(const Search *search, Tape *tape) {
    WayThrough path = {0};
    bool fits = search_path(search, &path);
    for (const Move *move = path.moves; fits && move < path.moves + path.count; move++) {
        fits = tape->count + SLOW_STRIDES <= MAX_STRIDES;
        for (int i = 0; fits && i < (move->slow ? SLOW_STRIDES : 1); i++) {
            tape->moves[tape->count++] = *move;
        }
    }
    free(path.moves);
    return fits;
}

Finding seek(const Place *from, const Goal *goal, Effort effort, Tape *tape) {
    static const struct {
        Effort effort;
        int most_places;
        double greed, crowding_ms;
    } rounds[] = {{EFFORT_GLANCE, 30000, 6, 600},     {EFFORT_QUICKEST, 60000, 1.4, 100},
                  {EFFORT_QUICKEST, 60000, 2.5, 400}, {EFFORT_QUICKEST, 400000, 6, 600},
                  {EFFORT_EVERYWHERE, 60000, 6, 600}, {EFFORT_EVERYWHERE, 4000000, 0, 0}};
    Finding finding = GAVE_UP;
    for (int i = 0; i < COUNT(rounds) && finding == GAVE_UP; i++) {
        if (rounds[i].effort != effort) {
            continue;
        }
        SearchPlan plan = {.tuning = tuning(),
                           .ms_left = ms_left,
                           .user = goal,
                           .grain = {STRIDE_MS, 6, goal->to_crystal != NULL},
                           .greed = rounds[i].greed,
                           .crowding_ms = rounds[i].crowding_ms,
                           .most_places = rounds[i].most_places,
                           .most_waiting = 24000 + rounds[i].most_places / 32};
        Search *search = needed(search_start(from, &plan));
        SearchState state = SEARCH_GOING;
        while (state == SEARCH_GOING) {
            state = search_step(search);
        }
        if (state == SEARCH_ARRIVED && (!tape || add_to_tape(search, tape))) {
            finding = FOUND;
        } else if (state == SEARCH_EXHAUSTED) {
            finding = NO_WAY;
        }
        search_free(search);
    }
    return finding;
}
