#include "check/scout.h"

enum { MAX_SCREENS = 6, MAX_STARTS = 16, MAX_SOLOS = 8 };

#define SETTLING 2.0 /* s for a new screen to fade in, and a hero to land */
#define AFTERWARDS 2.0
#define NEW_SCREEN 0.4 /* a likeness */

#define PRINT_ADVICE                                                                               \
    "If the hero does move, print `evenfall: NAME X Y` on stdout once a frame, and that is "       \
    "followed."

/* The first three are tried on every screen, and the rest only if those leave something to find. */
static const struct {
    SDL_Scancode key;
    Role role;
} usual[] = {{SDL_SCANCODE_SPACE, ROLE_JUMPS}, {SDL_SCANCODE_RIGHT, ROLE_RUNS},
             {SDL_SCANCODE_RETURN, ROLE_NONE}, {SDL_SCANCODE_UP, ROLE_JUMPS},
             {SDL_SCANCODE_D, ROLE_RUNS},      {SDL_SCANCODE_W, ROLE_JUMPS},
             {SDL_SCANCODE_Z, ROLE_JUMPS},     {SDL_SCANCODE_LEFT, ROLE_RUNS},
             {SDL_SCANCODE_X, ROLE_JUMPS},     {SDL_SCANCODE_C, ROLE_JUMPS},
             {SDL_SCANCODE_A, ROLE_RUNS},      {SDL_SCANCODE_DOWN, ROLE_MOVES},
             {SDL_SCANCODE_S, ROLE_MOVES}};

/* What the usual keys did on one screen. */
typedef struct Screen {
    Keys menus; /* that lead to it */
    double time;
    bool stale; /* twice now, nothing has changed it but waiting */
    Trial *idle;
    SDL_Scancode keys[ROLE_RUNS + 1]; /* for each role */
    Track jump;
    const Trial *stirs[COUNT(usual)]; /* of keys for jumping that changed something, but no more */
    int stir_count;
    SDL_Scancode onwards; /* what changed the screen most */
    double onwards_likeness;
} Screen;

/* A trial that is of no interest until shortly before a time. */
static Trial *trial_from(double time, Keys keys, double fps, double end) {
    Trial *trial = trial_make(keys, fps, end);
    trial->orders.watch_ns = nearest(fmax(0, time - 0.5) * 1e9);
    return trial;
}

static Trial *solo(Keys menus, double time, int key, double hold, double fps, double length) {
    Keys keys = keys_first(menus, menus.count);
    keys_hold(&keys, time, (SDL_Scancode)key, hold);
    Trial *trial = trial_from(time, keys, fps, time + length);
    trial->may_quit = true; /* the key may be the one that quits */
    return trial;
}

Trial *scouting_solo(const Scouting *scouting, int scancode, double hold, double length) {
    Trial *trial =
        solo(keys_first(scouting->keys, scouting->start),
             keys_time(scouting->keys, scouting->start), scancode, hold, scouting->fps, length);
    trial->orders.pixels = scouting->heroes.list->seed.medium == MEDIUM_PIXELS;
    return trial;
}

static int roles_found(const Screen *screen) {
    return (screen->keys[ROLE_JUMPS] != 0) + (screen->keys[ROLE_RUNS] != 0);
}

static void learn_from(Screen *screen, const Trial *trial, int tried, const char *wanted) {
    SDL_Scancode key = usual[tried].key;
    double end = screen->time + SOLO_LENGTH;
    double alike = likeness(screen->idle, end, trial, end);
    if ((key == SDL_SCANCODE_SPACE || key == SDL_SCANCODE_RETURN) && alike < 1 &&
        alike <= screen->onwards_likeness) {
        screen->onwards = key;
        screen->onwards_likeness = alike;
    }
    Role role = usual[tried].role;
    alike = likeness(screen->idle, screen->time + 0.3, trial, screen->time + 0.3);
    if (role == ROLE_NONE || screen->keys[role] || alike < NEW_SCREEN) {
        return;
    }
    Heroes heroes = heroes_find(trial, screen->idle, screen->menus.count, wanted);
    for (const Hero *hero = heroes.list; hero < heroes.list + heroes.count; hero++) {
        /* Up may also steer, or fly. What Space sends flying is more likely a bullet. */
        if (hero_role(hero, &hero->track) == role && (role == ROLE_RUNS || !hero->track.lost)) {
            screen->keys[role] = key;
            screen->jump = role == ROLE_JUMPS ? hero->track : screen->jump;
            return;
        }
    }
    bool steers = (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) && heroes.count > 0 &&
                  hero_role(heroes.list, &heroes.list->track) == ROLE_MOVES;
    if (steers && !screen->keys[ROLE_MOVES]) {
        screen->keys[ROLE_MOVES] = key;
    } else if (role == ROLE_JUMPS && alike < 1 && !steers) {
        screen->stirs[screen->stir_count++] = trial;
    }
}

static SDL_Scancode key_tried(const Screen *screen, const Trial *trial) {
    return (SDL_Scancode)trial->keys.edges[screen->menus.count].scancode;
}

static bool try_screen(Screen *screen, const Scouting *scouting, Problem *problem) {
    screen->idle =
        trial_from(screen->time, screen->menus, scouting->fps, screen->time + SOLO_LENGTH);
    screen->idle->may_quit = screen->menus.count > 0;
    screen->onwards_likeness = 1;
    for (int next = 0; next < COUNT(usual) && roles_found(screen) < 2;) {
        Trial *trials[4] = {screen->idle};
        int tried[4];
        int first = next == 0;
        int count = first;
        for (; next < COUNT(usual) && count < COUNT(trials); next++) {
            if (!screen->keys[usual[next].role]) {
                tried[count] = next;
                trials[count++] =
                    solo(screen->menus, screen->time, (int)usual[next].key,
                         usual[next].role ? SOLO_HOLD : 0.1, scouting->fps, SOLO_LENGTH);
            }
        }
        if (!trials_run(trials, count, "Trying the usual keys", problem)) {
            return false;
        }
        for (int i = first; i < count && screen->idle->finished; i++) {
            if (trials[i]->finished) {
                learn_from(screen, trials[i], tried[i], scouting->wanted);
            }
        }
        if (!screen->idle->finished || (roles_found(screen) == 0 &&
                                        (screen->stale || screen->onwards_likeness < NEW_SCREEN))) {
            break;
        }
    }
    return true;
}

/* Up to a tenth of a second, which is a whole number of frames at each of the usual rates. */
static double rounded_up(double seconds) {
    return ceil(seconds * 10 - 1e-6) / 10;
}

/* One full jump, with the key let go on the way down, and then a run. A hero that does not
   jump is steered up or down instead. */
static void write_keys(Scouting *scouting, const Screen *screen, double running) {
    scouting->keys = keys_first(screen->menus, screen->menus.count);
    scouting->start = screen->menus.count;
    double time = screen->time;
    if (screen->keys[ROLE_JUMPS]) {
        const Sample *top = screen->jump.samples;
        while (top < track_last(&screen->jump) &&
               (top[1].at.y <= top->at.y || top->at.y > screen->jump.samples->at.y - 1e-6)) {
            top++;
        }
        double rising = fmin(top->time - time, SOLO_HOLD);
        keys_hold(&scouting->keys, time, screen->keys[ROLE_JUMPS], rounded_up(rising + 0.05));
        time += rounded_up(2 * rising + 0.4);
    }
    if (screen->keys[ROLE_RUNS]) {
        keys_hold(&scouting->keys, time, screen->keys[ROLE_RUNS], running);
    }
    if (screen->keys[ROLE_MOVES] && !screen->keys[ROLE_JUMPS]) {
        time += running + 1;
        keys_hold(&scouting->keys, time, screen->keys[ROLE_MOVES], running);
        scouting->roles[screen->keys[ROLE_MOVES]] = ROLE_MOVES;
    }
    /* It may be a jump that cannot be followed, which must not pass for no jump at all. */
    if (screen->stir_count > 0 && !screen->keys[ROLE_JUMPS]) {
        keys_hold(&scouting->keys, time + FIRST_IMPRESSION, key_tried(screen, *screen->stirs), 0.5);
    }
    scouting->roles[screen->keys[ROLE_JUMPS]] = ROLE_JUMPS;
    scouting->roles[screen->keys[ROLE_RUNS]] = ROLE_RUNS;
}

static bool find_keys(Scouting *scouting, Screen *best, Problem *problem) {
    Screen screen = {.time = SETTLING};
    int waits = 0;
    for (int i = 0; i < MAX_SCREENS && waits < 3; i++) {
        if (!try_screen(&screen, scouting, problem)) {
            return false;
        }
        /* A screen with half of what is wanted may be a menu, so the next gets a look too. */
        bool had_some = roles_found(best) > 0;
        *best = roles_found(&screen) > roles_found(best) ? screen : *best;
        if (had_some || roles_found(best) == 2 || !screen.idle->finished ||
            (roles_found(best) > 0 && !screen.onwards)) {
            break;
        }
        Keys menus = keys_first(screen.menus, screen.menus.count);
        if (screen.onwards) {
            keys_hold(&menus, screen.time, screen.onwards, 0.2);
        }
        waits += !screen.onwards;
        screen = (Screen){menus, screen.time + (screen.onwards ? 1 : 2) * SETTLING,
                          .stale = !screen.onwards && waits > 1};
    }
    return roles_found(best) > 0 ||
           FAIL(problem,
                "nothing%s%.60s jumped or ran for Space, the arrows, W, A, D, Z, X or C, even "
                "after Enter and Space to start. Play it once with --record FILE, and give that "
                "as --inputs FILE. " PRINT_ADVICE,
                scouting->wanted ? " named " : "", scouting->wanted ? scouting->wanted : "");
}

/* The hero may run out of sight, or into harm. That is no fault, so the run is made shorter. */
static bool scout_usual_keys(Scouting *scouting, Problem *problem) {
    Screen screen = {0};
    if (!find_keys(scouting, &screen, problem)) {
        return false;
    }
    static const double runs[] = {1, 0.5, 0.3};
    double given = scouting->duration;
    for (int i = 0; i < COUNT(runs) && (i == 0 || scouting->heroes.list->track.lost ||
                                        scouting->heroes.list->track.vanished_at > 0);
         i++) {
        write_keys(scouting, &screen, runs[i]);
        scouting->duration = given > 0 ? given : keys_end(scouting->keys) + AFTERWARDS * runs[i];
        scouting->trial =
            trial_from(screen.time, scouting->keys, scouting->fps, scouting->duration);
        if (!trials_run(&scouting->trial, 1, "Finding the hero", problem)) {
            return false;
        }
        scouting->heroes =
            heroes_find(scouting->trial, screen.idle, scouting->start, scouting->wanted);
    }
    const Hero *hero = scouting->heroes.list;
    for (int i = 0; i < screen.stir_count && !screen.keys[ROLE_JUMPS] && scouting->heroes.count;
         i++) {
        Track track = hero_track(hero, screen.stirs[i], scouting->start, NULL);
        if (hero_role(hero, &track) == ROLE_JUMPS) {
            scouting->blurred_jump = key_tried(&screen, screen.stirs[i]);
        }
    }
    return scouting->heroes.count > 0 ||
           FAIL(problem, "the hero answered the keys once, but not again before the run ended. "
                         "Try a longer --duration, or --record FILE and then --inputs FILE.");
}

static bool is_for_menus(int key) {
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER ||
           key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_TAB;
}

/* Takes the first press that is answered by something which lasts to the last press. */
static bool find_start(Scouting *scouting, Problem *problem) {
    Keys keys = scouting->keys;
    const Trial *trial = scouting->trial;
    int last = -1;
    for (int i = 0; i < trial->pressed.count; i++) {
        last = keys.edges[i].down && !is_for_menus(keys.edges[i].scancode) ? i : last;
    }
    double last_time = last < 0 ? 0 : trial_time_before(trial, last);
    int tries = 0;
    for (int edge = 0; edge < trial->pressed.count && tries < MAX_STARTS; edge++) {
        double time = trial_time_before(trial, edge);
        if (!keys.edges[edge].down || (last >= 0 && is_for_menus(keys.edges[edge].scancode)) ||
            (edge < last && likeness(trial, time, trial, fmin(time + 5, last_time)) < NEW_SCREEN)) {
            continue;
        }
        tries++;
        Trial *idle = trial_from(time, keys_first(keys, edge), scouting->fps,
                                 fmin(keys_time(keys, edge) + SOLO_LENGTH, scouting->duration));
        if (!trials_run(&idle, 1, "Finding the hero", problem)) {
            return false;
        }
        Heroes heroes = heroes_find(trial, idle, edge, scouting->wanted);
        bool lasts = heroes.count > 0 && track_last(&heroes.list->track)->time >= last_time;
        if (lasts || (heroes.count > 0 && scouting->heroes.count == 0)) {
            scouting->heroes = heroes;
            scouting->start = edge;
        }
        if (lasts) {
            break;
        }
    }
    return scouting->heroes.count > 0 ||
           FAIL(problem,
                "nothing%s%.60s moved in answer to the keys. Check their names, and that they come "
                "after any menu and before --duration; --record FILE writes them as you "
                "play. " PRINT_ADVICE,
                scouting->wanted ? " named " : "", scouting->wanted ? scouting->wanted : "");
}

static bool learn_roles(Scouting *scouting, Problem *problem) {
    Trial *trials[MAX_SOLOS] = {0};
    int count = 0;
    bool tried[SDL_NUM_SCANCODES] = {0};
    for (int i = scouting->start; i < scouting->keys.count && count < MAX_SOLOS; i++) {
        KeyEdge edge = scouting->keys.edges[i];
        if (edge.down && !tried[edge.scancode]) {
            tried[edge.scancode] = true;
            trials[count++] = scouting_solo(scouting, edge.scancode, SOLO_HOLD, SOLO_LENGTH);
        }
    }
    if (!trials_run(trials, count, "Trying each key", problem)) {
        return false;
    }
    const Hero *hero = scouting->heroes.list;
    for (int i = 0; i < count; i++) {
        Track track =
            trials[i]->finished ? hero_track(hero, trials[i], scouting->start, NULL) : (Track){0};
        scouting->roles[trials[i]->keys.edges[scouting->start].scancode] = hero_role(hero, &track);
    }
    return true;
}

bool scout(Scouting *scouting, Problem *problem) {
    if (scouting->keys.count == 0) {
        return scout_usual_keys(scouting, problem);
    }
    if (scouting->duration == 0) {
        scouting->duration = keys_end(scouting->keys) + AFTERWARDS;
    }
    scouting->trial = trial_make(scouting->keys, scouting->fps, scouting->duration);
    return trials_run(&scouting->trial, 1, "Finding the hero", problem) &&
           find_start(scouting, problem) && learn_roles(scouting, problem);
}

int scouting_press(const Scouting *scouting, Role role) {
    for (int i = scouting->start; i < scouting->trial->pressed.count; i++) {
        if (scouting->keys.edges[i].down &&
            scouting->roles[scouting->keys.edges[i].scancode] == role) {
            return i;
        }
    }
    return -1;
}
