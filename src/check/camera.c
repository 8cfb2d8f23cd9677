#include "check/camera.h"

#include "check/pool.h"

enum { MAX_GUESSES = 16, MAX_VOTERS = 400, PROPOSERS = 8, SCROLLED_PX = 12, SHAKEN_PX = 2 };

/* The moves of the camera that are expected, with the likeliest first. */
typedef struct Expected {
    Point moves[4];
    int count;
    bool vague; /* after a stall, no move onwards is much of a surprise */
} Expected;

typedef struct Guess {
    Point move;
    double surprise;
} Guess;

typedef struct Guesses {
    Guess list[MAX_GUESSES];
    int count;
} Guesses;

static void add_guess(Guesses *guesses, Point move, const Expected *expected) {
    Guess guess = {move, HUGE_VAL};
    for (int i = 0; i < expected->count; i++) {
        guess.surprise = fmin(guess.surprise, distance(move, expected->moves[i]) + 0.01 * i);
    }
    for (int i = 0; i < guesses->count; i++) {
        if (distance(guesses->list[i].move, move) < 0.05) {
            return;
        }
    }
    int place = guesses->count;
    guesses->count += guesses->count < MAX_GUESSES;
    for (; place > 0 && guesses->list[place - 1].surprise > guess.surprise; place--) {
        if (place < MAX_GUESSES) {
            guesses->list[place] = guesses->list[place - 1];
        }
    }
    if (place < MAX_GUESSES) {
        guesses->list[place] = guess;
    }
}

/* A thing that was near the side of the view may not have been drawn, so it says nothing. */
static bool was_in_view(const Thing *thing, Point move) {
    double margin = thing->view_width / 8.0;
    double left = (double)thing->x + move.x;
    return left + (double)thing->width > margin && left < thing->view_width - margin;
}

/* Each kind has one vote, shared among its things. */
typedef struct Voters {
    const Thing *things[MAX_VOTERS];
    double votes[MAX_VOTERS];
    double total;
    int count;
} Voters;

static void choose_voters(Voters *voters, Scene scene, Point move) {
    voters->count = 0;
    voters->total = 0;
    int stride = scene.count / MAX_VOTERS + 1;
    for (int pass = 0; pass < 2 && voters->count == 0; pass++) {
        for (int i = 0; i < scene.count; i += stride) {
            if (pass == 1 || was_in_view(&scene.things[i], move)) {
                int alike = scene_of_kind(scene, scene.things[i].kind).count;
                voters->things[voters->count] = &scene.things[i];
                voters->total += voters->votes[voters->count++] = fmin(1, (double)stride / alike);
            }
        }
    }
}

typedef struct Fit {
    Point move;
    double share; /* of the votes */
    bool close;   /* another move fits as well, and is hardly more of a surprise */
} Fit;

/* Finds the move of the camera that turns `then` into `now`. Of two that fit about equally well, it
   takes the one nearer to what is expected. */
static Fit find_move(Scene then, Scene now, const Expected *expected) {
    Voters voters;
    choose_voters(&voters, now, expected->moves[expected->count - 1]);
    Guesses guesses = {0};
    for (int i = 0; i < voters.count; i += voters.count / PROPOSERS + 1) {
        Scene alike = scene_of_kind(then, voters.things[i]->kind);
        for (const Thing *was = alike.things; was < alike.things + alike.count; was++) {
            add_guess(&guesses, minus(thing_place(was), thing_place(voters.things[i])), expected);
        }
    }
    Fit fit = {expected->moves[0], 0, false};
    double margin = fmin(0.4, 0.2 * voters.total);
    double most = 0;
    double surprise = 0;
    for (const Guess *guess = guesses.list; guess < guesses.list + guesses.count; guess++) {
        Point step = minus(guess->move, expected->moves[0]);
        bool onwards =
            step.x * (expected->moves[expected->count - 1].x - expected->moves[0].x) >= 0;
        bool near = most > 0 && ((expected->vague && onwards) || guess->surprise < 2 * surprise) &&
                    distance(guess->move, fit.move) > 2;
        double needed = near ? most - margin : most + margin * (most > 0);
        double votes = voters.total;
        for (int i = 0; i < voters.count && votes > needed; i++) {
            votes -= scene_has(then, voters.things[i], guess->move) ? 0 : voters.votes[i];
        }
        if (votes > most + margin * (most > 0)) {
            fit = (Fit){guess->move, votes / voters.total, false};
            most = votes;
            surprise = guess->surprise;
        } else {
            fit.close |= near && votes > needed;
        }
    }
    return fit;
}

/* The things of one kind in the first frame, and how far the camera has moved if they are ground.
 */
typedef struct Layer {
    Scene first;
    Point move;
    double furthest; /* that it has moved */
    bool restless, gone;
} Layer;

typedef struct Layers {
    Layer *list;
    int count;
} Layers;

static Layers split_by_kind(Scene scene) {
    Layers layers = {pool_take((size_t)scene.count, sizeof(Layer)), 0};
    for (int i = 0; i < scene.count; i += layers.list[layers.count++].first.count) {
        layers.list[layers.count].first = scene_of_kind(scene, scene.things[i].kind);
    }
    return layers;
}

static void mark_restless(Layers layers, const Trial *idle, Medium medium, double from) {
    Film film = film_open(idle, medium, from);
    while (film_next(&film) && film.moment.time < from + 1) {
        for (Layer *layer = layers.list; !film.unchanged && layer < layers.list + layers.count;
             layer++) {
            int stayed = 0;
            for (int i = 0; i < layer->first.count; i++) {
                stayed += scene_has(film.now, &layer->first.things[i], (Point){0, 0});
            }
            /* A patch of colour may only have been covered up. */
            layer->restless |= stayed <= (medium == MEDIUM_PIXELS ? 0.5 : 0.9) * layer->first.count;
        }
    }
    film_close(&film);
}

static bool moves_with(const Layer *layer, const Layer *other) {
    return !layer->restless && !layer->gone && distance(layer->move, other->move) <= 1.5;
}

/* The ground goes against the way that the hero runs, or is spread across the view, unlike a hero
   and its shadow. Among patches of colour, a few will do either by chance. */
static bool looks_like_ground(Layers layers, const Layer *leader, int heading) {
    int with = 0;
    int all = 0;
    int kinds = 0;
    Span x = {HUGE_VAL, -HUGE_VAL};
    Span y = x;
    for (const Layer *layer = layers.list; layer < layers.list + layers.count; layer++) {
        kinds += moves_with(layer, leader);
        all += layer->restless ? 0 : layer->first.count;
        for (int i = 0; moves_with(layer, leader) && i < layer->first.count; i++, with++) {
            const Thing *thing = &layer->first.things[i];
            x = widened(widened(x, (double)thing->x), (double)(thing->x + thing->width));
            y = widened(widened(y, (double)thing->y), (double)(thing->y + thing->height));
        }
    }
    const Thing *thing = leader->first.things;
    return (thing->medium == MEDIUM_CALLS || 10 * with > all || (kinds >= 3 && with >= 12)) &&
           (heading * leader->move.x >= SCROLLED_PX || span_length(x) > 0.4 * thing->view_width ||
            span_length(y) > 0.6 * thing->view_height);
}

/* 1 while only a key for going right has been pressed, -1 for left, and otherwise 0. */
static int heading_of(Keys keys, int edges_seen) {
    bool right = false;
    bool left = false;
    for (const KeyEdge *edge = keys.edges; edge < keys.edges + edges_seen; edge++) {
        right |= edge->scancode == SDL_SCANCODE_RIGHT || edge->scancode == SDL_SCANCODE_D;
        left |= edge->scancode == SDL_SCANCODE_LEFT || edge->scancode == SDL_SCANCODE_A;
    }
    return right - left;
}

static void move_layers(Layers layers, const Film *film) {
    for (Layer *layer = layers.list; layer < layers.list + layers.count; layer++) {
        if (!layer->restless) {
            Scene now = scene_of_kind(film->now, layer->first.things->kind);
            Fit fit = find_move(layer->first, now, &(Expected){{layer->move}, 1, false});
            layer->gone = fit.share < 0.6 || 2 * now.count <= layer->first.count ||
                          distance(fit.move, layer->move) > layer->first.things->view_width / 16.0;
            layer->move = layer->gone ? layer->move : fit.move;
            layer->furthest = fmax(layer->furthest, distance(layer->move, (Point){0, 0}));
        }
    }
}

/* The first layer to scroll some way is the nearest one, since parallax is slower. */
static const Layer *find_ground(Layers layers, const Film *film, Axis axis) {
    const Layer *ground = NULL;
    double furthest = SCROLLED_PX;
    int way = heading_of(film->trial->keys, film->moment.edges_seen);
    for (const Layer *layer = layers.list; layer < layers.list + layers.count; layer++) {
        double moved = fabs(along(layer->move, axis));
        if (moved >= furthest && moves_with(layer, layer) &&
            looks_like_ground(layers, layer, way)) {
            ground = layer;
            furthest = moved;
        }
    }
    return ground;
}

static Scenery sort_layers(Layers layers, const Layer *ground) {
    Scenery scenery = {true,
                       false,
                       {pool_take((size_t)layers.count, sizeof(Thing)), 0, 0},
                       {pool_take((size_t)layers.count, sizeof(Thing)), 0, 0}};
    for (const Layer *layer = layers.list; layer < layers.list + layers.count; layer++) {
        Scene *kinds = moves_with(layer, ground) ? &scenery.ground : &scenery.ignored;
        kinds->things[kinds->count++] = *layer->first.things;
    }
    return scenery;
}

/* A view that never scrolls may still shake. Its ground is what moves as one, and never far. */
static Scenery find_shake(Layers layers, const Trial *keyed, Medium medium, double from) {
    Scenery scenery = {0};
    bool any = false;
    for (Layer *layer = layers.list; layer < layers.list + layers.count; layer++) {
        layer->restless |= layer->furthest > 2 * SCROLLED_PX;
        layer->move = (Point){0, 0};
        any |= !layer->restless && layer->furthest >= SHAKEN_PX;
    }
    Film film = film_open(keyed, medium, from);
    while (any && !scenery.moves && film_next(&film)) {
        move_layers(layers, &film);
        for (const Layer *layer = layers.list; !scenery.moves && layer < layers.list + layers.count;
             layer++) {
            if (distance(layer->move, (Point){0, 0}) >= SHAKEN_PX && moves_with(layer, layer) &&
                looks_like_ground(layers, layer, 0)) {
                scenery = sort_layers(layers, layer);
                scenery.only_shakes = true;
            }
        }
    }
    film_close(&film);
    return scenery;
}

/* Scrolling sideways tells the layers apart best, so it has the last word. */
Scenery scenery_learn(const Trial *keyed, const Trial *idle, Medium medium, double from) {
    Scenery scenery = {0};
    if (medium == MEDIUM_PRINTED) {
        return scenery;
    }
    Layers layers = split_by_kind(scene_at(keyed, medium, from));
    mark_restless(layers, idle, medium, from);
    const Layer *sideways = NULL;
    Film film = film_open(keyed, medium, from);
    while (!sideways && film_next(&film)) {
        if (!film.unchanged) {
            move_layers(layers, &film);
            sideways = find_ground(layers, &film, AXIS_X);
            const Layer *ground =
                sideways || scenery.moves ? sideways : find_ground(layers, &film, AXIS_Y);
            scenery = ground ? sort_layers(layers, ground) : scenery;
        }
    }
    film_close(&film);
    return scenery.moves ? scenery : find_shake(layers, keyed, medium, from);
}

/* Kinds that are new may be the hero in another pose, so they count only when little else does. */
static void keep_ground(Camera *camera, Scene scene) {
    const Scenery *scenery = camera->scenery;
    const Thing *end = scene.things + scene.count;
    int known = 0;
    int unknown = 0;
    for (const Thing *thing = scene.things; thing < end; thing++) {
        bool is_ground = scene_of_kind(scenery->ground, thing->kind).count > 0;
        known += is_ground;
        unknown += !is_ground && scene_of_kind(scenery->ignored, thing->kind).count == 0;
    }
    bool enough = known > 0 && (known >= 8 || known + 2 >= unknown / 2);
    Scene *ground = &camera->ground;
    scene_copy(ground, scene);
    ground->count = 0;
    for (const Thing *thing = scene.things; thing < end; thing++) {
        if (enough ? scene_of_kind(scenery->ground, thing->kind).count > 0
                   : scene_of_kind(scenery->ignored, thing->kind).count == 0) {
            ground->things[ground->count++] = *thing;
        }
    }
}

static void mark(Camera *camera) {
    scene_copy(&camera->landmarks, camera->ground);
    camera->marked_at = camera->at;
}

Camera camera_start(const Scenery *scenery, const Track *guide, const Film *film) {
    Camera camera = {.scenery = scenery, .guide = guide, .seen_at = film->moment.time};
    if (scenery->moves) {
        keep_ground(&camera, film->now);
        mark(&camera);
    }
    return camera;
}

static Expected expect(const Camera *camera, const Film *film) {
    if (camera->scenery->only_shakes) {
        return (Expected){{minus((Point){0, 0}, camera->marked_at)}, 1, false};
    }
    Point so_far = minus(camera->at, camera->marked_at);
    Expected expected = {{so_far}, 1, film->length > 1};
    if (!camera->guide) {
        Point move = {camera->velocity.x * film->length, camera->velocity.y * film->length};
        expected.moves[expected.count++] = plus(so_far, move);
        return expected;
    }
    /* A long frame may act on a key up to its own length early or late. */
    for (int early = -1; early <= 1; early++) {
        double end = film->moment.time + early * film->length;
        Point move = minus(track_at(camera->guide, end)->camera,
                           track_at(camera->guide, end - film->length)->camera);
        expected.moves[expected.count++] = plus(so_far, move);
    }
    return expected;
}

/* The move is measured from landmarks and not from the frame before, so that rounding to whole
   pixels does not add up. */
void camera_update(Camera *camera, const Film *film) {
    if (!camera->scenery->moves || film->unchanged) {
        camera->velocity = (Point){0, 0};
        return;
    }
    if (film->length > 1 && !camera->unsure) {
        mark(camera);
    }
    keep_ground(camera, film->now);
    Expected expected = expect(camera, film);
    Fit fit = find_move(camera->landmarks, camera->ground, &expected);
    bool found = fit.share >= 0.2;
    camera->unsure = !found || fit.close || 4 * camera->ground.count < camera->landmarks.count;
    if (found) {
        Point step = minus(plus(camera->marked_at, fit.move), camera->at);
        /* Over less than a frame at 60 fps, a speed is mostly rounding. */
        double length = fmax(film->moment.time - camera->seen_at, 1.0 / 60);
        camera->at = plus(camera->at, step);
        camera->velocity = (Point){step.x / length, step.y / length};
        camera->seen_at = film->moment.time;
    }
    if (camera->ground.count > 0 &&
        (found ? fabs(fit.move.x) + fabs(fit.move.y) / 2 > camera->ground.things->view_height / 4.0
               : film->moment.time > camera->seen_at + 1)) {
        mark(camera);
    }
}
