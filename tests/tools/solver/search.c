/* A* over places. Of those that are nearly alike, it keeps the first that it takes up. */
#include "search.h"

#include "distances.h"
#include "formats/text.h"
#include "rhythm.h"
#include "sim/blocks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SLOW_STRIDES = 4 };

typedef struct Node {
    Place *place; /* freed once it has been taken up */
    Move move;
    int parent, strides;
    float cost, estimate;
} Node;

typedef struct Search {
    const Goal *goal;
    Node *nodes;
    int *heap; /* of nodes that wait, the least estimate first */
    size_t count, waiting, node_room, heap_room;
    uint64_t *seen; /* a hash set of keys */
    size_t seen_size;
} Search;

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) {
        fputs("there is not enough memory to search\n", stderr);
        exit(2);
    }
    return memory;
}

void place_play(Place *place, Move move, int ms) {
    static Tuning tuning;
    if (tuning.bullet_time == 0) {
        tuning = tuning_preset(PRESET_DEFAULT);
    }
    ef_controls controls = {.run = move.run,
                            .jump_held = move.jump,
                            .jump_pressed = move.jump && !place->move.jump,
                            .slow = move.slow};
    for (int ticks = move.slow ? ms / SLOW_STRIDES : ms; ticks > 0 && place->world.deaths == 0;
         ticks--) {
        world_step(&place->world, &tuning, controls, EF_TICK_NS, NULL);
        controls.jump_pressed = false;
        place->move = move;
    }
}

static uint64_t key_of(const Place *place) {
    const World *world = &place->world;
    const ef_player *player = &world->player;
    /* Waiting on sandstone changes nothing but how soon it goes. */
    int64_t waited_ns = crumble_age_ns(world, (Cell){cell_at(player->x), cell_at(player->y + 1)});
    const double parts[] = {player->x / 4,
                            player->y / 4,
                            player->jump.velocity / 80,
                            player->vx / 90 + 0.5,
                            player->on_ground + 2 * (player->jump.coyote_ns > 0),
                            place->move.jump + 2 * world->finished,
                            world->crystals,
                            ns_to_ms(world->lag.owed_ns) / 50,
                            player->on_ground ? ns_to_ms(waited_ns) / STRIDE_MS : 0,
                            ns_to_ms(rhythm_phase_ns(world)) / STRIDE_MS};
    ef_rng mixer = {0};
    for (int i = 0; i < COUNT(parts); i++) {
        mixer.state = (mixer.state ^ (uint64_t)(int64_t)floor(parts[i])) * UINT64_C(0x100000001b3);
        mixer.state ^= (uint64_t)ef_rng_next(&mixer) << 29;
    }
    return mixer.state | 1;
}

/* Where the key is in the set, or would go. */
static uint64_t *slot_of(const Search *search, uint64_t key) {
    size_t slot = (size_t)(key >> 20) % search->seen_size;
    while (search->seen[slot] && search->seen[slot] != key) {
        slot = (slot + 1) % search->seen_size;
    }
    return &search->seen[slot];
}

static bool is_before(const Search *search, int a, int b) {
    return search->nodes[a].estimate < search->nodes[b].estimate;
}

static void add(Search *search, Node node, const Place *place) {
    search->nodes = with_room(search->nodes, &search->node_room, search->count + 1, sizeof node);
    search->heap = with_room(search->heap, &search->heap_room, search->waiting + 1, sizeof(int));
    if (!search->nodes || !search->heap) {
        abort();
    }
    node.place = allocate(1, sizeof *place);
    *node.place = *place;
    node.estimate = node.cost + (float)(search->goal->greed *
                                        strides_left(&place->world, search->goal->crystals));
    int index = (int)search->count++;
    search->nodes[index] = node;
    size_t at = search->waiting++;
    for (; at > 0 && is_before(search, index, search->heap[(at - 1) / 2]); at = (at - 1) / 2) {
        search->heap[at] = search->heap[(at - 1) / 2];
    }
    search->heap[at] = index;
}

static int take(Search *search) {
    int first = search->heap[0];
    int last = search->heap[--search->waiting];
    size_t at = 0;
    for (size_t child = 1; child < search->waiting; child = 2 * at + 1) {
        child += child + 1 < search->waiting &&
                 is_before(search, search->heap[child + 1], search->heap[child]);
        if (!is_before(search, search->heap[child], last)) {
            break;
        }
        search->heap[at] = search->heap[child];
        at = child;
    }
    search->heap[at] = last;
    return first;
}

static bool may_jump(const Goal *goal, const Place *place) {
    const ef_player *player = &place->world.player;
    if (place->move.jump) {
        return player->jump.can_cut || place->world.lag.pressed_jump;
    }
    for (const Point *ban = goal->bans; ban < goal->bans + goal->ban_count; ban++) {
        if (fabs(player->x - ban->x) < 2 && fabs(player->y - ban->y) < 4) {
            return false;
        }
    }
    return player->on_ground || player->jump.coyote_ns > 0;
}

/* Bullet time changes only the size of an integrator's steps. Anywhere else it gives the same. */
static bool slow_matters(const World *world) {
    const Lag *lag = &world->lag;
    return lag->field != NO_FIELD && !world->player.on_ground &&
           methods[world->level->fields[lag->field].method].stepping == STEP_DELTA;
}

/* Returns true if bullet time could make it another move. */
static bool try_move(Search *search, int parent, const Place *from, Move move) {
    Node node = search->nodes[parent];
    Place place = *from;
    int strides = move.slow ? SLOW_STRIDES : 1;
    place_play(&place, move, strides * STRIDE_MS);
    /* Of two ways that are about as quick, the one with less to press reads better. */
    double effort = 0.3 * (move.run != from->move.run) + 0.5 * (move.jump && !from->move.jump) +
                    2.0 * (move.slow && !from->move.slow);
    node = (Node){.move = move,
                  .parent = parent,
                  .strides = node.strides + strides,
                  .cost = node.cost + (float)(effort + (move.slow ? 2 : 1))};
    bool too_late = rhythm_phase_ns(&place.world) > search->goal->latest_ns;
    if (place.world.deaths == 0 && !too_late && node.strides < MAX_STRIDES &&
        !*slot_of(search, key_of(&place))) {
        add(search, node, &place);
    }
    return slow_matters(&from->world) || slow_matters(&place.world) || place.world.lag.pressed_jump;
}

static void expand(Search *search, int parent, const Place *from) {
    for (int choice = may_jump(search->goal, from) ? 5 : 2; choice >= 0; choice--) {
        Move move = {(signed char)(choice % 3 - 1), choice >= 3, false};
        if (try_move(search, parent, from, move) && search->goal->may_slow) {
            move.slow = true;
            try_move(search, parent, from, move);
        }
    }
}

static bool has_arrived(const Goal *goal, const Place *place) {
    if (place->world.finished) {
        return world_crystal_count(&place->world) >= goal->crystals;
    }
    return goal->is_enough && goal->is_enough(goal->user, place);
}

static void write_path(const Search *search, int index, Path *path) {
    path->count = search->nodes[index].strides;
    for (; index > 0; index = search->nodes[index].parent) {
        const Node *node = &search->nodes[index];
        for (int stride = search->nodes[node->parent].strides; stride < node->strides; stride++) {
            path->moves[stride] = node->move;
        }
    }
}

Finding search(const Place *from, const Goal *goal, Path *path) {
    Search search = {.goal = goal};
    search.seen_size = 2 * (size_t)goal->most_places + 1;
    search.seen = allocate(search.seen_size, sizeof *search.seen);
    add(&search, (Node){.strides = path->count}, from);
    Finding finding = NO_WAY;
    for (long taken = 0; search.waiting > 0 && finding == NO_WAY;) {
        int index = take(&search);
        Place *place = search.nodes[index].place;
        uint64_t key = key_of(place);
        uint64_t *slot = slot_of(&search, key);
        if (has_arrived(goal, place)) {
            write_path(&search, index, path);
            finding = FOUND;
        } else if (!*slot && !place->world.finished) {
            *slot = key;
            expand(&search, index, place);
            finding = ++taken == goal->most_places ? GAVE_UP : NO_WAY;
        }
        free(place);
    }
    for (size_t i = 0; i < search.waiting; i++) {
        free(search.nodes[search.heap[i]].place);
    }
    free(search.nodes);
    free(search.heap);
    free(search.seen);
    return finding;
}
