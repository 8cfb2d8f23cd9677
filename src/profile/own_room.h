/* A room of one's own, as it is stored. It is known by the path of its level, which need not exist:
 *
 *     NAME.level           the room as it was last saved
 *     NAME.inputs          the run that beats that, and sets its medals
 *     NAME.level.draft     the room with its unsaved changes, and the run that goes with them
 *     NAME.level.deleted   an empty file, while the room is among the deleted ones
 *
 * Each file is replaced whole or not at all. Lock the save folder while changing any. */
#pragma once

#include "formats/script.h"
#include "platform/file.h"

typedef enum RoomPart { PART_RUN, PART_DRAFT, PART_LEVEL, PART_DELETED, PART_COUNT } RoomPart;

Path room_part(const char *path, RoomPart part);

/* The room that a file is the level or the draft of; otherwise "". */
Path room_of_part(const char *file);

/* STEM-N.level, for the first N of which no part is there. */
Path own_room_unused(const char *stem);

/* A number that changes when any part does. */
uint64_t own_room_version(const char *path);

typedef struct Draft {
    uint64_t file_bytes; /* file_hash of the level that the changes were made to */
    Level *level;
    Script run; /* which may no longer beat it; with no events, there is none */
} Draft;

/* For a zeroed Draft, whose level and run are yours to free either way. */
bool draft_parse(Reader *reader, void *result);
void draft_write(FILE *file, const void *data);

/* Replays a run in a level. True if it beats that by the usual rules, and then `cut` is the run as
 * far as the exit. That needs script_free either way. */
bool run_beats(Script *cut, const Script *run, const Level *level);

/* The same for the run that is stored with a room. */
bool own_room_run(Script *cut, const char *path, const Level *level);

/* Stores a run that beats the saved room, unless one as quick is there. A file that the game did
 * not write is first set aside, and `news` says so. */
bool own_room_keep_run(const char *path, const Level *level, const Script *run, Phrase *news,
                       Problem *problem);

/* The same for any run: it is passed over unless it beats the room as that is saved now. */
bool own_room_offer_run(const char *path, const Script *run, Problem *problem);

/* Copies a file that is about to be replaced to NAME.kept-N, and adds that to `news`. */
bool set_aside_copy(const char *path, const char *what, Phrase *news, Problem *problem);

bool own_room_delete(const char *path, Problem *problem);
void own_room_bring_back(const char *path);
void own_room_destroy(const char *path);
