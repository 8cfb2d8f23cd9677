#include "view/scenery.h"

#include "evenfall/rate.h"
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

/* A bit for each side that has no rock beside it. */
static int open_sides(const Level *level, int column, int row) {
    static const Cell sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int open = 0;
    for (int side = 0; side < 4; side++) {
        open |= !is_rock(level, column + sides[side].column, row + sides[side].row) << side;
    }
    return open;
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
        if (!(open & beside) &&
            !is_rock(level, column + corners[corner].column, row + corners[corner].row)) {
            sprite_draw(canvas, SPRITE_INNER_CORNER + corner, middle);
        }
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
            } else if (tile == TILE_EMPTY || tile == TILE_START) {
                draw_decor(canvas, level, column, row, time_ns);
            }
        }
    }
}
