/* Going across ground that is not level. The move is cut into strides wherever a side of the box
 * passes the side of a cell or a platform. Within a stride the same things are above and below the
 * box, and the top of each is a straight line, so the ground is followed exactly. One long move
 * therefore ends where many short ones do, and no speed can leave the ground. */
#include "core/body.h"

/* Ground this close to the feet is underfoot. It is more than a wall test lets through. */
#define REACH (2 * HAIR)

typedef struct Walk {
    Body *body;
    int sign, ignored;
    double cell_cost;  /* about how many cells one look round the box asks about */
    double cells_left; /* so that no distance or step_height can hang a move */
} Walk;

/* The ground under one stride. */
typedef struct Ground {
    double feet;    /* at the start */
    double highest; /* the least y that a roof lets the feet reach */
    double end;     /* the top of the ground at the end, or infinity */
    double part;    /* how much of the stride can be made before the feet reach `highest` */
    bool underfoot; /* at the start */
} Ground;

static Contact wall_ahead(Walk *walk) {
    walk->cells_left -= walk->cell_cost;
    Box box = box_of(walk->body);
    box.high[AXIS_Y] -= HAIR;
    return sweep(walk->body->map, &box, AXIS_X, walk->sign * SKIN, walk->ignored);
}

static double top_of(const Walk *walk, const Contact *wall) {
    const ef_map *map = walk->body->map;
    if (wall->platform != NO_PLATFORM) {
        return map->platforms[wall->platform].y;
    }
    Box box = box_of(walk->body);
    return is_slope(map, map->tile_at(map->user, wall->column, wall->row))
               ? slope_top(map, wall->column, wall->row, &box)
               : wall->row * map->tile_size;
}

/* Lifts a box that is on the ground to the top of a wall, if that is low enough and has room. */
static bool step_up(Walk *walk, Contact wall) {
    Body *body = walk->body;
    Retreat start = retreat_here(body);
    Box box = box_of(body);
    if (!sweep(walk->body->map, &box, AXIS_Y, 0, walk->ignored).hit) {
        return false;
    }
    while (wall.hit && walk->cells_left > 0) {
        double top = top_of(walk, &wall);
        if (!(start.y - top <= body->step_height + SKIN)) {
            break;
        }
        slide(body, AXIS_Y, top - *body->y, walk->ignored);
        if (*body->y > top + SKIN) {
            break;
        }
        wall = wall_ahead(walk);
    }
    if (wall.hit) {
        take_back(body, start);
    }
    return !wall.hit;
}

/* What is one-way is no wall, so a box on the ground looks for it just above its feet. `shift` says
 * whether that is for the stride that is to come, or the one that has ended. */
static void step_on_planks(Walk *walk, double shift) {
    Body *body = walk->body;
    Box box = box_of(body);
    bool climbs = sweep(body->map, &box, AXIS_Y, 0, walk->ignored).hit;
    double rows = has_tiles(body->map) ? body->step_height / body->map->tile_size : 0;
    while (climbs && (walk->cells_left -= walk->cell_cost + rows) > 0) {
        box = box_of(body);
        box.low[AXIS_X] += shift * walk->sign;
        box.high[AXIS_X] += shift * walk->sign;
        Contact top = ground_within(body->map, &box, body->step_height, walk->ignored);
        climbs = top.hit && top.face < *body->y - REACH;
        *body->y = climbs ? top.face : *body->y;
    }
    mark(body);
}

static void step_down(const Walk *walk) {
    Box box = box_of(walk->body);
    double depth = sane_or_zero(walk->body->step_height);
    Contact floor = sweep(walk->body->map, &box, AXIS_Y, depth, walk->ignored);
    *walk->body->y = floor.hit ? floor.face : *walk->body->y;
    mark(walk->body);
}

static double nearer(double length, double gap) {
    return gap > SKIN && gap < length ? gap : length;
}

/* How far the next stride goes, if there is `length` left to go. */
static double stride_length(const Walk *walk, const Box *box, double length) {
    const ef_map *map = walk->body->map;
    int sign = walk->sign;
    const double sides[] = {box->low[AXIS_X], box->high[AXIS_X]};
    for (int side = 0; side < 2 && has_tiles(map); side++) {
        double tiles = (sides[side] + sign * 1.5 * SKIN) / map->tile_size;
        if (is_on_grid(tiles)) {
            double line = (cell_of(tiles) + (sign > 0)) * map->tile_size;
            length = nearer(length, (line - sides[side]) * sign);
        }
    }
    double rise = length + walk->body->step_height + 2 * REACH;
    Box around = swept(swept(*box, sign * (length + HAIR), rise), -sign * HAIR, -rise);
    for (Near nearby = near_to(map, around); next_near(&nearby, map->platform_count);) {
        Box platform = platform_box(&map->platforms[nearby.i]);
        if (boxes_overlap(&around, &platform)) {
            length = nearer(length, (platform.low[AXIS_X] - sides[1]) * sign);
            length = nearer(length, (platform.high[AXIS_X] - sides[0]) * sign);
        }
    }
    return length;
}

/* Adds something whose top goes from `start` to `end`, unless the feet start below it. */
static void add_ground(Ground *ground, double start, double end, bool one_way) {
    if (!(start >= ground->feet - (one_way ? SKIN : REACH))) {
        return;
    }
    ground->underfoot |= start <= ground->feet + REACH;
    ground->end = end < ground->end ? end : ground->end;
    if (end < ground->highest && end < start) {
        ground->part = clamped((start - ground->highest) / (start - end), 0, ground->part);
    }
}

static void add_tiles(Ground *ground, const ef_map *map, const Box *from, const Box *to,
                      const Box *soles) {
    Cells columns = cells_under(map, soles, AXIS_X);
    Cells rows = cells_under(map, soles, AXIS_Y);
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            ef_tile tile = map->tile_at(map->user, column, row);
            if (tile == EF_TILE_SOLID || tile == EF_TILE_ONE_WAY) {
                double top = row * map->tile_size;
                add_ground(ground, top, top, tile == EF_TILE_ONE_WAY);
            } else if (is_slope(map, tile)) {
                Surface surface = slope_surface(map, column, row);
                add_ground(ground, surface_top(&surface, from), surface_top(&surface, to), false);
            }
        }
    }
}

static Ground ground_under(const Walk *walk, const Box *from, const Box *to, double highest) {
    const ef_map *map = walk->body->map;
    Ground ground = {.feet = from->high[AXIS_Y], .highest = highest, .end = HUGE_VAL, .part = 1};
    /* No slope is steeper than 45°, so nothing deeper than the stride is long can be reached. */
    Box soles = span_of(from, to);
    soles.low[AXIS_Y] = ground.feet - 2 * REACH;
    soles.high[AXIS_Y] = ground.feet + fabs(to->low[AXIS_X] - from->low[AXIS_X]) + 2 * REACH;
    if (has_tiles(map)) {
        add_tiles(&ground, map, from, to, &soles);
    }
    for (Near nearby = near_to(map, soles); next_near(&nearby, map->platform_count);) {
        Box platform = platform_box(&map->platforms[nearby.i]);
        if (nearby.i != walk->ignored && boxes_overlap(&soles, &platform)) {
            add_ground(&ground, platform.low[AXIS_Y], platform.low[AXIS_Y],
                       nearby.i >= solid_platform_count(map));
        }
    }
    return ground;
}

/* Returns the roof, if the ground rose so near to one that the box got no further. */
static Contact stride(Walk *walk, const Box *from, double end_x, bool clings) {
    Body *body = walk->body;
    double start_x = *body->x;
    *body->x = end_x;
    Box to = box_of(body);
    Ground ground = ground_under(walk, from, &to, -HUGE_VAL);
    if (ground.end < *body->y) {
        Box span = span_of(from, &to);
        Contact roof = sweep(walk->body->map, &span, AXIS_Y, ground.end - *body->y, walk->ignored);
        double highest = roof.face + body->height;
        if (roof.hit && ground.end < highest - SKIN / 2) {
            *body->x = start_x + (end_x - start_x) * ground_under(walk, from, &to, highest).part;
            *body->y = highest;
            mark(body);
            return roof;
        }
        *body->y = ground.end;
    } else if (clings && ground.underfoot) {
        *body->y = ground.end;
    }
    mark(body);
    if (clings && body->step_height > 0 && *body->y == ground.end) {
        step_on_planks(walk, -HAIR);
        step_down(walk);
    }
    return no_contact(0);
}

Contact ef_internal_walk(Body *body, double distance, bool clings, int ignored) {
    distance = sane_or_zero(distance);
    double size = fabs(body->width) + fabs(body->height);
    double around =
        has_tiles(body->map) ? clamped(size / body->map->tile_size, 0, MAX_SWEPT_CELLS) : 0;
    Walk walk = {body, distance < 0 ? -1 : 1, ignored, 2 + 2 * around, MAX_SWEPT_CELLS};
    double goal = *body->x + distance;
    do {
        double length = (goal - *body->x) * walk.sign;
        Contact wall = wall_ahead(&walk);
        if (wall.hit) {
            Retreat start = retreat_here(body);
            if (!clings || !(body->step_height > 0) || !step_up(&walk, wall)) {
                *body->x = wall.face - walk.sign * body->width / 2;
                mark(body);
                return wall;
            }
            if (length < HAIR) {
                /* It would not get far enough to stand on the step. */
                take_back(body, start);
                break;
            }
        }
        if (!(length > 0)) {
            break;
        }
        if (clings && body->step_height > 0) {
            step_on_planks(&walk, HAIR);
        }
        Box from = box_of(body);
        double step = stride_length(&walk, &from, length);
        Contact roof =
            stride(&walk, &from, step < length ? *body->x + walk.sign * step : goal, clings);
        if (roof.hit) {
            return roof;
        }
    } while (walk.cells_left > 0);
    return no_contact(0);
}
