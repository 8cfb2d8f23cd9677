/* What the parts of a player's step share. */
#pragma once

#include "core/sweep.h"
#include "evenfall/player.h"

typedef struct Body {
    ef_player *player;
    const ef_player_def *def;
    const ef_map *map;
} Body;

static inline Box box_of(const Body *body) {
    const ef_player *player = body->player;
    double half = body->def->width / 2;
    return (Box){{player->x - half, player->y - body->def->height}, {player->x + half, player->y}};
}

/* A mover is already at the end of its step, which may be past the player, so it must not block. */
static inline Contact moved_by(const Body *body, int mover, int axis, double distance) {
    distance = sane_or_zero(distance);
    Box box = box_of(body);
    Contact contact = ef_internal_sweep(body->map, &box, axis, distance, mover);
    ef_player *player = body->player;
    if (axis == AXIS_X) {
        double half = distance < 0 ? -body->def->width / 2 : body->def->width / 2;
        player->x = contact.hit ? contact.face - half : player->x + distance;
    } else {
        double head = distance < 0 ? body->def->height : 0;
        player->y = contact.hit ? contact.face + head : player->y + distance;
    }
    return contact;
}

static inline Contact move(const Body *body, int axis, double distance) {
    return moved_by(body, NO_PLATFORM, axis, distance);
}

/* Nudges the player sideways by the least that `clears`, within corner_correction. Whatever a
 * failed try did to the player is undone. */
static inline bool nudge(const Body *body, bool (*clears)(const Body *, const void *),
                         const void *context) {
    enum { MOST_PIXELS = 256 };
    const ef_player start = *body->player;
    double reach = body->def->corner_correction;
    for (int pixels = 1; pixels - 1 < reach && pixels <= MOST_PIXELS; pixels++) {
        for (int side = 1; side >= -1; side -= 2) {
            move(body, AXIS_X, (pixels < reach ? pixels : reach) * side * start.facing);
            if (clears(body, context)) {
                return true;
            }
            *body->player = start;
        }
    }
    return false;
}

/* Moves a player who is a little inside something solid out by the shortest way. If the platforms
 * have `moved` for this step, they count as being where they came from. If the player is too big
 * for a gap between tiles, body->def is pointed at `squeezed`, which is filled with a def that
 * fits. */
void ef_internal_settle(Body *body, bool moved, ef_player_def *squeezed);

/* Lets the platforms carry, push and crush. */
void ef_internal_follow_platforms(const Body *body);
