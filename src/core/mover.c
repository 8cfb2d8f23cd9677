#include "evenfall/mover.h"

#include "core/body.h"

ef_mover ef_mover_make(const ef_map *map, double x, double y, double width, double height) {
    ef_mover mover = {.x = x, .y = y, .width = width, .height = height};
    Body body = BODY_OF(&mover, &mover, map);
    ef_internal_settle(&body, false);
    /* Looking from a little higher up also finds a one-way tile that the feet are just inside. */
    Box box = box_of(&body);
    Contact floor = ground_within(map, &box, 0.5, NO_PLATFORM);
    mover.y = floor.hit ? floor.face : mover.y;
    mover.on_ground = floor.hit;
    mover.platform = floor.platform;
    return mover;
}

static void report(ef_contact *touched, const Body *body, Contact contact, int axis, int sign) {
    if (contact.hit) {
        Box box = box_of(body);
        *touched = ef_internal_describe(body->map, &box, &contact, axis, sign);
    }
}

ef_contacts ef_mover_move(ef_mover *mover, const ef_map *map, double dx, double dy) {
    const ef_contact none = {.platform = NO_PLATFORM};
    ef_contacts touched = {none, none, none};
    Body body = BODY_OF(mover, mover, map);
    ride(&body, (Leeway){0});
    if (dx != 0) {
        double start_y = mover->y;
        Contact wall = go_across(&body, dx, !(dy < 0), NO_PLATFORM);
        report(&touched.wall, &body, wall, AXIS_X, dx < 0 ? -1 : 1);
        dy = dy < 0 ? fmin(dy + (start_y - mover->y), 0) : dy;
    }
    Contact end = slide(&body, AXIS_Y, dy, NO_PLATFORM);
    report(dy < 0 ? &touched.ceiling : &touched.floor, &body, end, AXIS_Y, dy < 0 ? -1 : 1);
    mover->on_ground = touched.floor.hit;
    mover->platform = touched.floor.platform;
    mover->crushed = body.crushed;
    return touched;
}

ef_box ef_mover_box(const ef_mover *mover) {
    double half = mover->width / 2;
    return (ef_box){mover->x - half, mover->y - mover->height, mover->x + half, mover->y};
}

bool ef_internal_nudge(Body *body, Leeway leeway, bool (*clears)(Body *, const void *),
                       const void *context) {
    enum { MOST_PIXELS = 256 };
    Retreat start = retreat_here(body);
    for (int pixels = 1; pixels - 1 < leeway.reach && pixels <= MOST_PIXELS; pixels++) {
        for (int side = 1; side >= -1; side -= 2) {
            double distance = (pixels < leeway.reach ? pixels : leeway.reach) * side * leeway.side;
            go_across(body, distance, false, NO_PLATFORM);
            if (clears(body, context)) {
                return true;
            }
            take_back(body, start);
        }
    }
    return false;
}
