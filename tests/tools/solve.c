/* Finds a run through a level by searching the real simulation, and prints it as a script.
 *
 *     evenfall_solve LEVEL [--crystal]
 *
 * Buttons change only every 100 ms, as a person's could. The search is breadth first in time. Of
 * the states that are nearly alike it keeps the one with the fewest button changes. */
#include "formats/level_file.h"
#include "run/run.h"
#include "sim/blocks.h"
#include "store/read_file.h"

#include <stdlib.h>
#include <string.h>

enum { STRIDE_TICKS = 100, MAX_STRIDES = 900, MAX_STATES = 16384, SLOTS = 1 << 16 };

/* How a state was reached. */
typedef struct Move {
    int parent;
    signed char run;
    bool jump;
} Move;

typedef struct State {
    World world;
    Move move;
    int index; /* of its move, once that is stored */
    int changes;
    uint64_t key;
} State;

typedef struct Search {
    ef_player_def def;
    State layers[2][MAX_STATES];
    int counts[2];
    int slots[SLOTS]; /* a hash table of the next layer's indices plus one */
    Move moves[MAX_STRIDES * MAX_STATES];
    int move_count;
    int crystals_needed; /* by a state that is to be kept */
} Search;

static uint64_t key_of(const World *world) {
    const ef_player *player = &world->player;
    uint64_t key = (uint64_t)(int64_t)(player->x / 5);
    key = key << 16 ^ (uint64_t)(int64_t)(player->y / 8);
    key = key << 2 ^ (player->jump.velocity < 0 ? 2U : player->on_ground);
    key = key << 1 ^ (player->jump.coyote_ns > 0);
    /* Waiting on sandstone changes nothing but how soon it goes. */
    int64_t waited_ns = crumble_age_ns(world, (Cell){cell_at(player->x), cell_at(player->y + 1)});
    key = key << 3 ^ (player->on_ground ? (uint64_t)(waited_ns / (STRIDE_TICKS * EF_TICK_NS)) : 0);
    return key << 8 ^ world->crystals;
}

static void keep(Search *search, int layer, const State *state) {
    State *states = search->layers[layer];
    ef_rng mixer = {state->key};
    uint32_t slot = ef_rng_next(&mixer) % SLOTS;
    while (search->slots[slot] && states[search->slots[slot] - 1].key != state->key) {
        slot = (slot + 1) % SLOTS;
    }
    if (!search->slots[slot] && search->counts[layer] < MAX_STATES) {
        states[search->counts[layer]++] = *state;
        search->slots[slot] = search->counts[layer];
    } else if (search->slots[slot] && state->changes < states[search->slots[slot] - 1].changes) {
        states[search->slots[slot] - 1] = *state;
    }
}

static void expand(Search *search, const State *from, int layer) {
    const ef_player *player = &from->world.player;
    bool can_press = !from->move.jump && (player->on_ground || player->jump.coyote_ns > 0);
    for (int choice = 0; choice < (can_press || player->jump.can_cut ? 6 : 3); choice++) {
        State next = *from;
        next.move = (Move){from->index, (signed char)(choice % 3 - 1), choice >= 3};
        next.changes += (next.move.run != from->move.run) + (next.move.jump && !from->move.jump);
        ef_controls controls = {next.move.run, next.move.jump, next.move.jump && !from->move.jump,
                                false};
        for (int tick = 0; tick < STRIDE_TICKS && next.world.deaths == 0; tick++) {
            world_step(&next.world, &search->def, controls, EF_TICK_NS, NULL);
            controls.jump_pressed = false;
        }
        if (next.world.deaths == 0 && world_crystal_count(&next.world) >= search->crystals_needed) {
            next.key = key_of(&next.world) << 1 ^ next.world.finished;
            keep(search, layer, &next);
        }
    }
}

static void print_script(const Search *search, int index, int strides) {
    static Move path[MAX_STRIDES + 1];
    for (int stride = strides; stride > 0; stride--) {
        path[stride] = search->moves[index];
        index = path[stride].parent;
    }
    for (int stride = 1; stride <= strides; stride++) {
        Move was = path[stride - 1];
        Move is = path[stride];
        int ms = (stride - 1) * STRIDE_TICKS;
        if (was.run != is.run && was.run != 0) {
            printf("%d %s up\n", ms, was.run < 0 ? "left" : "right");
        }
        if (was.run != is.run && is.run != 0) {
            printf("%d %s down\n", ms, is.run < 0 ? "left" : "right");
        }
        if (was.jump != is.jump) {
            printf("%d jump %s\n", ms, is.jump ? "down" : "up");
        }
    }
    printf("%d wait\n", strides * STRIDE_TICKS);
}

static bool solve(Search *search, const Level *level, int crystals) {
    search->def = tuning_preset(PRESET_DEFAULT).player;
    search->layers[0][0].world = world_make(level, &search->def, 1);
    search->counts[0] = 1;
    int carrying_since = MAX_STRIDES;
    for (int stride = 1; stride <= MAX_STRIDES; stride++) {
        int layer = stride % 2;
        search->counts[layer] = 0;
        memset(search->slots, 0, sizeof search->slots);
        /* Three seconds after the first state has the crystals, those without are dropped. */
        search->crystals_needed = stride > carrying_since + 30 ? crystals : 0;
        for (int i = 0; i < search->counts[!layer]; i++) {
            if (!search->layers[!layer][i].world.finished) {
                expand(search, &search->layers[!layer][i], layer);
            }
        }
        const State *best = NULL;
        for (State *state = search->layers[layer];
             state < search->layers[layer] + search->counts[layer]; state++) {
            bool carrying = world_crystal_count(&state->world) >= crystals;
            carrying_since = carrying && stride < carrying_since ? stride : carrying_since;
            state->index = search->move_count;
            search->moves[search->move_count++] = state->move;
            if (carrying && state->world.finished && (!best || state->changes < best->changes)) {
                best = state;
            }
        }
        if (best) {
            print_script(search, best->index, stride);
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    static Search search;
    Level *level = NULL;
    Problem problem = {"usage: evenfall_solve LEVEL [--crystal]"};
    bool crystal = argc == 3 && strcmp(argv[2], "--crystal") == 0;
    if (argc != 2 + crystal || !read_file(argv[1], level_parse, (void *)&level, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 2;
    }
    bool solved = solve(&search, level, crystal ? level->crystal_count : 0);
    if (!solved) {
        fprintf(stderr, "%s: no run of up to %d s was found\n", argv[1],
                MAX_STRIDES * STRIDE_TICKS / 1000);
    }
    level_free(level);
    return !solved;
}
