#include "solve/search.h"

#include "solve/heap.h"

/* Of two ways that are about as quick, the one with less to press reads better. */
#define TURN_MS 30.0
#define JUMP_MS 50.0

/* Bullet time counts for more than it takes, so that it is used only where it is needed. */
#define SLOW_COST 7.0

/* A state is taken up again if a way to it turns up that is quicker by this much. */
#define WORTH_REDOING_MS 90.0

/* What each earlier place in the same tile adds to a crowd, if it was there at another moment. */
#define OTHER_MOMENTS 0.05

/* How a place was reached. That is all that is kept of it once the search has gone on from it. */
typedef struct SearchStep {
    int parent;
    Move move;
} SearchStep;

typedef struct Waiting {
    Place place;
    int step;
    float cost_ms;
    int crowd;      /* how many were found before it in its tile and moment */
    float delay_ms; /* what it is put off by for that */
} Waiting;

/* An entry of a hash table. `check` is the part of the hash that did not choose the slot. */
typedef struct Seen {
    uint32_t check;
    float cost_ms;
} Seen;

struct Search {
    SearchPlan plan;
    SearchStep *steps;
    int step_count;
    Seen *seen;
    uint16_t *crowds; /* counts, by hash; a rare clash only changes the order */
    size_t seen_size, crowds_size;

    Waiting *waiting;
    int *spare; /* slots of `waiting` that have been given back */
    int slots_used, spare_count;
    Heap queue; /* of slots */

    bool incomplete; /* a place was dropped for want of memory */
    int nearest_step;
    SearchProgress progress;
};

/* Notes a state, unless it has been reached as cheaply before. */
static bool is_news(Search *search, uint64_t state, float cost_ms) {
    uint32_t check = (uint32_t)state | 1;
    size_t slot = (size_t)(state >> 32) % search->seen_size;
    while (search->seen[slot].check && search->seen[slot].check != check) {
        slot = (slot + 1) % search->seen_size;
    }
    Seen *seen = &search->seen[slot];
    if (seen->check && (double)(seen->cost_ms - cost_ms) < WORTH_REDOING_MS) {
        return false;
    }
    *seen = (Seen){check, cost_ms};
    return true;
}

static int join_crowd(Search *search, uint64_t hash) {
    uint16_t *count = &search->crowds[(size_t)(hash >> 32) % search->crowds_size];
    return *count < UINT16_MAX ? (*count)++ : *count;
}

/* Drops the quarter of the waiting places that came last to their tiles. Dropping those that look
   furthest from the goal would lose the way back out of a dead end. */
static void thin_out(Search *search) {
    enum { RANKS = 256 };
    Heap *queue = &search->queue;
    int count = queue->count;
    int ranks[RANKS] = {0};
    for (int i = 0; i < count; i++) {
        int crowd = search->waiting[queue->entries[i].item].crowd;
        ranks[crowd < RANKS ? crowd : RANKS - 1]++;
    }
    int last_rank = 0;
    int room = count - count / 4 - 1;
    for (; ranks[last_rank] <= room; last_rank++) {
        room -= ranks[last_rank];
    }
    queue->count = 0;
    for (int i = 0; i < count; i++) {
        HeapEntry entry = queue->entries[i];
        if (search->waiting[entry.item].crowd < last_rank ||
            (search->waiting[entry.item].crowd == last_rank && room-- > 0)) {
            heap_push(queue, entry); /* it writes no further than i */
        } else {
            search->spare[search->spare_count++] = entry.item;
        }
    }
    search->incomplete = true;
}

static void add(Search *search, const Place *place, const Waiting *from, float cost_ms,
                double ms_left) {
    const SearchPlan *plan = &search->plan;
    Likeness likeness = likeness_of(place, plan->grain);
    if (ms_left > 0 && !is_news(search, likeness.state, cost_ms)) {
        return;
    }
    int step = search->step_count++;
    search->steps[step] = (SearchStep){from->step, place->move};
    if (ms_left < search->progress.nearest_ms) {
        search->progress.nearest_ms = ms_left;
        search->progress.nearest_feet = feet_of(&place->world);
        search->progress.nearest_ns = place->world.time_ns;
        search->progress.nearer_strides = search->progress.strides;
        search->nearest_step = step;
    }
    if (search->queue.count == plan->most_waiting) {
        thin_out(search);
    }
    int slot =
        search->spare_count > 0 ? search->spare[--search->spare_count] : search->slots_used++;
    Waiting *waiting = &search->waiting[slot];
    *waiting = (Waiting){*place, step, cost_ms, from->crowd, from->delay_ms};
    /* One who goes on standing still keeps their rank, or no long wait would ever be tried. */
    if (!place_is_idle(place) || !place_is_idle(&from->place)) {
        int visits = join_crowd(search, likeness.spot);
        waiting->crowd = join_crowd(search, likeness.moment);
        waiting->delay_ms = (float)(plan->crowding_ms * (waiting->crowd + OTHER_MOMENTS * visits));
        search->progress.fresh_strides =
            visits ? search->progress.fresh_strides : search->progress.strides;
    }
    float key = cost_ms + waiting->delay_ms + (float)(plan->greed * ms_left);
    if (!heap_push(&search->queue, (HeapEntry){key, slot})) {
        search->spare[search->spare_count++] = slot;
        search->incomplete = true;
    }
}

enum { MOST_MOVES = 12 };

Search *search_start(const Place *from, const SearchPlan *plan) {
    Search *search = malloc(sizeof *search);
    if (!search) {
        return NULL;
    }
    size_t places = (size_t)plan->most_places + MOST_MOVES;
    *search = (Search){.plan = *plan,
                       .seen_size = places + places / 2,
                       .crowds_size = 2 * places,
                       .progress.nearest_ms = HUGE_VAL};
    search->steps = malloc(places * sizeof *search->steps);
    search->seen = calloc(search->seen_size, sizeof *search->seen);
    search->crowds = calloc(search->crowds_size, sizeof *search->crowds);
    search->waiting = malloc((size_t)plan->most_waiting * sizeof *search->waiting);
    search->spare = malloc((size_t)plan->most_waiting * sizeof *search->spare);
    if (!search->steps || !search->seen || !search->crowds || !search->waiting || !search->spare) {
        search_free(search);
        return NULL;
    }
    add(search, from, &(Waiting){.place = *from}, 0, plan->ms_left(plan->user, from, from));
    return search;
}

static bool jump_matters(const Place *place) {
    const ef_player *player = &place->world.player;
    if (place->move.jump) {
        return player->jump.can_cut || place->world.lag.pressed_jump;
    }
    return player->on_ground || player->jump.coyote_ns > 0;
}

/* Bullet time changes only the size of an integrator's steps. Anywhere else it gives the same. */
static bool slow_matters(const World *world) {
    const Lag *lag = &world->lag;
    return lag->field != NO_FIELD && (!world->player.on_ground || lag->pressed_jump) &&
           methods[world->level->fields[lag->field].method].stepping == STEP_DELTA;
}

/* Returns true if bullet time could make it another move. */
static bool try_move(Search *search, const Waiting *from, Move move) {
    const SearchPlan *plan = &search->plan;
    Place place = from->place;
    Move was = place.move;
    int ticks = place_play(&place, plan->tuning, move, plan->grain.stride_ticks);
    search->progress.strides++;
    double ms_left =
        place.world.deaths > 0 ? HUGE_VAL : plan->ms_left(plan->user, &from->place, &place);
    if (ms_left < HUGE_VAL) {
        double ms = (move.slow ? SLOW_COST : 1) * ticks + TURN_MS * (move.run != was.run) +
                    JUMP_MS * (move.jump && !was.jump);
        add(search, &place, from, from->cost_ms + (float)ms, ms_left);
    }
    return slow_matters(&from->place.world) || slow_matters(&place.world);
}

static void go_on_from_best(Search *search) {
    int slot = heap_pop(&search->queue).item;
    Waiting from = search->waiting[slot];
    search->spare[search->spare_count++] = slot;
    /* Of moves that end alike the first is kept, so the buttons that are held come first. */
    for (int choice = 0; choice < (jump_matters(&from.place) ? 6 : 3); choice++) {
        Move move = {(signed char)((from.place.move.run + 1 + choice) % 3 - 1), choice >= 3, false};
        if (try_move(search, &from, move)) {
            move.slow = true;
            try_move(search, &from, move);
        }
    }
}

SearchState search_step(Search *search) {
    if (search->progress.nearest_ms > 0 && search->queue.count > 0) {
        go_on_from_best(search);
    }
    if (search->progress.nearest_ms == 0) {
        return SEARCH_ARRIVED;
    }
    if (search->queue.count == 0) {
        return search->incomplete ? SEARCH_GAVE_UP : SEARCH_EXHAUSTED;
    }
    return search->step_count < search->plan.most_places ? SEARCH_GOING : SEARCH_GAVE_UP;
}

SearchProgress search_progress(const Search *search) {
    return search->progress;
}

bool search_path(const Search *search, WayThrough *path) {
    int count = path->count;
    for (int step = search->nearest_step; step > 0; step = search->steps[step].parent) {
        count++;
    }
    Move *moves = realloc(path->moves, ((size_t)count + 1) * sizeof *moves);
    if (!moves) {
        return false;
    }
    *path = (WayThrough){moves, count, search->plan.grain.stride_ticks};
    for (int step = search->nearest_step; step > 0; step = search->steps[step].parent) {
        moves[--count] = search->steps[step].move;
    }
    return true;
}

void search_free(Search *search) {
    if (search) {
        free(search->steps);
        free(search->seen);
        free(search->crowds);
        free(search->waiting);
        free(search->spare);
        free(search->queue.entries);
        free(search);
    }
}
