/* What a page of the lab is given, and what it must supply. */
#pragma once

#include "platform/events.h"
#include "profile/settings.h"
#include "run/run.h"
#include "view/text.h"
#include "view/ui.h"

/* The part of the screen that is a page's own. */
enum { PAGE_TOP = 42, PAGE_LEFT = 6, PAGE_RIGHT = SCREEN_WIDTH - 6 };

/* What only the rest of the game can do. */
typedef enum LabRequest {
    LAB_NO_REQUEST,
    LAB_LEAVE,
    LAB_TRY_TUNING,
    LAB_SAVE_TUNING,
    LAB_COPY_TUNING
} LabRequest;

/* What the pages have in common. */
typedef struct Bench {
    RunDef def; /* on a flat floor; the pages change its tuning and method */
    int rate;   /* an index into race_rates */
    const Settings *settings;
    bool stale; /* what the page shows must be worked out again */
    LabRequest request;
} Bench;

/* `self` is the page's own state. Only `start`, `controls` and `draw` must be given. */
typedef struct Page {
    const char *name;
    const char *idea, *help[3]; /* the title and the paragraphs that H shows */
    const char *keys;           /* for the bottom line */
    bool shows_method;          /* so it starts again when the method changes */
    void (*start)(void *self, const Bench *bench);
    void (*advance)(void *self, int64_t delta_ns);

    /* Called once for each event, to act on it, and once for each frame, to be drawn. */
    void (*controls)(void *self, Bench *bench, Ui *ui);
    void (*draw)(const void *self, const Bench *bench, Canvas *canvas);

    /* A page that has `press` is played with the game's buttons, timed from its start. The arrow
     * keys are then not for its controls, and any other key goes to `handle`. */
    void (*press)(void *self, const ef_event *change);
    void (*handle)(void *self, Bench *bench, const Event *event);
} Page;

/* How the bottom line starts on a page with controls. */
#define CONTROL_KEYS KEY("↑ ↓") " choose   " KEY("← →") " adjust   "

/* The sentence under the tabs, on what to look at. */
void page_draw_advice(Canvas *canvas, const char *text);

/* A snippet from snippets.h in a box, with what is between braces indented. */
void page_draw_code(Canvas *canvas, Rect area, const char *code);
