#include "view/scenery.h"

#include "sim/things.h"
#include "view/sprites.h"

/* The top and bottom rows carry on out of the grid, so that rock does not end in mid-air. */
static bool is_rock(const Level *level, int column, int row) {
    if (row < 0) {
        /* Above a roof, that is. The top of an open level can be jumped through. */
        return level_tile(level, column, level->roofed ? 0 : row) == TILE_SOLID;
    }
    return level_tile(level, column, SDL_min(row, level->height - 1)) == TILE_SOLID;
}

/* The same number for the same cell, every time. */
static int cell_noise(int column, int row, int range) {
    ef_rng rng = {(uint64_t)(uint32_t)column << 32 | (uint32_t)row};
    return (int)(ef_rng_next(&rng) % (uint32_t)range);
}

/* Whether the cell one step away is solid where it meets this one, along a side or at a corner. A
   slope is solid along its underside and its tall side. */
static bool is_joined(const Level *level, int column, int row, Cell step) {
    Cell next = {column + step.column, row + step.row};
    Tile tile = level_tile(level, next.column, next.row);
    if (!is_slope(tile)) {
        return is_rock(level, next.column, next.row);
    }
    return (step.row < 0 && step.column == 0) || step.column == (tile == TILE_SLOPE_UP ? -1 : 1);
}

/* A bit for each side that has nothing solid beside it. */
static int open_sides(const Level *level, int column, int row) {
    static const Cell sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int open = 0;
    for (int side = 0; side < 4; side++) {
        open |= !is_joined(level, column, row, sides[side]) << side;
    }
    return open;
}

static int slope_sprite(const Level *level, int column, int row) {
    bool up = level_tile(level, column, row) == TILE_SLOPE_UP;
    return (up ? SPRITE_SLOPE_UP : SPRITE_SLOPE_DOWN) + 5 * cell_noise(column, row, 3);
}

static void draw_slope(Canvas *canvas, const Level *level, int column, int row) {
    Cell tall_side = {level_tile(level, column, row) == TILE_SLOPE_UP ? 1 : -1, 0};
    int open = !is_joined(level, column, row, tall_side) + 2 * !is_rock(level, column, row + 1);
    sprite_draw(canvas, slope_sprite(level, column, row) + open,
                (Point){cell_middle(column), cell_middle(row)});
}

static void draw_rock(Canvas *canvas, const Level *level, int column, int row) {
    static const Cell corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    Point middle = {cell_middle(column), cell_middle(row)};
    int open = open_sides(level, column, row);
    /* Deep inside, most rock is plain: an even mix of the variants would look like a pattern. */
    int variant = cell_noise(column, row, open ? 3 : 9);
    if (open || variant == 1 || variant == 2) {
        sprite_draw(canvas, SPRITE_ROCK + AT_CELL(open, variant), middle);
    }
    for (int corner = 0; corner < 4; corner++) {
        int beside = 1 << corner | 1 << (corner + 3) % 4;
        if (!(open & beside) && !is_joined(level, column, row, corners[corner])) {
            sprite_draw(canvas, SPRITE_INNER_CORNER + corner, middle);
        }
    }
    if (is_slope(level_tile(level, column, row - 1))) {
        sprite_draw(canvas, slope_sprite(level, column, row - 1) + 4, middle);
    }
}

static void draw_decor(Canvas *canvas, const Level *level, int column, int row, int64_t time_ns) {
    static const int floor_decor[] = {0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7};
    Point middle = {cell_middle(column), cell_middle(row)};
    int pick = cell_noise(column, row, 24);
    if (is_rock(level, column, row + 1)) {
        if (pick < COUNT(floor_decor)) {
            sprite_draw(canvas, SPRITE_FLOOR_DECOR + floor_decor[pick], middle);
        }
    } else if (is_rock(level, column, row - 1) && pick < 8) {
        if (pick < 7) {
            sprite_draw(canvas, SPRITE_ROOF_DECOR + SDL_min(pick, 5), middle);
        } else {
            sprite_draw(canvas, SPRITE_GOLD_GLOW, (Point){middle.x, middle.y + 2});
            sprite_draw(canvas, SPRITE_LANTERN + ef_animation_frame(time_ns, 3, 2), middle);
        }
    }
}

/* Rock with rock on all four sides is one colour. In software, one long fill is much cheaper than a
   sprite or a fill for each cell. */
static void fill_deep_rock(Canvas *canvas, const Level *level, int row, int first, int last) {
    for (int column = first, start = first; column <= last + 1; column++) {
        if (column > last || !is_rock(level, column, row) || open_sides(level, column, row)) {
            canvas_fill(canvas,
                        (Rect){start * (double)TILE_SIZE, row * (double)TILE_SIZE,
                               (column - start) * (double)TILE_SIZE, TILE_SIZE},
                        INK_NIGHT);
            start = column + 1;
        }
    }
}

void terrain_draw(Canvas *canvas, const Level *level, Rect view, int64_t time_ns) {
    for (int row = cell_at(view.y); row <= cell_at(view.y + view.height); row++) {
        fill_deep_rock(canvas, level, row, cell_at(view.x), cell_at(view.x + view.width));
        for (int column = cell_at(view.x); column <= cell_at(view.x + view.width); column++) {
            Tile tile = level_tile(level, column, row);
            if (is_rock(level, column, row)) {
                draw_rock(canvas, level, column, row);
            } else if (is_slope(tile)) {
                draw_slope(canvas, level, column, row);
            } else if (tile == TILE_EMPTY || tile == TILE_START) {
                draw_decor(canvas, level, column, row, time_ns);
            }
        }
    }
}

Point terrain_footing(const World *world, Point feet) {
    enum { FADE = 24 };
    if (!world->level->sloped) {
        return feet;
    }
    ef_map tiles = world_tiles(world);
    double half = PLAYER_WIDTH / 2.0;
    ef_box soles = {feet.x - half, feet.y, feet.x + half, feet.y};
    ef_cast corner = ef_map_cast_box(&tiles, soles, 0, FADE, EF_FOUND_GROUND);
    double gap =
        ef_map_cast_ray(&tiles, feet.x, corner.y, 0, TILE_SIZE, EF_FOUND_GROUND).y - corner.y;
    /* A wider gap is a ledge. In the air the shift fades out, so that a jump starts smoothly. */
    return (Point){feet.x, feet.y + (gap < half + 0.01 ? 0.8 * gap * (1 - corner.fraction) : 0)};
}
