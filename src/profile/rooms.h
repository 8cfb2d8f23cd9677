/* The rooms that can be played, in chapters: the built-in ones, and then any that the player has
 * opened. A built-in room is assets/levels/NAME.level, beside NAME.inputs. */
#pragma once

#include "profile/progress.h"
#include "sim/level.h"

enum { ROOM_PLAYGROUND = 0, BUILT_IN_ROOMS = 25, BUILT_IN_CHAPTERS = 3 };
enum { MAX_ROOMS = 1024, MAX_CHAPTERS = 64, NO_ROOM = -1 };

extern const char *const room_names[BUILT_IN_ROOMS];

typedef struct Room {
    /* Its name in the saves. For the player's own room it comes from how the room plays, so records
     * follow a file that is moved, and not one whose grid is changed. */
    char key[ROOM_KEY_BYTES];
    int chapter;
    char *path;         /* of the player's own file, or NULL */
    const Level *level; /* NULL until it is loaded */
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
    Level *levels; /* all that were loaded, since a run may still be using an old one */
} Rooms;

/* The built-in rooms, with none loaded. The rooms must be zero. */
void rooms_start(Rooms *rooms);

/* Both return NULL if there is no space. A room is added to the latest chapter. */
Chapter *rooms_add_chapter(Rooms *rooms, const char *name);
Room *rooms_add(Rooms *rooms, const Level *level);

void room_set_own_level(Room *room, const Level *level);

/* Which room a level is, or NO_ROOM. */
int rooms_find(const Rooms *rooms, const Level *level);

/* The number that it is shown with, or 0 for none. */
int room_number(const Rooms *rooms, int room);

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
