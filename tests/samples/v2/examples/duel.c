/* Two players with a double jump, a wall jump, a dash and hit-stop. Dash into the other to score.
 * Orange has W, A, S, D and Left Shift, and blue has the arrows and Right Shift. Down drops through
 * a thin ledge. F switches between 10 and 60 fps. An argument is seconds to run. */
#include <evenfall/evenfall.h>
#include <evenfall/sdl2.h>
#include <stdio.h>

enum { TILE = 16, ZOOM = 3, COLUMNS = 20, ROWS = 12, PLAYERS = 2 };
enum { DASH = EF_FIRST_OWN_BUTTON, DOWN };
enum { DASH_TICKS = 140, DASH_WAIT_TICKS = 500, STUN_TICKS = 250 };
enum { DASH_SPEED = 360, KNOCK_SPEED = 260 }; /* px/s; anything faster than a knock-back hits */

static const char *const rows[ROWS] = {
    "####################", "#..................#", "#..................#", "#...====....====...#",
    "#..................#", "#........##........#", "#........##........#", "#..................#",
    "#..====......====..#", "#..................#", "#..................#", "####################",
};

static const struct {
    int button;
    SDL_Scancode keys[PLAYERS];
} bindings[] = {{EF_LEFT, {SDL_SCANCODE_A, SDL_SCANCODE_LEFT}},
                {EF_RIGHT, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}},
                {EF_JUMP, {SDL_SCANCODE_W, SDL_SCANCODE_UP}},
                {DOWN, {SDL_SCANCODE_S, SDL_SCANCODE_DOWN}},
                {DASH, {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}}};

typedef struct Fighter {
    ef_player player;
    int air_jumps, score;
    int dash_wait_ticks, stun_ticks; /* each counts down to 0 */
} Fighter;

typedef struct Duel {
    ef_player_def def;
    ef_map map;
    ef_clock clock;
    ef_input inputs[PLAYERS];
    Fighter fighters[PLAYERS];
} Duel;

static ef_tile tile_at(const void *user, int column, int row) {
    (void)user;
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS || rows[row][column] == '#') {
        return EF_TILE_SOLID;
    }
    return rows[row][column] == '=' ? EF_TILE_ONE_WAY : EF_TILE_EMPTY;
}

static void use_moves(Fighter *fighter, const ef_player_def *def, const ef_map *map,
                      ef_controls controls) {
    ef_player *player = &fighter->player;
    int wall = ef_player_wall(player, def, map);
    if (ef_jump_wanted_in_air(&player->jump, controls, player->on_ground)) {
        if (wall != 0) {
            ef_jump_launch(&player->jump, ef_jump_speed_for(&def->jump, 48));
            ef_player_hold_vx(player, -wall * def->run_speed, 150 * EF_TICK_NS);
            player->facing = -wall;
        } else if (fighter->air_jumps > 0) {
            ef_jump_launch(&player->jump, ef_jump_speed_for(&def->jump, 36));
            fighter->air_jumps--;
        }
    }
    if (wall != 0 && controls.run == wall && player->jump.velocity >= 50) {
        ef_jump_hold_velocity(&player->jump, 50, EF_TICK_NS);
    }
    if (ef_button_pressed(controls, DASH) && fighter->dash_wait_ticks == 0) {
        player->facing = controls.run != 0 ? controls.run : player->facing;
        ef_player_hold_vx(player, player->facing * DASH_SPEED, DASH_TICKS * EF_TICK_NS);
        ef_jump_hold_velocity(&player->jump, 0, DASH_TICKS * EF_TICK_NS);
        fighter->dash_wait_ticks = DASH_WAIT_TICKS;
    }
    if (ef_button_pressed(controls, DOWN)) {
        ef_player_drop(player, def, map);
    }
}

static void step(Fighter *fighter, const ef_player_def *def, const ef_map *map,
                 ef_controls controls) {
    fighter->dash_wait_ticks -= fighter->dash_wait_ticks > 0;
    fighter->stun_ticks -= fighter->stun_ticks > 0;
    controls = fighter->stun_ticks > 0 ? (ef_controls){0} : controls;
    fighter->air_jumps = fighter->player.on_ground ? 1 : fighter->air_jumps;
    use_moves(fighter, def, map, controls);
    ef_player_step(&fighter->player, def, map, controls, EF_TICK_NS);
}

/* Both dashes are judged before either lands, so neither player gains by being first. */
static void land_hits(Duel *duel) {
    const Fighter before[PLAYERS] = {duel->fighters[0], duel->fighters[1]};
    bool touching = ef_box_overlaps(ef_player_box(&before[0].player, &duel->def),
                                    ef_player_box(&before[1].player, &duel->def));
    for (int i = 0; i < PLAYERS; i++) {
        Fighter *victim = &duel->fighters[1 - i];
        int direction = before[i].player.vx > 0 ? 1 : -1;
        if (touching && direction * before[i].player.vx > KNOCK_SPEED && victim->stun_ticks == 0) {
            ef_player_hold_vx(&victim->player, direction * KNOCK_SPEED, 200 * EF_TICK_NS);
            ef_jump_set_velocity(&victim->player.jump, -200);
            victim->stun_ticks = STUN_TICKS;
            duel->fighters[i].score++;
            ef_clock_freeze(&duel->clock, 80 * EF_TICK_NS);
        }
    }
}

static void push_key(Duel *duel, const SDL_KeyboardEvent *key, int64_t time_ns) {
    for (size_t row = 0; row < SDL_arraysize(bindings); row++) {
        for (int i = 0; i < PLAYERS; i++) {
            if (key->keysym.scancode == bindings[row].keys[i]) {
                ef_input_push_live(&duel->inputs[i], time_ns, bindings[row].button,
                                   key->type == SDL_KEYDOWN);
            }
        }
    }
}

static void fill(SDL_Renderer *renderer, Uint32 rgb, ef_box box) {
    SDL_SetRenderDrawColor(renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
    SDL_RenderFillRect(renderer, &(SDL_Rect){(int)(box.left * ZOOM), (int)(box.top * ZOOM),
                                             (int)((box.right - box.left) * ZOOM + 0.5),
                                             (int)((box.bottom - box.top) * ZOOM + 0.5)});
}

static void draw(SDL_Renderer *renderer, const Duel *duel) {
    static const Uint32 colours[PLAYERS] = {0xffa040, 0x50b0ff};
    fill(renderer, 0x181820, (ef_box){0, 0, COLUMNS * TILE, ROWS * TILE});
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            ef_box cell = {column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE};
            cell.bottom = rows[row][column] == '=' ? cell.top + 3 : cell.bottom;
            if (rows[row][column] != '.') {
                fill(renderer, 0x585868, cell);
            }
        }
    }
    for (int i = 0; i < PLAYERS; i++) {
        const Fighter *fighter = &duel->fighters[i];
        /* With no buttons for a stunned fighter, as in its step. */
        ef_controls controls =
            fighter->stun_ticks > 0 ? (ef_controls){0} : ef_input_peek(&duel->inputs[i]);
        ef_player shown = ef_player_predict(&fighter->player, &duel->def, &duel->map, controls,
                                            duel->clock.tick_fraction);
        bool flash = fighter->stun_ticks == STUN_TICKS && ef_clock_freeze_left_ns(&duel->clock) > 0;
        fill(renderer, flash ? 0xffffff : colours[i], ef_player_box(&shown, &duel->def));
        double eye = shown.x + 2 * shown.facing;
        fill(renderer, 0x181820, (ef_box){eye - 1, shown.y - 11, eye + 1, shown.y - 8});
        for (int point = 0; point < fighter->score; point++) {
            double x = i == 0 ? TILE + 6 * point : (COLUMNS - 1) * TILE - 4 - 6 * point;
            fill(renderer, colours[i], (ef_box){x, 5, x + 4, 11});
        }
    }
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_CreateWindowAndRenderer(COLUMNS * TILE * ZOOM, ROWS * TILE * ZOOM, 0, &window, &renderer);
    ef_sdl2 *sdl2 = renderer ? ef_sdl2_open(window, ef_sdl2_def_default()) : NULL;
    if (!sdl2) {
        SDL_Log("no window: %s", SDL_GetError());
        return 1;
    }
    Duel duel = {.def = ef_player_def_default(),
                 .map = {.tile_size = TILE, .tile_at = tile_at},
                 .clock = ef_clock_make(ef_clock_def_default()),
                 .inputs = {ef_input_make(), ef_input_make()}};
    duel.def.extra_air_ramp = 0.06;
    Fighter *fighters = duel.fighters;
    fighters[0].player = ef_player_make(&duel.def, &duel.map, 3.5 * TILE, 11 * TILE);
    fighters[1].player = ef_player_make(&duel.def, &duel.map, 16.5 * TILE, 11 * TILE);
    fighters[1].player.facing = -1;
    ef_pacer pacer = {0};
    bool choppy = false;
    int64_t end_ns = argc > 1 ? ef_seconds_to_ns(SDL_atof(argv[1])) : INT64_MAX;

    while (duel.clock.play_ns < end_ns) {
        int64_t time_ns = ef_pacer_next(&pacer, ef_sdl2_now(sdl2), 1.0 / (choppy ? 10 : 60));
        ef_clock_begin_frame(&duel.clock, ef_sdl2_wait(sdl2, time_ns));
        for (SDL_Event event; ef_sdl2_poll(sdl2, &event, &time_ns);) {
            end_ns = event.type == SDL_QUIT ? 0 : end_ns;
            if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat) {
                push_key(&duel, &event.key, time_ns);
                choppy ^= event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_f;
            }
        }
        while (ef_input_next_shared_tick(duel.inputs, PLAYERS, &duel.clock, 1.0, 1.0)) {
            for (int i = 0; i < PLAYERS; i++) {
                step(&fighters[i], &duel.def, &duel.map, ef_input_take(&duel.inputs[i]));
            }
            land_hits(&duel);
        }
        draw(renderer, &duel);
    }
    printf("ended %d to %d, at x %.1f and %.1f\n", fighters[0].score, fighters[1].score,
           fighters[0].player.x, fighters[1].player.x);
    ef_sdl2_close(sdl2);
    SDL_Quit();
    return 0;
}
