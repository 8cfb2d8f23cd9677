/* The parts of a move, from which both ef_mover_move and ef_player_step are made. */
#pragma once

#include "core/sweep.h"
#include "evenfall/player.h"

#include <stddef.h>

/* A mover or a player, for the length of one move. The feet are the caller's own, so a tile_at that
 * looks at where they are sees each part of the move. */
typedef struct Body {
    const ef_map *map;
    double *x, *y;
    double width, height, step_height;
    int platform;
    bool on_ground, crushed;
    ef_path *path; /* or NULL */
} Body;

/* `at` is a player or a mover, and `shape` has its size. */
#define BODY_OF(at, shape, map)                                                                    \
    ((Body){map, &(at)->x, &(at)->y, (shape)->width, (shape)->height, (shape)->step_height,        \
            (at)->platform, (at)->on_ground, (at)->crushed, NULL})

static inline Box box_of(const Body *body) {
    double half = body->width / 2;
    return (Box){{*body->x - half, *body->y - body->height}, {*body->x + half, *body->y}};
}

/* If it has `moved` for this step, where it came from. */
static inline Box platform_at_start(const ef_platform *platform, bool moved) {
    ef_platform start = *platform;
    start.x -= moved ? start.dx : 0;
    start.y -= moved ? start.dy : 0;
    return platform_box(&start);
}

static inline bool is_in_platform(const ef_map *map, const Box *box, bool moved) {
    for (Near nearby = near_to(map, *box); next_near(&nearby, solid_platform_count(map));) {
        Box platform = platform_at_start(&map->platforms[nearby.i], moved);
        if (boxes_overlap(box, &platform)) {
            return true;
        }
    }
    return false;
}

/* Whether b adds nothing to a path from a to c: all are in order on a level or an upright line. */
static inline bool is_on_the_way(ef_point a, ef_point b, ef_point c) {
    return (a.y == b.y && b.y == c.y && (b.x - a.x) * (c.x - b.x) >= 0) ||
           (a.x == b.x && b.x == c.x && (b.y - a.y) * (c.y - b.y) >= 0);
}

/* Adds the feet to the path. */
static inline void mark(const Body *body) {
    ef_path *path = body->path;
    ef_point feet = {*body->x, *body->y};
    const ef_point *last = path && path->count > 0 ? &path->points[path->count - 1] : NULL;
    if (path && path->points && !(last && last->x == feet.x && last->y == feet.y)) {
        bool turns = !last || path->count < 2 || !is_on_the_way(last[-1], *last, feet);
        path->full |= turns && path->count == path->capacity;
        path->count += turns && path->count < path->capacity;
        if (path->count > 0) {
            path->points[path->count - 1] = feet;
        }
    }
}

/* Goes straight along one axis. A platform that is moving the box is already at the end of its
 * step, which may be past the box, so it is `ignored`. */
static inline Contact slide(Body *body, int axis, double distance, int ignored) {
    distance = sane_or_zero(distance);
    Box box = box_of(body);
    Contact contact = sweep(body->map, &box, axis, distance, ignored);
    if (axis == AXIS_X) {
        double half = distance < 0 ? -body->width / 2 : body->width / 2;
        *body->x = contact.hit ? contact.face - half : *body->x + distance;
    } else {
        double head = distance < 0 ? body->height : 0;
        *body->y = contact.hit ? contact.face + head : *body->y + distance;
    }
    mark(body);
    return contact;
}

/* Goes across, and up any slope in the way. If it `clings`, then while it is on the ground it also
 * goes down slopes, and up and down steps. Returns the wall that stopped it. */
Contact ef_internal_walk(Body *body, double distance, bool clings, int ignored);

static inline Contact go_across(Body *body, double distance, bool clings, int ignored) {
    return body->map->slope_at || body->step_height > 0
               ? ef_internal_walk(body, distance, clings, ignored)
               : slide(body, AXIS_X, distance, ignored);
}

/* Where to go back to, if a move fails. */
typedef struct Retreat {
    double x, y;
    int marks;
} Retreat;

static inline Retreat retreat_here(const Body *body) {
    return (Retreat){*body->x, *body->y, body->path ? body->path->count : 0};
}

static inline void take_back(const Body *body, Retreat to) {
    *body->x = to.x;
    *body->y = to.y;
    if (body->path) {
        body->path->count = to.marks - 1;
        mark(body);
    }
}

/* How far a box may be nudged sideways, and which side to try first. */
typedef struct Leeway {
    double reach;
    int side;
} Leeway;

/* Nudges the box by the least that `clears`. Whatever a failed try did to it is undone. */
bool ef_internal_nudge(Body *body, Leeway leeway, bool (*clears)(Body *, const void *),
                       const void *context);

/* Moves a box that is a little inside something solid out by the shortest way. If the platforms
 * have `moved` for this step, they count as being where they came from. A box that is too big for a
 * gap between tiles is made to fit it. */
void ef_internal_settle(Body *body, bool moved);

/* Lets the platforms carry, push and crush. */
void ef_internal_follow_platforms(Body *body, Leeway leeway);

/* How every move begins. It may shrink the box, as ef_internal_settle does. */
static inline void ride(Body *body, Leeway leeway) {
    ef_path *path = body->map->path;
    if (path && path->capacity > 0) {
        *path = (ef_path){path->points, path->capacity, 0, false};
        body->path = path;
    }
    /* A crushed box overlaps something on purpose, and must not be moved out. */
    if (!body->map->never_overlaps && !body->crushed) {
        ef_internal_settle(body, true);
    }
    mark(body);
    body->crushed = false;
    if (body->map->platform_count > 0) {
        ef_internal_follow_platforms(body, leeway);
    }
}
