#include "check/runs/studio.h"

#include <math.h>

Take *studio_take(Studio *studio, const Routine *routine, double fps) {
    Take *take = POOL_NEW(&studio->pool, Take, 1);
    take->orders =
        (Orders){.fps = fps,
                 .lead_in_fps = studio->base_fps,
                 .lead_in_ns = nearest(routine->lead_in * 1e9),
                 .shot_gap_ns = fps > studio->base_fps ? (int64_t)(1e9 / studio->base_fps) : 0,
                 .end_ns = nearest(routine->duration * 1e9),
                 .painting = studio->painting};
    take->keys = routine->keys;
    take->earlier = studio->latest;
    studio->latest = take;
    return take;
}

Take *studio_take_by_frame(Studio *studio, const Take *like, double fps) {
    Take *take = studio_take(studio, &(Routine){.keys = like->film.keys}, fps);
    take->orders.lead_in_ns = like->orders.lead_in_ns;
    take->orders.shot_gap_ns = 0;
    take->orders.end_frame = like->film.shots[like->film.count - 1].frame;
    take->orders.end_ns = nearest((double)like->orders.end_ns * fmax(1, like->film.fps / fps));
    return take;
}

bool studio_play(Studio *studio, Take *const *takes, int count, const char *doing,
                 Problem *problem) {
    Take **fresh = POOL_NEW(&studio->pool, Take *, count);
    int fresh_count = 0;
    for (int i = 0; i < count; i++) {
        if (takes[i] && !takes[i]->film.clues[CLUE_REACHED]) {
            fresh[fresh_count++] = takes[i];
        }
    }
    studio->takes += fresh_count;
    if (fresh_count > 0 && !studio->play(studio->recorder, fresh, fresh_count, doing, problem)) {
        return false;
    }
    for (int i = 0; i < fresh_count; i++) {
        const Film *film = &fresh[i]->film;
        studio->game_seconds += film_end(film);
        studio->quitting =
            fresh[i]->quit && !studio->clues[CLUE_THREW] ? *problem : studio->quitting;
        for (int clue = 0; clue < CLUE_COUNT; clue++) {
            studio->clues[clue] |= film->clues[clue];
        }
        if (film->painting && !studio->painting) {
            studio->painting = film->painting;
            studio->starts_over = true;
        }
    }
    return !studio->starts_over;
}

Cast *studio_cast(const Studio *studio, Take *take, const Cast *like) {
    if (!take || take->film.count == 0) {
        return NULL;
    }
    if (!take->cast.film) {
        take->cast = cast_make(&take->film, 0, 0);
        cast_focus(&take->cast, &studio->focus);
    }
    if (like) {
        memcpy(take->cast.follows, like->follows, sizeof like->follows);
    }
    return &take->cast;
}

void studio_release(Studio *studio, const Take *kept) {
    for (; studio->latest != kept; studio->latest = studio->latest->earlier) {
        cast_free(&studio->latest->cast);
        film_free(&studio->latest->film);
    }
}

void keys_insert(Pool *pool, KeyMoves *keys, KeyMove edge) {
    POOL_ADD(pool, keys->edges, keys->count) = edge;
    for (int i = keys->count - 1; i > 0 && keys->edges[i - 1].time_ns > edge.time_ns; i--) {
        keys->edges[i] = keys->edges[i - 1];
        keys->edges[i - 1] = edge;
    }
}

void keys_hold(Pool *pool, KeyMoves *keys, double time, int key, double seconds) {
    keys_insert(pool, keys, (KeyMove){nearest(time * 1e9), 0, key, true});
    keys_insert(pool, keys, (KeyMove){nearest((time + seconds) * 1e9), 0, key, false});
}

KeyMoves keys_until(Pool *pool, KeyMoves keys, double time) {
    KeyMoves copy = {0};
    for (int i = 0; i < keys.count && edge_time(&keys.edges[i]) <= time; i++) {
        keys_insert(pool, &copy, keys.edges[i]);
    }
    return copy;
}
