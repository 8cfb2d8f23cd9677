#include "evenfall/mover.h"

#include "core/body.h"

ef_mover ef_mover_make(const ef_map *map, double x, double y, double width, double height) {
    ef_mover mover = {.x = x, .y = y, .width = width, .height = height};
    ef_internal_settle(&mover, map, false);
    /* Looking from a little higher up also finds a one-way tile that the feet are just inside. */
    Box raised = box_of(&mover);
    raised.high[AXIS_Y] -= 0.5;
    Contact floor = ef_internal_sweep(map, &raised, AXIS_Y, 0.5, NO_PLATFORM);
    return (ef_mover){.x = mover.x,
                      .y = floor.hit ? floor.face : mover.y,
                      .width = width,
                      .height = height,
                      .platform = floor.platform,
                      .on_ground = floor.hit};
}

ef_contacts ef_mover_move(ef_mover *mover, const ef_map *map, double dx, double dy) {
    const ef_contact none = {.platform = NO_PLATFORM};
    ef_contacts touched = {none, none, none};
    double width = mover->width;
    double height = mover->height;
    ride(mover, map, (Leeway){0});
    if (dx != 0) {
        double start_y = mover->y;
        Contact wall = go_across(mover, map, dx, !(dy < 0), NO_PLATFORM);
        dy = dy < 0 ? fmin(dy + (start_y - mover->y), 0) : dy;
        if (wall.hit) {
            Box box = box_of(mover);
            touched.wall = ef_internal_describe(map, &box, &wall, AXIS_X, dx < 0 ? -1 : 1);
        }
    }
    if (dy < 0) {
        Contact ceiling = slide(mover, map, AXIS_Y, dy, NO_PLATFORM);
        Box box = box_of(mover);
        touched.ceiling = ef_internal_describe(map, &box, &ceiling, AXIS_Y, -1);
        mover->on_ground = false;
        mover->platform = NO_PLATFORM;
    } else {
        Contact floor = go_down(mover, map, dy);
        Box box = box_of(mover);
        touched.floor = ef_internal_describe(map, &box, &floor, AXIS_Y, 1);
    }
    mover->width = width;
    mover->height = height;
    return touched;
}

ef_box ef_mover_box(const ef_mover *mover) {
    Box box = box_of(mover);
    return (ef_box){box.low[AXIS_X], box.low[AXIS_Y], box.high[AXIS_X], box.high[AXIS_Y]};
}

bool ef_internal_nudge(ef_mover *mover, const ef_map *map, Leeway leeway,
                       bool (*clears)(ef_mover *, const ef_map *, const void *),
                       const void *context) {
    enum { MOST_PIXELS = 256 };
    const ef_mover start = *mover;
    for (int pixels = 1; pixels - 1 < leeway.reach && pixels <= MOST_PIXELS; pixels++) {
        for (int side = 1; side >= -1; side -= 2) {
            double distance = (pixels < leeway.reach ? pixels : leeway.reach) * side * leeway.side;
            go_across(mover, map, distance, false, NO_PLATFORM);
            if (clears(mover, map, context)) {
                return true;
            }
            *mover = start;
        }
    }
    return false;
}
