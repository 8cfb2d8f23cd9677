/* The room being played: the run, what the player tells it, and what an exit leads to. It is
 * stepped behind every other scene too, paused, so that what is chosen in a menu takes effect there
 * and then.
 *
 * The run owns the method and the tuning. To change either is to add to its log. */
#pragma once

#include "game/ghosts.h"
#include "game/proof.h"
#include "run/pacing.h"
#include "sound/sound.h"
#include "view/arcs.h"
#include "view/room_view.h"

/* What came of the latest exit. The run has its time and its flaw. */
typedef struct Result {
    bool counts;
    Standing standing;
    int64_t par_ns;  /* 0 unless it counts for a medal */
    int64_t real_ns; /* when it appeared */
} Result;

/* A recording that is being watched. */
typedef struct Watch {
    int slowness;    /* it plays at 1 / 2^slowness */
    int64_t seek_ns; /* where it is to be put, or -1 */
} Watch;

enum { GRAPH_FRAMES = 128 };

typedef struct Game {
    /* The app's. */
    const Keys *keys;
    Rooms *rooms;
    Saves *saves;
    Pacing *pacing;
    Notice *notice;
    Sound *sound;

    Log log;
    Run run;    /* it reads `log`, unless the command line gave it a script */
    Run replay; /* of the ghost */
    Run *shown; /* one of those two */
    Buttons buttons;
    bool paused;   /* with P */
    bool in_front; /* of any other scene, and in a window that has the focus */
    Watch watch;
    bool stays_open;   /* once the command line's recording is over */
    int64_t linger_ns; /* or else for this long */

    /* What the rooms are played with, whatever is tried in the playground. While the command line's
     * recording plays, it is what the lab works with. */
    Setup usual;
    TuningCycle tunings;

    const Level *trial; /* the latest that the editor sent to be played */
    Ghosts ghosts;
    Result result;
    Script last_run;     /* the latest attempt that reached a timed exit */
    int room;            /* or NO_ROOM */
    int deaths;          /* in all the rooms that were finished */
    int attempts, exits; /* of the run's, those that have been dealt with */
    double curtain;      /* see curtain_draw */

    RoomView view;
    Arcs arcs;

    Proof proof;
    bool instruments;
    int64_t deltas_ns[GRAPH_FRAMES], frames; /* for their graph */
    double strips_end;                       /* the y at which the lines under the bar end */
} Game;

/* Set the app's parts first, and leave the rest zero. The game must stay where it is. With
 * `scripted`, the log is the one in `def`, and the player can only watch. */
void game_start(Game *game, const RunDef *def, bool scripted);
void game_free(Game *game);

/* A frame is game_begin_frame; game_play_or_pause for each event, and once more; the steps of the
 * run that is shown; and game_update. */
void game_begin_frame(Game *game, int64_t now_ns);

/* In front, the run plays on from this real time, and is told which buttons have moved. Otherwise
 * it is paused. */
void game_play_or_pause(Game *game, bool in_front, int64_t time_ns);

/* Returns what an exit has led to. */
Request game_update(Game *game);

/* What an event that is no hotkey and on no widget asks for. */
Request game_handle(Game *game, const Event *event);

/* Carries out those that concern the game, at their real time, and ignores the others. */
void game_request(Game *game, Request request, int64_t time_ns);

/* The method and the tuning, with any change that is in the log and has yet to act. */
Setup game_setup(const Game *game);
void game_change_setup(Game *game, const Setup *setup, int64_t time_ns);

/* The method, the tuning or the frames have been changed from what DO_RESET gives. */
bool game_needs_reset(const Game *game);
/* Makes `steady`, the default tuning and the stored cap the usual ones, whatever the command line
 * gave. game_reset also puts them in force. */
void game_forget_launch(Game *game);
void game_reset(Game *game, int64_t time_ns);

/* Plays a level that is no room, by the usual rules. Its exit leads back to the editor. */
void game_try(Game *game, const Level *level, int64_t time_ns);

/* Call when the rooms may have moved up. */
static inline void game_find_room(Game *game) {
    game->room = rooms_find(game->rooms, game->run.sim.world.level);
}

/* Chooses the ghost again, after a change to the settings or the friend. */
void game_load_ghost(Game *game);

/* Call when the run that is shown is another, or has been moved in time. */
void game_show_another_moment(Game *game);

static inline bool is_scripted(const Game *game) {
    return game->run.def.log != &game->log;
}

static inline bool is_watching(const Game *game) {
    return game->shown->def.log != &game->log;
}

static inline bool is_a_trial(const Game *game) {
    return game->run.sim.world.level == game->trial;
}

static inline bool shows_proof(const Game *game) {
    return game->room == ROOM_PLAYGROUND && !game->instruments;
}

static inline bool shows_result(const Game *game) {
    return game->run.sim.world.finished && game->room != ROOM_PLAYGROUND && !is_watching(game) &&
           !is_a_trial(game);
}

static inline Phrase game_spell(const Game *game, const char *text) {
    return spell_keys(text, &game->saves->settings.bindings, game->keys->device);
}

/* watch.c: the controls of a recording. */
enum { WATCH_HEIGHT = 28 };
void watch_toggle(Game *game);

int64_t watch_length_ns(const Game *game);
void watch_describe(const Game *game, Ui *ui, double top);
void watch_draw(Canvas *canvas, const Game *game, double top);

/* instruments.c */
enum { INSTRUMENTS_HEIGHT = 46 };
void instruments_draw(Canvas *canvas, const Game *game, const char *key_times);
