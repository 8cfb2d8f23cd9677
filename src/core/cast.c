/* A box or a point against the map, along a straight line. Each tile and platform is a convex
 * shape, so the box is in it from when it has crossed all of its faces until it leaves by one. */
#include "core/sweep.h"

#include <stddef.h>

/* px. A longer cast is cut short, so that no sum overflows. */
#define LONGEST_CAST 1e15

enum { LEFT, RIGHT, TOP, BOTTOM, SLANT, FACE_COUNT };

typedef struct Face {
    double gap;  /* px from the face to the box at the start; negative behind it */
    double rate; /* how much the whole cast adds to that */
} Face;

typedef struct Ray {
    const ef_map *map;
    Box box;
    double delta[2];
    unsigned kinds;
    double depth[FACE_COUNT]; /* how far behind each face counts as having crossed it */
    /* When the best hit so far crossed its last face, and its last but one. The second settles a
       tie in favour of a face, and against the corner of the next tile along. */
    double entered, entered_before;
    ef_cast best;
} Ray;

/* When a box is in a shape, as fractions of the cast. */
typedef struct Passage {
    double enter, enter_before, leave;
    int face; /* the one that it enters by */
} Passage;

static Passage pass_through(const Ray *cast, const Face *faces, int count) {
    Passage passage = {-HUGE_VAL, -HUGE_VAL, HUGE_VAL, FACE_COUNT};
    for (int i = 0; i < count; i++) {
        double outside = faces[i].gap + cast->depth[i];
        if (faces[i].rate < 0) {
            double crossing = outside / -faces[i].rate;
            passage.enter_before = fmax(passage.enter_before, fmin(passage.enter, crossing));
            passage.face = crossing > passage.enter ? i : passage.face;
            passage.enter = fmax(passage.enter, crossing);
        } else if (faces[i].rate > 0) {
            /* One that starts on a face and goes away from it is never inside, even from a tip. One
             * that only grazes it may be. */
            bool leaves =
                faces[i].gap >= -SKIN &&
                faces[i].rate > 1e-3 * (fabs(cast->delta[AXIS_X]) + fabs(cast->delta[AXIS_Y]));
            passage.leave = fmin(passage.leave, leaves ? 0 : -outside / faces[i].rate);
        } else if (!(outside < 0)) {
            passage.leave = -HUGE_VAL;
        }
    }
    return passage;
}

/* For a box that starts in a shape, or so near as to touch it. Sets the face that it is pressing
   on, or FACE_COUNT if it is deep inside. False if it is only leaving or passing. */
static bool starts_against(const Face *faces, int count, int *face) {
    bool touches = false;
    *face = FACE_COUNT;
    for (int i = 0; i < count; i++) {
        if (faces[i].gap > -HAIR) {
            if (faces[i].rate > 0) {
                return false;
            }
            touches = true;
            *face = faces[i].rate < 0 ? i : *face;
        }
    }
    return !touches || *face != FACE_COUNT;
}

/* `slope` is NULL for a shape with a flat top. */
static void try_shape(Ray *cast, const Box *shape, const Surface *slope, bool one_way,
                      ef_contact contact) {
    const Box *box = &cast->box;
    double dx = cast->delta[AXIS_X];
    double dy = cast->delta[AXIS_Y];
    Face faces[FACE_COUNT] = {[LEFT] = {shape->low[AXIS_X] - box->high[AXIS_X], -dx},
                              [RIGHT] = {box->low[AXIS_X] - shape->high[AXIS_X], dx},
                              [TOP] = {shape->low[AXIS_Y] - box->high[AXIS_Y], -dy},
                              [BOTTOM] = {box->low[AXIS_Y] - shape->high[AXIS_Y], dy}};
    int count = slope ? FACE_COUNT : SLANT;
    if (slope) {
        double y = slope->left_y + slope->gradient * (uphill_corner(slope, box) - slope->left);
        faces[SLANT] = (Face){y - box->high[AXIS_Y], slope->gradient * dx - dy};
    }
    Passage passage = pass_through(cast, faces, count);
    int face = passage.face;
    bool sooner =
        passage.enter < cast->entered ||
        (passage.enter == cast->entered &&
         (passage.enter_before < cast->entered_before ||
          (passage.enter_before == cast->entered_before && contact.platform != NO_PLATFORM &&
           ef_internal_comes_before(cast->map, contact.platform, cast->best.contact.platform))));
    if (!sooner || !(passage.enter < passage.leave && passage.leave > 0) ||
        (one_way && (face != TOP || passage.enter < 0)) ||
        (passage.enter < 0 && !starts_against(faces, count, &face))) {
        return;
    }
    double fraction = passage.enter < 0 ? 0 : fmax(faces[face].gap / -faces[face].rate, 0);
    if (fraction > 1) {
        return;
    }
    /* Where one slope runs into the next, their ends are no corner. */
    if (slope && face != FACE_COUNT && faces[SLANT].rate < 0 &&
        faces[SLANT].gap + faces[SLANT].rate * fraction > -HAIR) {
        set_slope_normal(&contact, slope);
    } else {
        contact.normal_x = (face == RIGHT) - (face == LEFT);
        contact.normal_y = (face == BOTTOM) - (face == TOP);
    }
    cast->entered = passage.enter;
    cast->entered_before = passage.enter_before;
    cast->best = (ef_cast){.fraction = fraction, .contact = contact};
}

static void try_cell(Ray *cast, int column, int row) {
    const ef_map *map = cast->map;
    ef_tile tile = map->tile_at(map->user, column, row);
    double size = map->tile_size;
    Box cell = {{column * size, row * size}, {(column + 1) * size, (row + 1) * size}};
    ef_contact contact = {.hit = true, .platform = NO_PLATFORM, .column = column, .row = row};
    if (is_slope(map, tile) && cast->kinds & EF_FOUND_SOLID_TILE) {
        Surface surface = slope_surface(map, column, row);
        cell.low[AXIS_Y] = surface_top(&surface, &cell);
        try_shape(cast, &cell, &surface, false, contact);
    } else if ((tile == EF_TILE_SOLID && cast->kinds & EF_FOUND_SOLID_TILE) ||
               (tile == EF_TILE_ONE_WAY && cast->kinds & EF_FOUND_ONE_WAY_TILE)) {
        try_shape(cast, &cell, NULL, tile == EF_TILE_ONE_WAY, contact);
    }
}

/* The cells that the box is in or beside between two fractions of the cast. */
static Cells cells_passed(const Ray *cast, int axis, double from, double to) {
    double first = cast->delta[axis] * from;
    double last = cast->delta[axis] * to;
    Box passed = cast->box;
    passed.low[axis] += fmin(first, last) - 2 * HAIR;
    passed.high[axis] += fmax(first, last) + 2 * HAIR;
    return cells_under(cast->map, &passed, axis);
}

/* Visits the columns or the rows, whichever the cast crosses more of, from the start onwards. */
static void try_tiles(Ray *cast) {
    int axis = fabs(cast->delta[AXIS_X]) >= fabs(cast->delta[AXIS_Y]) ? AXIS_X : AXIS_Y;
    int sign = cast->delta[axis] < 0 ? -1 : 1;
    double size = cast->map->tile_size;
    double length = fmax(fabs(cast->delta[axis]), DBL_MIN);
    double front = sign > 0 ? cast->box.high[axis] : cast->box.low[axis];
    double thickness = cast->box.high[axis] - cast->box.low[axis];
    Cells start = cells_passed(cast, axis, 0, 0);
    for (int line = sign > 0 ? start.first : start.last, asked = 0; start.first <= start.last;
         line += sign) {
        double gap = ((line + (sign < 0)) * size - front) * sign;
        double from = fmax((gap - HAIR) / length, 0);
        double to = fmin((gap + size + thickness + HAIR) / length, 1);
        Cells across = cells_passed(cast, 1 - axis, from, to);
        if (from > cast->best.fraction || across.last < across.first) {
            return;
        }
        asked += across.last - across.first + 1;
        if (asked > MAX_SWEPT_CELLS) {
            cast->best = (ef_cast){.fraction = from, .contact = {.platform = NO_PLATFORM}};
            return;
        }
        for (int cell = across.first; cell <= across.last; cell++) {
            try_cell(cast, axis == AXIS_X ? line : cell, axis == AXIS_X ? cell : line);
        }
    }
}

/* The top of the rock under a slope can be touched only at the slope's tip, which is on the slope.
 */
static void unbury(Ray *cast) {
    const ef_map *map = cast->map;
    ef_contact *contact = &cast->best.contact;
    if (contact->normal_y == -1 && contact->platform == NO_PLATFORM &&
        cast->kinds & EF_FOUND_SOLID_TILE &&
        is_slope(map, map->tile_at(map->user, contact->column, contact->row - 1))) {
        Surface surface = slope_surface(map, contact->column, contact->row - 1);
        if (surface.gradient * cast->delta[AXIS_X] < cast->delta[AXIS_Y]) {
            contact->row--;
            set_slope_normal(contact, &surface);
        }
    }
}

/* Infinity is as far as can be, and NaN is nowhere. */
static double finite_length(double length) {
    return fabs(length) > 0 ? clamped(length, -DBL_MAX, DBL_MAX) : 0;
}

ef_cast ef_map_cast_box(const ef_map *map, ef_box box, double dx, double dy, unsigned kinds) {
    dx = finite_length(dx);
    dy = finite_length(dy);
    double part = LONGEST_CAST / fmax(fmax(fabs(dx), fabs(dy)), LONGEST_CAST);
    /* Something with no thickness must not fit through the seam between two tiles. */
    double side = box.right - box.left < HAIR ? -SKIN : SKIN;
    double bottom = box.bottom - box.top < HAIR ? -2 * SKIN : SKIN;
    Ray cast = {.map = map,
                .box = by_axis(box),
                .delta = {dx * part, dy * part},
                .kinds = kinds,
                .depth = {side, side, SKIN, bottom, SKIN / 2}, /* a slope wins a tie */
                .entered = HUGE_VAL,
                .best = {.fraction = 1, .contact = {.platform = NO_PLATFORM}}};
    Box passed = swept(cast.box, cast.delta[AXIS_X], cast.delta[AXIS_Y]);
    for (Near nearby = near_to(map, passed); next_near(&nearby, map->platform_count);) {
        int i = nearby.i;
        bool one_way = i >= solid_platform_count(map);
        if (kinds & (one_way ? EF_FOUND_ONE_WAY_PLATFORM : EF_FOUND_PLATFORM)) {
            Box platform = platform_box(&map->platforms[i]);
            try_shape(&cast, &platform, NULL, one_way, (ef_contact){.hit = true, .platform = i});
        }
    }
    if (has_tiles(map)) {
        try_tiles(&cast);
        unbury(&cast);
    }
    cast.best.x = (box.left + box.right) / 2 + cast.delta[AXIS_X] * cast.best.fraction;
    cast.best.y = box.bottom + cast.delta[AXIS_Y] * cast.best.fraction;
    cast.best.fraction *= part;
    return cast.best;
}

ef_cast ef_map_cast_ray(const ef_map *map, double x, double y, double dx, double dy,
                        unsigned kinds) {
    return ef_map_cast_box(map, (ef_box){x, y, x, y}, dx, dy, kinds);
}
