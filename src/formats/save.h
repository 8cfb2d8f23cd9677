/* A player's settings and progress, as versioned `key = value` files. */
#pragma once

#include "formats/number.h"
#include "formats/reader.h"
#include "game/run.h"

enum { SAVE_VERSION = 1, KEYS_PER_BUTTON = 3, MAX_VOLUME = 10, MAX_SAVED_ROOMS = 64 };

/* USB keyboard usage numbers, which SDL calls scancodes; 0 is none. */
typedef struct Bindings {
    int keys[BUTTON_COUNT][KEYS_PER_BUTTON];
} Bindings;

typedef enum GhostChoice { GHOST_BEST, GHOST_SHIPPED, GHOST_OFF, GHOST_CHOICES } GhostChoice;

extern const char *const ghost_names[GHOST_CHOICES];

typedef struct Settings {
    double cap;
    int volume;
    bool fullscreen;
    bool effects; /* shake and flashes */
    GhostChoice ghost;
    Bindings bindings;
} Settings;

typedef struct RoomProgress {
    char name[48];
    bool cleared, crystal;
    int64_t best_ns; /* 0 if there is no record */
} RoomProgress;

typedef struct Progress {
    RoomProgress rooms[MAX_SAVED_ROOMS];
    int count;
} Progress;

Settings settings_default(void);

/* ParseFunctions that lay a file over the struct, and writers for file_replace. */
bool settings_parse(Reader *reader, void *result);
void settings_write(FILE *file, const void *data);
bool progress_parse(Reader *reader, void *result);
void progress_write(FILE *file, const void *data);

/* The index of a room, or -1. */
int progress_find(const Progress *progress, const char *name);

/* Finds or adds a room. NULL if there is no room for it. */
RoomProgress *progress_room(Progress *progress, const char *name);

/* Returns true if the time, unless it is 0, is the room's new best. */
bool progress_offer_time(RoomProgress *room, int64_t time_ns);

bool cap_read(const char *text, const char *what, double *cap, Problem *problem);
Digits cap_name(double cap);
