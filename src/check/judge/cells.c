/* The last resort, for pixels in which nothing could be followed: each cell of the small grey
 * picture is held against the same cell in the other films. It needs the nudged and reseeded ones.
 */
#include "check/judge/judge.h"

#include <math.h>
#include <stdlib.h>

enum {
    SHADES = 6,    /* of 255: what rounding a place by a pixel does to a cell of detailed art */
    NEAR_ROWS = 3, /* of cells: a twelfth of the view, by which a jump may be higher */
    LEAST_CELLS = 3
};

/* Shares of the cells that change. In right games at most 3% stray by the clock or agree by the
   frame; an integrator's error makes 14% stray, and a step a frame makes 25% agree. */
#define STRAYING 0.1
#define AGREEING 0.2

static int shade(const Cast *cast, int shot, int cell) {
    return cast->shots[shot]->grey ? cast->shots[shot]->grey[cell] : 0;
}

/* A game that is lost sooner with the other seed has nothing to be held against after that. */
static double end_of(const Baseline *baseline) {
    return fmin(film_end(baseline->base->film), film_end(baseline->reseeded->film));
}

static bool is_random(const Baseline *baseline, int cell) {
    for (int k = 0; k < baseline->base->shot_count && k < baseline->reseeded->shot_count; k++) {
        if (shade(baseline->base, k, cell) != shade(baseline->reseeded, k, cell)) {
            return true;
        }
    }
    return false;
}

static bool ever_changes(const Cast *cast, int cell, double until) {
    for (int k = 0; k < cast->shot_count && cast->shots[k]->time <= until; k++) {
        if (abs(shade(cast, k, cell) - shade(cast, 0, cell)) > SHADES) {
            return true;
        }
    }
    return false;
}

static bool strays(const Baseline *baseline, const Cast *other, int cell) {
    const Cast *kin[] = {baseline->base, baseline->nudged[0], baseline->nudged[1]};
    double lag = harmless_lag(baseline->base, other);
    for (int k = 0; k < other->shot_count && other->shots[k]->time < end_of(baseline); k++) {
        int value = shade(other, k, cell);
        bool below = true;
        bool above = true;
        for (int i = 0; i < COUNT(kin) && kin[i]; i++) {
            int last = cast_shot_at(kin[i], other->shots[k]->time + lag);
            for (int j = cast_shot_at(kin[i], other->shots[k]->time - lag);
                 j <= last && (below || above); j++) {
                below &= value < shade(kin[i], j, cell) - SHADES;
                above &= value > shade(kin[i], j, cell) + SHADES;
            }
        }
        if (below || above) {
            return true;
        }
    }
    return false;
}

/* One change, which a key may make at once, is the same by the frame in any game. */
static bool agrees(const Baseline *baseline, const Cast *other, int cell) {
    int changes = 0;
    for (int k = 1; k < baseline->base->shot_count && k < other->shot_count; k++) {
        if (shade(baseline->base, k, cell) != shade(other, k, cell)) {
            return false;
        }
        changes += shade(other, k, cell) != shade(other, k - 1, cell) &&
                   frames_since_key(baseline->base, k) > KEY_FRAMES;
    }
    return changes > 0;
}

static void compare_cells(const Baseline *baseline, const Cast *other, bool by_frame,
                          Differences *differences) {
    int changing = 0;
    int found = 0;
    bool random[GREY_CELLS];
    bool own[GREY_CELLS]; /* it changes in the base, and not at random */
    int random_count = 0;
    int own_count = 0;
    for (int cell = 0; cell < GREY_CELLS; cell++) {
        random[cell] = is_random(baseline, cell);
        own[cell] = !random[cell] && ever_changes(baseline->base, cell, end_of(baseline));
        random_count += random[cell];
        own_count += own[cell];
    }
    /* Random things may land anywhere in the other film. If they are enough to pass for a fault, a
       cell that changes only there counts only above or below one that changes in the base. */
    bool has_chance = random_count > STRAYING * own_count;
    differences->is_patchy |= has_chance;
    for (int cell = 0; cell < GREY_CELLS; cell++) {
        bool is_near = !has_chance;
        for (int near = cell - NEAR_ROWS * GREY_WIDTH; near <= cell + NEAR_ROWS * GREY_WIDTH;
             near += GREY_WIDTH) {
            is_near |= near >= 0 && near < GREY_CELLS && own[near];
        }
        if (own[cell] || (is_near && !random[cell] && ever_changes(other, cell, HUGE_VAL))) {
            changing++;
            found += (by_frame ? agrees : strays)(baseline, other, cell);
        }
    }
    double allowed = by_frame ? AGREEING : STRAYING;
    differences->compared += changing >= LEAST_CELLS;
    differences->hero_compared |= changing >= LEAST_CELLS;
    if (found >= LEAST_CELLS && found > allowed * changing) {
        Difference *difference = add_difference(
            differences, &(Leg){.cast = baseline->base, .press = -1}, other,
            (Difference){
                .aspect = ASPECT_PIXELS, .value = (double)found / changing, .allowed = allowed});
        difference->by_frame = by_frame;
    }
}

void cells_by_clock(const Baseline *baseline, const Cast *other, Differences *differences) {
    compare_cells(baseline, other, false, differences);
}

void cells_by_frame(const Baseline *baseline, const Cast *other, Differences *differences) {
    compare_cells(baseline, other, true, differences);
}
