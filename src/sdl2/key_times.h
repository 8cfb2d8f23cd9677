/* The ways of asking a system when a key moved. Each is a file, built where its headers are. */
#pragma once

#include "evenfall/sdl2.h"

/* A key that moved at a count of milliseconds on the system's clock. */
typedef struct KeyEdge {
    uint32_t ms;
    bool down;
} KeyEdge;

enum { MAX_KEY_EDGES = 256 };

/* Those that the system has reported in this pump, in order, and that SDL has yet to. */
typedef struct KeyEdges {
    KeyEdge list[MAX_KEY_EDGES];
    int first, count;
} KeyEdges;

static inline void key_edges_add(KeyEdges *edges, uint32_t ms, bool down) {
    if (edges->count < MAX_KEY_EDGES) {
        edges->list[edges->count++] = (KeyEdge){ms, down};
    }
}

enum { MAX_SYSTEM_CLOCKS = 2 };

typedef struct KeySource {
    const char *name;

    /* Returns false if this is not the system in use. `edges` stays where it is until the close. */
    bool (*open)(SDL_Window *window, KeyEdges *edges, void **state);

    /* Sees each of SDL's events in turn, and returns true to use it up. */
    bool (*see)(const SDL_Event *event, KeyEdges *edges);

    /* Reads each clock that the milliseconds may be counted on, and returns how many there are. */
    int (*read_clocks)(int64_t now_ns[MAX_SYSTEM_CLOCKS]);

    void (*close)(void *state);
} KeySource;

extern const KeySource ef_internal_browser_keys, ef_internal_windows_keys;
extern const KeySource ef_internal_x11_keys, ef_internal_wayland_keys, ef_internal_sdl3_keys;

int ef_internal_read_posix_clocks(int64_t now_ns[MAX_SYSTEM_CLOCKS]);

/* Everything that one pump found happened between these two times, or is late. */
typedef struct PumpSpan {
    int64_t from_ns, to_ns;
    int64_t clocks_ns[MAX_SYSTEM_CLOCKS]; /* the system's, at to_ns */
    int clock_count;
} PumpSpan;

/* The latest key that was timed on a clock we cannot read. All zero is none. */
typedef struct KeyAnchor {
    bool set;
    uint32_t ms;
    int64_t time_ns;
} KeyAnchor;

/* A system's count of milliseconds as a time of ours. */
int64_t ef_internal_key_time(KeyAnchor *anchor, const PumpSpan *span, uint32_t ms);

/* As fine a sleep as the system has. It may return at once for less than it can time. */
void ef_internal_sleep(void *user, int64_t ns);
void ef_internal_sharpen_sleep(void);
