#include "view/scenery.h"

#include "sim/things.h"
#include "view/sprites.h"

#define BEAT_WARNING_NS MILLISECONDS(350)

typedef struct Props {
    Canvas *canvas;
    const Run *run;
    const World *world;
    int64_t time_ns;
    bool blink; /* the bright half of a warning */
} Props;

/* Of a sprite that comes alone, as a left end, as a middle and as a right end. */
static int piece(bool joins_left, bool joins_right) {
    static const int pieces[2][2] = {{0, 1}, {3, 2}};
    return pieces[joins_left][joins_right];
}

static int spring_frame(const Run *run, Point middle) {
    for (int64_t i = run->cues.count - 1; i >= 0 && i >= cue_first(&run->cues, 0); i--) {
        const Cue *cue = &run->cues.cues[i % CUE_CAPACITY];
        int64_t age_ns = run->sim.game_ns - cue->game_ns;
        if (cue->kind == CUE_SPRING && cue->at.x == middle.x && cue->at.y == middle.y &&
            age_ns < MILLISECONDS(260)) {
            return age_ns < MILLISECONDS(180) ? 2 : 1;
        }
    }
    return 0;
}

static void draw_crumble(const Props *props, Cell cell, Point middle) {
    int64_t age_ns = crumble_age_ns(props->world, cell);
    int frame = 0;
    if (block_at(props->world, cell.column, cell.row) != EF_TILE_SOLID) {
        frame = 3;
    } else if (age_ns >= 0) {
        frame = age_ns < CRUMBLE_HOLD_NS / 2 ? 1 : 2;
        middle.x += 0.7 * sin(ef_ns_to_seconds(age_ns) * 70);
    }
    sprite_draw(props->canvas, SPRITE_CRUMBLE + frame, middle);
}

static void draw_beat(const Props *props, int first, Cell cell, Point middle) {
    bool solid = block_at(props->world, cell.column, cell.row) == EF_TILE_SOLID;
    bool warning = beat_left_ns(props->world) < BEAT_WARNING_NS && (props->blink || !solid);
    sprite_draw(props->canvas, first + (solid ? 0 : 2) + warning, middle);
}

static void draw_crystal(const Props *props, Cell cell, Point middle) {
    if (!(props->world->crystals >>
              cell_index(props->world->level->crystals, props->world->level->crystal_count, cell) &
          1)) {
        middle.y += 1.5 * sin(ef_ns_to_seconds(props->time_ns) * 2.5);
        sprite_draw(props->canvas, SPRITE_MINT_GLOW, middle);
        sprite_draw(props->canvas, SPRITE_CRYSTAL + ef_animation_frame(props->time_ns, 8, 6),
                    middle);
    }
}

static void draw_cell(const Props *props, Cell cell) {
    Canvas *canvas = props->canvas;
    const Level *level = props->world->level;
    Point middle = middle_of(cell);
    Tile tile = level_tile(level, cell.column, cell.row);
    if (tile == TILE_ONE_WAY) {
        int shape = piece(level_tile(level, cell.column - 1, cell.row) == tile,
                          level_tile(level, cell.column + 1, cell.row) == tile);
        sprite_draw(canvas, SPRITE_ONE_WAY + shape, middle);
    } else if (tile == TILE_SPIKES || tile == TILE_HANGING_SPIKES) {
        sprite_draw(canvas, tile == TILE_SPIKES ? SPRITE_SPIKES : SPRITE_HANGING_SPIKES, middle);
    } else if (tile == TILE_EXIT) {
        middle.y -= TILE_SIZE / 2.0;
        sprite_draw(canvas, SPRITE_EXIT + 2 * ef_animation_frame(props->time_ns, 6, 4), middle);
    } else if (tile == TILE_CRYSTAL) {
        draw_crystal(props, cell, middle);
    } else if (tile == TILE_SPRING) {
        sprite_draw(canvas, SPRITE_SPRING + spring_frame(props->run, middle), middle);
    } else if (tile == TILE_CRUMBLE) {
        draw_crumble(props, cell, middle);
    } else if (tile == TILE_BEAT_ONE || tile == TILE_BEAT_TWO) {
        draw_beat(props, tile == TILE_BEAT_ONE ? SPRITE_BEAT_ONE : SPRITE_BEAT_TWO, cell, middle);
    }
}

/* From end to end of the mover's travel, through its middle. */
static void draw_rail(Canvas *canvas, const Mover *mover, Rect view) {
    Point start = {mover->low_end.x + mover->width / 2, mover->low_end.y + mover->height / 2};
    double seen_from = mover->upright ? view.y - start.y : view.x - start.x;
    int first = SDL_max(0, cell_at(seen_from));
    int last = SDL_min(cell_at(mover->length) - 1, first + SCREEN_WIDTH / TILE_SIZE + 1);
    for (int i = first; i <= last; i++) {
        Point at = start;
        *(mover->upright ? &at.y : &at.x) += cell_middle(i);
        sprite_draw(canvas, mover->upright ? SPRITE_RAIL_UPRIGHT : SPRITE_RAIL_ACROSS, at);
    }
}

static void draw_platform(Canvas *canvas, const Mover *mover, Rect view, int64_t world_ns) {
    Point corner = mover_position(mover, world_ns);
    int columns = cell_at(mover->width);
    int last_row = SDL_min(cell_at(mover->height) - 1, cell_at(view.y + view.height - corner.y));
    int last_column = SDL_min(columns - 1, cell_at(view.x + view.width - corner.x));
    for (int row = SDL_max(0, cell_at(view.y - corner.y)); row <= last_row; row++) {
        for (int column = SDL_max(0, cell_at(view.x - corner.x)); column <= last_column; column++) {
            sprite_draw(canvas, SPRITE_PLATFORM + piece(column > 0, column < columns - 1),
                        (Point){corner.x + cell_middle(column), corner.y + cell_middle(row)});
        }
    }
}

static void draw_bomb(const Props *props, int bomb) {
    Cell cell = props->world->level->bombs[bomb];
    Point middle = middle_of(cell);
    int64_t age_ns = bomb_age_ns(props->world, bomb);
    if (age_ns >= 0 && age_ns < BOMB_BLAST_NS) {
        blast_draw(props->canvas, BLAST_WARNING + ef_animation_frame(age_ns, 8, 2), middle);
        sprite_draw(props->canvas, SPRITE_RED_GLOW, middle);
        sprite_draw(props->canvas, SPRITE_BOMB + 1 + props->blink, middle);
    } else {
        sprite_draw(props->canvas, SPRITE_BOMB + (age_ns < 0 ? 0 : 3), middle);
    }
}

void props_draw(Canvas *canvas, const Run *run, const Pose *pose, Rect view, int64_t time_ns,
                bool flashes) {
    const Level *level = run->sim.world.level;
    Props props = {canvas, run, &run->sim.world, time_ns,
                   !flashes || ef_animation_frame(time_ns, 12, 2)};
    for (int i = 0; i < level->platform_count + level->saw_count; i++) {
        draw_rail(canvas, level_mover(level, i), view);
    }
    /* One cell further, since an exit is larger than its cell. */
    for (int row = cell_at(view.y) - 1; row <= cell_at(view.y + view.height) + 1; row++) {
        for (int column = cell_at(view.x) - 1; column <= cell_at(view.x + view.width) + 1;
             column++) {
            draw_cell(&props, (Cell){column, row});
        }
    }
    for (int i = 0; i < level->checkpoint_count; i++) {
        Point middle = middle_of(level->checkpoints[i]);
        bool lit = i < run->sim.world.checkpoints_passed;
        if (lit) {
            sprite_draw(canvas, SPRITE_GOLD_GLOW, (Point){middle.x, middle.y - 2});
        }
        sprite_draw(canvas, SPRITE_CHECKPOINT + lit, middle);
    }
    for (int i = 0; i < level->platform_count; i++) {
        draw_platform(canvas, &level->platforms[i], view, pose->world_ns);
    }
    for (int i = 0; i < level->saw_count; i++) {
        Point corner = mover_position(&level->saws[i], pose->world_ns);
        sprite_draw(canvas, SPRITE_SAW + ef_animation_frame(time_ns, 24, 4),
                    (Point){corner.x + cell_middle(0), corner.y + cell_middle(0)});
    }
    for (int i = 0; i < level->bomb_count; i++) {
        draw_bomb(&props, i);
    }
}
