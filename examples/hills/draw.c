/* Everything is boxes. Drawing changes nothing. */
#include "hills.h"

#include <SDL.h>

enum {
    SKY = 0x241f3d,
    ROCK = 0x4b4466,
    GRASS = 0x7fb069,
    WOOD = 0xb98a55,
    GOLD = 0xffd95a,
    RED = 0xe5604f,
    WHITE = 0xf4efe6,
    GHOST = 0x6f86c9
};

static void fill(SDL_Renderer *renderer, Uint32 rgb, ef_box box) {
    SDL_SetRenderDrawColor(renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
    SDL_RenderFillRectF(renderer,
                        &(SDL_FRect){(float)box.left, (float)box.top, (float)(box.right - box.left),
                                     (float)(box.bottom - box.top)});
}

static void draw_cell(SDL_Renderer *renderer, const ef_map *map, int column, int row) {
    ef_box cell = {column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE};
    ef_tile tile = map->tile_at(map->user, column, row);
    if (tile == EF_TILE_SOLID) {
        ef_tile above = map->tile_at(map->user, column, row - 1);
        fill(renderer, ROCK, cell);
        cell.bottom = cell.top + 2;
        fill(renderer, above == EF_TILE_EMPTY ? GRASS : ROCK, cell);
    } else if (tile == EF_TILE_ONE_WAY) {
        cell.bottom = cell.top + 3;
        fill(renderer, WOOD, cell);
    } else if (tile == EF_TILE_SLOPE) {
        ef_slope slope = map->slope_at(map->user, column, row);
        for (int x = 0; x < TILE; x++) {
            double top = cell.bottom - (slope.left * (TILE - x) + slope.right * x);
            ef_box strip = {cell.left + x, SDL_floor(top), cell.left + x + 1, cell.bottom};
            fill(renderer, ROCK, strip);
            strip.bottom = strip.top + 2;
            fill(renderer, GRASS, strip);
        }
    }
}

static void draw_room(SDL_Renderer *renderer, const Valley *valley) {
    ef_map map = valley_map(valley);
    for (int row = ROWS - 1; row >= 0; row--) {
        for (int column = 0; column < COLUMNS; column++) {
            draw_cell(renderer, &map, column, row);
        }
    }
    for (int y = (int)room.ladder.top + 5; y < room.ladder.bottom; y += 5) {
        fill(renderer, WOOD, (ef_box){room.ladder.left - 1, y, room.ladder.right + 1, y + 1});
    }
    for (int x = (int)room.spikes.left; x < room.spikes.right; x += 4) {
        fill(renderer, RED, (ef_box){x + 1, room.spikes.top, x + 2, room.spikes.bottom});
        fill(renderer, RED, (ef_box){x, room.spikes.top + 3, x + 3, room.spikes.bottom});
    }
    fill(renderer, GHOST, room.spring);
    const ef_platform *ferry = &valley->ferry;
    fill(renderer, WOOD,
         (ef_box){ferry->x, ferry->y, ferry->x + ferry->width, ferry->y + ferry->height});
    for (int i = 0; i < GEMS; i++) {
        bool taken = valley->gems >> i & 1U;
        fill(renderer, GOLD, taken ? (ef_box){20 + 10 * i, 5, 26 + 10 * i, 11} : room.gems[i]);
    }
}

static void draw_creature(SDL_Renderer *renderer, Uint32 rgb, ef_box box, int facing) {
    double eye = (box.left + box.right) / 2 + 2.5 * facing;
    fill(renderer, rgb, box);
    fill(renderer, SKY, (ef_box){eye - 1, box.top + 2, eye + 1, box.top + 5});
}

/* Carried forward by the part of a tick that is left over, which keeps slow motion smooth. */
static void draw_hero(SDL_Renderer *renderer, Uint32 rgb, const Valley *valley,
                      const ef_input *input, double fraction) {
    const Hero *hero = &valley->hero;
    ef_map map = valley_map(valley);
    ef_player shown =
        ef_player_predict(&hero->player, &hero->def, &map, ef_input_peek(input), fraction);
    draw_creature(renderer, valley->safe_ticks / 100 % 2 ? ROCK : rgb,
                  ef_player_box(&shown, &hero->def), shown.facing);
}

void draw_race(SDL_Renderer *renderer, const Race *race) {
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    fill(renderer, SKY, (ef_box){0, 0, COLUMNS * TILE, ROWS * TILE});
    draw_room(renderer, &race->valley);
    for (const Crab *crab = race->valley.crabs; crab < race->valley.crabs + CRABS; crab++) {
        ef_box box = ef_mover_box(&crab->body);
        box.top += crab->stunned_ticks > 0 ? 5 : 0;
        draw_creature(renderer, RED, box, crab->vx > 0 ? 1 : -1);
    }
    if (!ef_replay_ended(&race->playback)) {
        draw_hero(renderer, GHOST, &race->ghost, &race->playback, race->clock.tick_fraction);
    }
    draw_hero(renderer, WHITE, &race->valley, &race->input, race->clock.tick_fraction);
    SDL_RenderPresent(renderer);
}
