/* The parts of a move, from which both ef_mover_move and ef_player_step are made. */
#pragma once

#include "core/sweep.h"
#include "evenfall/player.h"

static inline ef_mover body_of(const ef_player *player, const ef_player_def *def) {
    return (ef_mover){player->x,        player->y,        def->width,        def->height,
                      def->step_height, player->platform, player->on_ground, player->crushed};
}

static inline Box box_of(const ef_mover *mover) {
    double half = mover->width / 2;
    return (Box){{mover->x - half, mover->y - mover->height}, {mover->x + half, mover->y}};
}

/* Goes straight along one axis. A platform that is moving the box is already at the end of its
 * step, which may be past the box, so it is `ignored`. */
static inline Contact slide(ef_mover *mover, const ef_map *map, int axis, double distance,
                            int ignored) {
    distance = sane_or_zero(distance);
    Box box = box_of(mover);
    Contact contact = ef_internal_sweep(map, &box, axis, distance, ignored);
    if (axis == AXIS_X) {
        double half = distance < 0 ? -mover->width / 2 : mover->width / 2;
        mover->x = contact.hit ? contact.face - half : mover->x + distance;
    } else {
        double head = distance < 0 ? mover->height : 0;
        mover->y = contact.hit ? contact.face + head : mover->y + distance;
    }
    return contact;
}

/* Goes across, and up any slope in the way. If it `clings`, then while it is on the ground it also
 * goes down slopes, and up and down steps. Returns the wall that stopped it. */
Contact ef_internal_walk(ef_mover *mover, const ef_map *map, double distance, bool clings,
                         int ignored);

static inline Contact go_across(ef_mover *mover, const ef_map *map, double distance, bool clings,
                                int ignored) {
    return map->slope_at || mover->step_height > 0
               ? ef_internal_walk(mover, map, distance, clings, ignored)
               : slide(mover, map, AXIS_X, distance, ignored);
}

static inline Contact go_down(ef_mover *mover, const ef_map *map, double distance) {
    Contact floor = slide(mover, map, AXIS_Y, distance, NO_PLATFORM);
    mover->on_ground = floor.hit;
    mover->platform = floor.platform;
    return floor;
}

/* How far a box may be nudged sideways, and which side to try first. */
typedef struct Leeway {
    double reach;
    int side;
} Leeway;

/* Nudges the box by the least that `clears`. Whatever a failed try did to it is undone. */
bool ef_internal_nudge(ef_mover *mover, const ef_map *map, Leeway leeway,
                       bool (*clears)(ef_mover *, const ef_map *, const void *),
                       const void *context);

/* Moves a box that is a little inside something solid out by the shortest way. If the platforms
 * have `moved` for this step, they count as being where they came from. A box that is too big for a
 * gap between tiles is made to fit it, so pass a copy. */
void ef_internal_settle(ef_mover *mover, const ef_map *map, bool moved);

/* Lets the platforms carry, push and crush. */
void ef_internal_follow_platforms(ef_mover *mover, const ef_map *map, Leeway leeway);

/* How every move begins. It may shrink the box, as ef_internal_settle does. */
static inline void ride(ef_mover *mover, const ef_map *map, Leeway leeway) {
    /* A crushed box overlaps something on purpose, and must not be moved out. */
    if (!map->never_overlaps && !mover->crushed) {
        ef_internal_settle(mover, map, true);
    }
    mover->crushed = false;
    if (map->platform_count > 0) {
        ef_internal_follow_platforms(mover, map, leeway);
    }
}
