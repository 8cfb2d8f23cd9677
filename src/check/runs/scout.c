/* Each key is tried in a run of its own. Runs at one rate are otherwise the same to the pixel, so
 * any difference from a run with no keys is that key's doing. */
#include "check/runs/scout.h"

#include <math.h>

/* By their numbers in the USB standard. */
enum {
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_J = 13,
    KEY_K = 14,
    KEY_S = 22,
    KEY_W = 26,
    KEY_X = 27,
    KEY_Z = 29,
    KEY_RETURN = 40,
    KEY_SPACE = 44,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_CTRL = 224,
    KEY_SHIFT = 225
};

static const int directions[] = {KEY_RIGHT, KEY_LEFT, KEY_UP, KEY_DOWN, KEY_D, KEY_A, KEY_W, KEY_S};
static const int starters[] = {KEY_RETURN, KEY_SPACE, KEY_Z, KEY_X};
static const int rarer_keys[] = {KEY_C, KEY_J, KEY_K, KEY_SHIFT, KEY_CTRL};

enum {
    STARTERS = COUNT(starters),
    ARROWS = 4,
    PRESSES = 3, /* in a probe, since a game may be counting down, or its hero still falling */
    MOST_SCREENS = 8,
    SCOUTING_FPS = 20 /* at which probes are filmed */
};

/* In seconds. Keys go down and up on half seconds, which all the usual rates have a frame on. */
#define FIRST_PRESS 0.5
#define PRESS_GAP 1.5
#define PROBE_HOLD 0.75
#define TAP 0.1
#define PROMPT 0.35 /* a key that shows no later than this has acted at once */
#define DRUM 0.1
#define LONGEST_WAIT 12.0
#define HOLD 1.5 /* long enough for a jump to reach its top, and for a speed to be measured */
#define SECOND_HOLD 1.0
#define REST 1.5
#define WATCH 4.0      /* more, in the first scene, for what comes by itself */
#define AFTER_KEYS 2.0 /* of the user's own */

#define CUT 0.5     /* of its pictures go, when one screen gives way to another */
#define REPEAT 0.85 /* of them are the same, on a screen that was seen before */

typedef struct Probe {
    int key;
    Take *take;
    Role role;
    int press; /* the first that had that effect */
    bool cuts,
        lasts; /* the first that had any took most of the picture away, or changed it for good */
    int first_effect;
} Probe;

/* A screen that the game may be played on. */
typedef struct Screen {
    Routine routine; /* that leads to it */
    bool has_waited; /* for play to begin, and so there is no time to lose */
    Take *idle;
    Probe steering, starting[STARTERS];
    int promise, movers;
} Screen;

typedef struct Scouting {
    Studio *studio;
    const int *steering; /* the directions, or the user's keys */
    int steering_count;
    Problem *problem;
} Scouting;

bool check_repeats(const Take *take, const Take *again, Problem *problem) {
    double parted = films_part_at(&take->film, &again->film);
    return !isfinite(parted) ||
           FAIL(problem,
                "two runs at %g fps did not agree, from %.1f s on. The game takes something from "
                "outside, such as /dev/urandom, its process's number or a network. Give it a seed "
                "from the time, or a fixed one.",
                take->orders.fps, parted);
}

bool is_starter(int key) {
    return key == KEY_RETURN || key == KEY_SPACE || key == KEY_Z || key == KEY_X;
}

Role role_of(const Baseline *baseline, const Leg *answer) {
    if (!answer) {
        return ROLE_NONE;
    }
    if (answer->channel == CHANNEL_X) {
        return ROLE_RUNS;
    }
    return is_jump(baseline, answer) ? ROLE_JUMPS : ROLE_MOVES;
}

void note_role(Verdict *verdict, int key, Role role) {
    for (int i = 0; i < verdict->key_count; i++) {
        if (verdict->keys[i].key == key &&
            (verdict->keys[i].role == ROLE_STARTS) == (role == ROLE_STARTS)) {
            return;
        }
    }
    POOL_ADD(&verdict->pool, verdict->keys, verdict->key_count) = (KeyRole){key, role};
}

static double press_time(const Screen *screen, int press) {
    return screen->routine.lead_in + (screen->has_waited ? 2 * TAP : FIRST_PRESS) +
           PRESS_GAP * press;
}

static Take *quick_take(Studio *studio, const Routine *routine) {
    Take *take = studio_take(studio, routine, studio->base_fps);
    take->orders.shot_gap_ns = (int64_t)1e9 / SCOUTING_FPS;
    return take;
}

/* Of several keys, neighbours are pressed in turn, since they may be opposites. Their order changes
   too, since a game may heed only the last. */
static Probe probe_of(Studio *studio, const Screen *screen, const int *keys, int count) {
    Routine routine = screen->routine;
    routine.keys = keys_until(&studio->pool, routine.keys, HUGE_VAL);
    for (int press = 0; press < PRESSES; press++) {
        for (int i = 0; i < count; i++) {
            int which = press == 0 ? i : count - 1 - i;
            if (count == 1 || which % 2 == press % 2) {
                keys_hold(&studio->pool, &routine.keys, press_time(screen, press), keys[which],
                          PROBE_HOLD);
            }
        }
    }
    return (Probe){.key = count > 0 ? *keys : 0, .take = quick_take(studio, &routine)};
}

/* Of the pictures in one shot, the share that the other has. */
static double share_kept(const Shot *shot, const Shot *other) {
    int all = 0;
    int kept = 0;
    for (int i = 0; i < shot->count; i++) {
        const Thing *first = NULL;
        if (i == 0 || shot->things[i].picture != shot->things[i - 1].picture) {
            all++;
            kept += shot_find(other, shot->things[i].picture, &first) > 0;
        }
    }
    return all > 0 ? (double)kept / all : other->count == 0;
}

/* A game that quit before it was filmed showed nothing. */
static const Shot *shot_at(const Take *take, double time) {
    static const Shot nothing;
    return take->film.shots ? &take->film.shots[film_shot_at(&take->film, time)] : &nothing;
}

/* The first answer to any press from a time on. Its time is given back. */
static Role first_answer(const Studio *studio, Take *take, Take *idle, double *time) {
    Cast *cast = studio_cast(studio, take, NULL);
    Cast *still = studio_cast(studio, idle, NULL);
    Focus everything = {0};
    cast_focus(cast, &everything);
    find_camera(cast, still);
    Baseline baseline = baseline_make(cast, still, NULL);
    Role role = ROLE_NONE;
    for (int edge = 0; role == ROLE_NONE && edge < take->film.keys.count; edge++) {
        role = role_of(&baseline, baseline_answer(&baseline, edge));
        *time = role == ROLE_NONE ? *time : edge_time(&take->film.keys.edges[edge]);
    }
    pool_empty(&baseline.pool);
    return role;
}

static int press_at(const Screen *screen, double time) {
    return (int)clamp(floor((time + TAP - press_time(screen, 0)) / PRESS_GAP), 0, PRESSES - 1);
}

static void read_probe(const Studio *studio, const Screen *screen, Probe *probe) {
    double time = films_part_at(&probe->take->film, &screen->idle->film);
    if (!isfinite(time)) {
        return;
    }
    probe->first_effect = press_at(screen, time);
    double settled = press_time(screen, probe->first_effect + 1) - TAP;
    const Shot *without = shot_at(screen->idle, settled);
    probe->lasts = shot_at(probe->take, settled)->hash != without->hash;
    /* In play, a shot that hits may take away much of a bare picture. */
    probe->cuts = share_kept(without, shot_at(probe->take, settled)) <=
                  (1 - CUT) / (1 + (screen->steering.role > ROLE_ACTS));
    probe->role = first_answer(studio, probe->take, screen->idle, &time);
    probe->role = probe->role == ROLE_NONE ? ROLE_ACTS : probe->role;
    probe->press = press_at(screen, time);
}

static bool play_probes(const Scouting *scouting, const Screen *screen, Probe *probes, int count) {
    Take *takes[MAX_TRIED_KEYS];
    for (int i = 0; i < count; i++) {
        takes[i] = probes[i].take;
    }
    if (!studio_play(scouting->studio, takes, count, "Trying the keys", scouting->problem)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        read_probe(scouting->studio, screen, &probes[i]);
    }
    return true;
}

static bool look_at(const Scouting *scouting, Screen *screen) {
    Studio *studio = scouting->studio;
    screen->routine.duration = press_time(screen, PRESSES) - FIRST_PRESS;
    screen->idle = probe_of(studio, screen, NULL, 0).take;
    screen->steering = probe_of(studio, screen, scouting->steering, scouting->steering_count);
    Probe pair = probe_of(studio, screen, starters + 2, 2);
    for (int i = 0; i < STARTERS; i++) {
        screen->starting[i] = probe_of(studio, screen, &starters[i], 1);
    }
    Take *again = screen->routine.keys.count == 0 ? probe_of(studio, screen, NULL, 0).take : NULL;
    Take *first[] = {screen->idle,
                     again,
                     screen->steering.take,
                     screen->starting[0].take,
                     screen->starting[1].take,
                     pair.take};
    if (!studio_play(studio, first, COUNT(first), "Trying the keys", scouting->problem) ||
        (again && !check_repeats(screen->idle, again, scouting->problem))) {
        return false;
    }
    const Cast *cast = studio_cast(studio, screen->idle, NULL);
    bool pair_acts = isfinite(films_part_at(&pair.take->film, &screen->idle->film));
    if (cast) {
        read_probe(studio, screen, &screen->steering);
    }
    if (!cast || !play_probes(scouting, screen, screen->starting, pair_acts ? STARTERS : 2)) {
        return !cast;
    }

    /* Steering is a surer sign of play than a button, and motion than any other effect. */
    screen->promise =
        screen->steering.role > ROLE_ACTS ? 4 : 2 * (screen->steering.role == ROLE_ACTS);
    for (const Probe *probe = screen->starting; probe < screen->starting + STARTERS; probe++) {
        int promise = probe->role > ROLE_ACTS && probe->press == probe->first_effect
                          ? 3
                          : probe->role != ROLE_NONE;
        screen->promise = promise > screen->promise ? promise : screen->promise;
    }
    for (const Track *track = cast->tracks + 1; track < cast->tracks + cast->count; track++) {
        screen->movers += track->count > PRESSES && !(track->pinned[0] && track->pinned[1]);
    }
    return true;
}

/* Enter is pressed for as long as it does something. The others may be the game's own keys. */
static const Probe *way_on(const Screen *screen) {
    const Probe *found = NULL;
    for (const Probe *probe = screen->starting; probe < screen->starting + STARTERS; probe++) {
        bool moves = probe->role > ROLE_ACTS && probe->press == probe->first_effect;
        bool is_menu = screen->steering.role == ROLE_NONE ||
                       (screen->steering.role == ROLE_ACTS && screen->movers == 0);
        bool leads_on = is_menu || (probe->key == KEY_RETURN ? probe->role != ROLE_JUMPS || !moves
                                                             : probe->cuts && !moves);
        if (probe->lasts && leads_on && (probe->first_effect == 0 || screen->promise < 3) &&
            (!found || probe->first_effect < found->first_effect)) {
            found = probe;
        }
    }
    return found;
}

/* A game may fade in or count down, and be lost before the next of a probe's presses. So if nothing
   acts at once, keys are drummed to find the moment at which it starts to listen. That is 0 if it
   never does. */
static bool find_wait(const Scouting *scouting, const Screen *screen, double *moment) {
    *moment = 0;
    double start = press_time(screen, 0);
    double acts_at = films_part_at(&screen->steering.take->film, &screen->idle->film);
    for (const Probe *probe = screen->starting; probe < screen->starting + STARTERS; probe++) {
        acts_at = fmin(acts_at, films_part_at(&probe->take->film, &screen->idle->film));
    }
    if (acts_at <= start + PROMPT) {
        /* The last screen may have lingered until then. */
        const Film *idle = &screen->idle->film;
        for (int i = 0;
             screen->routine.keys.count > 0 && idle->shots[i].time < acts_at && i + 1 < idle->count;
             i++) {
            *moment = share_kept(&idle->shots[i], shot_at(screen->idle, acts_at)) <= 1 - CUT
                          ? idle->shots[i + 1].time
                          : *moment;
        }
        return true;
    }
    Studio *studio = scouting->studio;
    Routine routine = screen->routine;
    routine.duration = fmin(acts_at + PROMPT, start + LONGEST_WAIT);
    Take *takes[] = {quick_take(studio, &routine), NULL};
    routine.keys = keys_until(&studio->pool, routine.keys, HUGE_VAL);
    for (int beat = 0; start + beat * DRUM < routine.duration; beat++) {
        for (int i = 0; i < STARTERS + scouting->steering_count; i++) {
            if (i < STARTERS || (i + beat) % 2 == 0) {
                keys_hold(&studio->pool, &routine.keys, start + beat * DRUM,
                          i < STARTERS ? starters[i] : scouting->steering[i - STARTERS], DRUM / 2);
            }
        }
    }
    takes[1] = quick_take(studio, &routine);
    if (!studio_play(studio, takes, COUNT(takes), "Trying the keys", scouting->problem)) {
        return false;
    }
    double parted = films_part_at(&takes[0]->film, &takes[1]->film);
    /* A screen that is not drawn again is only slow to answer. */
    bool goes_on = shot_at(takes[0], HUGE_VAL)->frame > shot_at(takes[0], start)->frame;
    *moment = goes_on && parted <= routine.duration && parted > start + PROMPT ? parted : 0;
    return true;
}

static bool was_seen(const Screen *screens, int last) {
    const Shot *now = shot_at(screens[last].idle, press_time(&screens[last], 0));
    for (int i = 0; i < last - 1; i++) {
        const Shot *seen = shot_at(screens[i].idle, press_time(&screens[i], 0));
        if (screens[i].promise >= screens[last].promise &&
            screens[i].movers >= screens[last].movers &&
            fmin(share_kept(now, seen), share_kept(seen, now)) >= REPEAT) {
            return true;
        }
    }
    return false;
}

/* The key that led to it has stopped all that moved, and the steering too. */
static bool is_paused(const Screen *screen, const Screen *play) {
    return screen->movers == 0 && screen->steering.role == ROLE_NONE && play->movers > 0 &&
           play->steering.role != ROLE_NONE;
}

static Routine routine_past(Studio *studio, const Screen *screen, const Probe *way) {
    double time = press_time(screen, way->first_effect);
    Routine routine = {keys_until(&studio->pool, screen->routine.keys, HUGE_VAL), time + 2 * TAP, 0,
                       0};
    keys_hold(&studio->pool, &routine.keys, time, way->key, TAP);
    return routine;
}

/* Goes from screen to screen, and gives the one that is most like play. */
static Screen *find_play(const Scouting *scouting, Screen *screens) {
    Screen *best = screens;
    bool cut = false;
    for (int i = 0; i < MOST_SCREENS; i++) {
        Screen *screen = &screens[i];
        if (!look_at(scouting, screen)) {
            return NULL;
        }
        if (screen->idle->film.count == 0 || was_seen(screens, i) ||
            (!cut && is_paused(screen, best))) {
            break;
        }
        if (screen->promise > best->promise ||
            (screen->promise == best->promise &&
             (cut || (screen->movers > best->movers && screen->promise != 3)))) {
            best = screen;
            cut = false;
        }
        double moment = 0;

        if (i + 1 < MOST_SCREENS && !screen->has_waited && (best == screen || best->promise < 3) &&
            !find_wait(scouting, screen, &moment)) {
            return NULL;
        }
        if (moment > 0) {
            screens[i + 1].routine = (Routine){screen->routine.keys, moment, 0, 0};
            screens[i + 1].has_waited = true;
            cut = true;
            continue;
        }
        const Probe *way = way_on(screen);
        bool serves = way && way->key == KEY_RETURN && way->role > ROLE_ACTS &&
                      screen->promise == best->promise;
        /* A menu's cursor can pass for a hero, so a key that changes the screen is followed. */
        if (!way || i + 1 == MOST_SCREENS ||
            (best != screen && best->promise >= 3 && !serves && !way->cuts &&
             (!cut || best->promise == 3))) {
            break;
        }
        cut |= way->cuts;
        screens[i + 1].routine = routine_past(scouting->studio, screen, way);
    }
    return best;
}

static void add_probes(const Scouting *scouting, const Screen *screen, const int *keys, int count,
                       Probe *probes, int *found) {
    for (int i = 0; i < count; i++) {
        probes[(*found)++] = probe_of(scouting->studio, screen, &keys[i], 1);
    }
}

/* The letters and the rarer keys are first tried together, since mostly they do nothing new. */
static bool try_usual_keys(const Scouting *scouting, const Screen *screen, Probe *probes,
                           int *found) {
    bool is_steered = screen->steering.role != ROLE_NONE;
    Probe first[2 + ARROWS] = {probe_of(scouting->studio, screen, rarer_keys, COUNT(rarer_keys)),
                               probe_of(scouting->studio, screen, directions + ARROWS, ARROWS)};
    int count = 1 + is_steered;
    add_probes(scouting, screen, directions, is_steered ? ARROWS : 0, first, &count);
    if (!play_probes(scouting, screen, first, count)) {
        return false;
    }
    for (const Probe *probe = screen->starting; probe < screen->starting + STARTERS; probe++) {
        /* An Enter that changes the picture for good, and moves nothing at first, is a pause. */
        bool pauses = probe->key == KEY_RETURN && probe->lasts &&
                      (probe->role == ROLE_ACTS || probe->press != probe->first_effect);
        if (probe->role != ROLE_NONE && !pauses) {
            probes[(*found)++] = *probe;
        }
    }
    bool arrows_act = false;
    for (int i = 2; i < count; i++) {
        arrows_act |= first[i].role != ROLE_NONE;
        probes[(*found)++] = first[i];
    }
    bool letters_repeat =
        arrows_act && !isfinite(films_part_at(&first[1].take->film, &screen->steering.take->film));
    int played = *found;
    add_probes(scouting, screen, directions + ARROWS,
               first[1].role != ROLE_NONE && !letters_repeat ? ARROWS : 0, probes, found);
    add_probes(scouting, screen, rarer_keys, first[0].role != ROLE_NONE ? COUNT(rarer_keys) : 0,
               probes, found);
    return play_probes(scouting, screen, probes + played, *found - played);
}

static bool try_own_keys(const Scouting *scouting, const Screen *screen, Probe *probes,
                         int *found) {
    *found = 0;
    add_probes(scouting, screen, scouting->steering, scouting->steering_count, probes, found);
    return play_probes(scouting, screen, probes, *found);
}

/* A title may want one of the user's keys, such as 1 for one player. Then none of them steers, and
   some do nothing until it has been pressed. `screen` is replaced by what lies behind such a title.
 */
static bool pass_own_title(const Scouting *scouting, Screen *screen, Probe *probes, int *found) {
    int dead[MAX_TRIED_KEYS];
    Scouting behind = {scouting->studio, dead, 0, scouting->problem};
    for (const Probe *probe = probes; probe < probes + *found; probe++) {
        if (probe->role > ROLE_ACTS && !probe->cuts) {
            return true;
        }
        if (probe->role == ROLE_NONE) {
            dead[behind.steering_count++] = probe->key;
        }
    }
    for (const Probe *way = probes; behind.steering_count > 0 && way < probes + *found; way++) {
        if (!way->lasts) {
            continue;
        }
        Screen screens[MOST_SCREENS] = {{.routine = routine_past(scouting->studio, screen, way)}};
        const Screen *play = find_play(&behind, screens);
        if (!play) {
            return false;
        }
        if (play->steering.role != ROLE_NONE) {
            *screen = *play;
            return try_own_keys(scouting, screen, probes, found);
        }
    }
    return true;
}

static const Probe *opposite_of(const Probe *probes, int count, int key) {
    for (int i = 0; i < COUNT(directions); i++) {
        for (int j = 0; directions[i] == key && j < count; j++) {
            if (probes[j].key == directions[i ^ 1]) {
                return &probes[j];
            }
        }
    }
    return NULL;
}

static void add_scene(Studio *studio, const Routine *lead, double time, int key, int second,
                      Scenes *scenes) {
    Routine *scene = &scenes->list[scenes->count++];
    *scene = (Routine){keys_until(&studio->pool, lead->keys, HUGE_VAL), lead->lead_in,
                       time + HOLD + REST + 2 * SECOND_HOLD + (scenes->count == 1 ? WATCH : 0),
                       time + HOLD + REST - TAP};
    keys_hold(&studio->pool, &scene->keys, time, key, HOLD);
    keys_hold(&studio->pool, &scene->keys, time + HOLD + REST, second, SECOND_HOLD);
}

static void plan_scenes(Studio *studio, const Screen *screen, const Probe *probes, int count,
                        Scenes *scenes, Verdict *verdict) {
    static const Role by_importance[] = {ROLE_JUMPS, ROLE_RUNS, ROLE_MOVES, ROLE_ACTS};
    bool covered[MAX_TRIED_KEYS] = {0};
    Routine lead = screen->routine;
    for (int i = 0; i < lead.keys.count; i++) {
        note_role(verdict, lead.keys.edges[i].key, ROLE_STARTS);
    }
    for (int turn = 0; turn < COUNT(by_importance) * count; turn++) {
        const Probe *probe = &probes[turn % count];
        if (probe->role != by_importance[turn / count]) {
            continue;
        }
        note_role(verdict, probe->key, probe->role);
        if (covered[turn % count]) {
            continue;
        }
        const Probe *opposite =
            probe->role == ROLE_JUMPS ? NULL : opposite_of(probes, count, probe->key);
        add_scene(studio, &lead, press_time(screen, probe->press), probe->key,
                  opposite ? opposite->key : probe->key, scenes);
        for (int i = 0; i < count; i++) {
            covered[i] |= !isfinite(films_part_at(&probes[i].take->film, &probe->take->film)) ||
                          (opposite &&
                           !isfinite(films_part_at(&probes[i].take->film, &opposite->take->film)));
        }
    }
}

static bool scout_keys(Studio *studio, const Wishes *wishes, Scenes *scenes, Verdict *verdict,
                       Problem *problem) {
    bool own = wishes->key_count > 0;
    Scouting scouting = {studio, own ? wishes->keys : directions,
                         own ? wishes->key_count : COUNT(directions), problem};
    Screen screens[MOST_SCREENS] = {0};
    Screen *screen = find_play(&scouting, screens);
    Probe probes[MAX_TRIED_KEYS];
    int count = 0;
    if (!screen || !(own ? try_own_keys(&scouting, screen, probes, &count) &&
                               pass_own_title(&scouting, screen, probes, &count)
                         : try_usual_keys(&scouting, screen, probes, &count))) {
        return false;
    }
    plan_scenes(studio, screen, probes, count, scenes, verdict);
    if (scenes->count == 0 && (screen->idle->quit || studio->clues[CLUE_THREW])) {
        *problem = studio->quitting;
        return false;
    }
    return scenes->count > 0 || FAIL(problem,
                                     "nothing that the game shows changed when %s were pressed. "
                                     "Name its own with --keys, "
                                     "or play it once with --record FILE and then give --inputs "
                                     "FILE. If it draws in a way that "
                                     "cannot be seen, print `evenfall: NAME X Y` once a frame.",
                                     own ? "those keys" : "the usual keys");
}

/* The user's keys may begin with a menu. It ends with the last Enter, or the last key that changes
   the screen, before anything is made to move. */
static bool find_lead_in(Studio *studio, Routine *routine, Verdict *verdict, Problem *problem) {
    const KeyMoves *keys = &routine->keys;
    int menu_edges = 0;
    for (int edge = 0, tried = 0; edge < keys->count && tried < MOST_SCREENS; edge++) {
        double time = edge_time(&keys->edges[edge]);
        if (!keys->edges[edge].down || time > routine->duration) {
            continue;
        }
        tried++;
        Routine part = {keys_until(&studio->pool, *keys, time - 1e-6), fmax(0, time - FIRST_PRESS),
                        time + PRESS_GAP, 0};
        Take *takes[] = {quick_take(studio, &part), NULL};
        keys_hold(&studio->pool, &part.keys, time, keys->edges[edge].key, PROBE_HOLD);
        takes[1] = quick_take(studio, &part);
        takes[0]->keys = keys_until(&studio->pool, *keys, time - 1e-6);
        if (!studio_play(studio, takes, 2, "Trying the keys", problem)) {
            return false;
        }
        double answered = 0;
        if (takes[0]->film.count == 0 || takes[1]->film.count == 0 ||
            (first_answer(studio, takes[1], takes[0], &answered) != ROLE_NONE &&
             answered > time - TAP)) {
            double from = menu_edges > 0 ? edge_time(&keys->edges[menu_edges - 1]) : 0;
            routine->lead_in =
                menu_edges > 0 ? fmax(from, FIRST_PRESS * floor(time / FIRST_PRESS - 1)) : 0;
            break;
        }
        if (keys->edges[edge].key == KEY_RETURN ||
            share_kept(shot_at(takes[0], HUGE_VAL), shot_at(takes[1], HUGE_VAL)) <= 1 - CUT) {
            menu_edges = edge + 1;
        }
    }
    for (int edge = 0; routine->lead_in > 0 && edge_time(&keys->edges[edge]) <= routine->lead_in &&
                       edge + 1 < keys->count;
         edge++) {
        note_role(verdict, keys->edges[edge].key, ROLE_STARTS);
    }
    return true;
}

bool scout(Studio *studio, const Wishes *wishes, Scenes *scenes, Verdict *verdict,
           Problem *problem) {
    const Take *kept = studio->latest;
    const KeyMoves *inputs = &wishes->inputs;
    bool found = true;
    *scenes = (Scenes){0};
    if (inputs->count > 0) {
        double duration = wishes->duration > 0
                              ? wishes->duration
                              : edge_time(&inputs->edges[inputs->count - 1]) + AFTER_KEYS;
        scenes->list[scenes->count++] = (Routine){*inputs, 0, duration, 0};
        found = find_lead_in(studio, scenes->list, verdict, problem);
    } else {
        found = scout_keys(studio, wishes, scenes, verdict, problem);
        for (int i = 0; wishes->duration > 0 && i < scenes->count; i++) {
            scenes->list[i].duration = scenes->list[i].brief = wishes->duration;
        }
    }
    studio_release(studio, kept);
    return found;
}
