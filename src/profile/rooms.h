/* The rooms that can be played, in chapters: the built-in ones, and then any that the player has
 * opened. A built-in room is assets/levels/NAME.level, beside NAME.inputs, and is loaded when it is
 * first wanted. */
#pragma once

#include "profile/own_room.h"
#include "profile/progress.h"

enum { ROOM_PLAYGROUND = 0, BUILT_IN_ROOMS = 27, BUILT_IN_CHAPTERS = 3 };
enum { MAX_ROOMS = 1024, MAX_CHAPTERS = 64, NO_ROOM = -1 };

extern const char *const room_names[BUILT_IN_ROOMS];

typedef struct Room {
    /* Its name in the saves. For the player's own room it comes from how the room plays, so records
     * follow a file that is moved, and not one whose grid is changed. */
    char key[ROOM_KEY_BYTES];
    int chapter;
    char *path;           /* of the player's own file, or NULL */
    const Level *level;   /* NULL until it is loaded */
    bool is_own;          /* that file is in the save folder */
    bool is_unsaved;      /* it has a draft */
    bool is_only_a_draft; /* and then that is its level */
    int copy;             /* how many before it in its chapter have its name */
    int64_t par_ns; /* the time of its shipped run; 0 if there is none, or -1 until it is known */
} Room;

typedef struct Chapter {
    char name[MAX_LABEL];
    int first, count;
} Chapter;

typedef struct Rooms {
    Room list[MAX_ROOMS];
    Chapter chapters[MAX_CHAPTERS];
    int count, chapter_count;
    int own_chapter; /* of those in the save folder, which the deleted ones follow; or 0 */
    Level *levels;   /* all that were loaded, since a run may still be using an old one */
} Rooms;

/* The built-in rooms, with none loaded. The rooms must be zero. */
void rooms_start(Rooms *rooms);

/* Which room a level is, or NO_ROOM. */
int rooms_find(const Rooms *rooms, const Level *level);

/* The number that it is shown with, or 0 for none. */
int room_number(const Rooms *rooms, int room);

/* The key of a room that is not built in. */
Phrase room_key_of(const Level *level);

/* Its own name, or else its file's, with a number if that is not the only one. */
Phrase room_title(Rooms *rooms, int room);

static inline bool room_is_deleted(const Rooms *rooms, int room) {
    return rooms->list[room].is_own && rooms->list[room].chapter != rooms->own_chapter;
}

/* The one after it in the story or in its own chapter, or NO_ROOM. */
int room_after(const Rooms *rooms, int room);

/* The built-in room that was played last. Older saves do not say, and then it is the first that is
 * not cleared, or NO_ROOM if none has been, or all have. */
int room_to_continue(const Progress *progress);

typedef struct Tally {
    int rooms, cleared, crystals, timed;
    int64_t best_ns; /* of those that are timed, in all */
} Tally;

Tally chapter_tally(const Rooms *rooms, int chapter, const Progress *progress);

/* A room's two files, NAME.level and NAME.inputs beside it. Both are "" for a room that came inside
 * a recording. */
Path room_level_path(const Rooms *rooms, int room);
Path room_shipped_run_path(const Rooms *rooms, int room);

/* NULL if its file is missing or damaged. */
const Level *room_level(Rooms *rooms, int room, Problem *problem);

/* The attempt in that file that reaches the exit of the room, which must be loaded. It needs
 * script_free either way. If there is no such file, `mistake` is left empty. */
bool room_shipped_run(const Rooms *rooms, int room, Script *run, Problem *mistake);

/* The time of the room's shipped run, or 0 if there is none that reaches the exit. If there is a
 * file and it gives no time, that is remarked on, once for each version of the room. */
int64_t room_par_ns(Rooms *rooms, int room);

/* Makes a run the one that sets the medals, if this is a saved room of one's own that has none. */
bool room_take_first_run(Rooms *rooms, int room, const char *folder, const Script *run,
                         Problem *problem);

/* Adds a level file, or a folder of them in the order of their names, as a chapter. Returns its
 * first room, or NO_ROOM. */
int rooms_open(Rooms *rooms, const char *path, Problem *problem);

/* Makes the last chapters "My rooms" and, if there are any, "Deleted rooms", as the save folder now
 * is. Rooms that are not built in may get other numbers. */
void rooms_list_own(Rooms *rooms, const char *folder);

/* Of the unsaved rooms but one, that which was changed last; or "". */
Path newest_draft(const Rooms *rooms, const char *except);

/* The room that was opened by this path, or NO_ROOM. */
int rooms_find_file(const Rooms *rooms, const char *path);

/* Reads one of the player's own rooms again. If that fails, it stays as it was. */
bool room_reload(Rooms *rooms, int room, Problem *problem);

/* The room that plays like a level, which is added if there is none. The level must be one that was
 * given to rooms_keep. */
int rooms_match(Rooms *rooms, const Level *level, Problem *problem);

/* Takes over a list of levels. */
void rooms_keep(Rooms *rooms, Level *levels);

void rooms_free(Rooms *rooms);
