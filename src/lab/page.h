/* What a page of the lab is given, and what it must supply. */
#pragma once

#include "formats/capture/capture.h"
#include "lab/controls.h"
#include "run/run.h"
#include "ui/ui.h"

/* The part of the screen that is a page's own. */
enum { PAGE_TOP = 42, PAGE_LEFT = 6, PAGE_RIGHT = SCREEN_WIDTH - 6 };

/* What a page is worked out from. */
typedef struct Bench {
    RunDef def;                   /* on a flat floor */
    double values[CONTROL_COUNT]; /* of the controls that have a name */
    Capture capture;
} Bench;

/* `self` is the page's own state, which is all zero at `start`. A still page has no `advance`. */
typedef struct Page {
    const char *name;
    const char *idea, *help[3]; /* the title and the paragraphs of its help */
    void (*start)(void *self, const Bench *bench);
    void (*advance)(void *self, int64_t delta_ns);
    /* Its sentences, and its figures for a page whose picture is too small to read. */
    void (*describe)(const void *self, const Bench *bench, Ui *ui);
    void (*draw)(const void *self, const Bench *bench, Canvas *canvas);

    /* A page that has `press` is played with the game's buttons, timed from its start. The arrow
     * keys are then not for its controls, and `keys` says so on the bottom line. */
    void (*press)(void *self, const ef_event *change);
    const char *keys;
} Page;

/* The sentence under the tabs, on what to look at. */
void page_advise(Ui *ui, const char *text);

/* A line that starts at a point, or with an x of PAGE_RIGHT ends there. */
Widget *page_note(Ui *ui, double x, double y, const char *format, ...) PRINTF_LIKE(4);

/* These take a FORMULA_ number from formulas.h. The text is on one line. */
void page_draw_code(Canvas *canvas, Rect area, int formula);
const char *formula_text(int formula);
const char *formula_about(int formula);

/* All of a page's formulas, as a C file that compiles. */
enum { MAX_CODE_BYTES = 4096 };
bool page_has_code(int page);
void page_write_code(int page, const Tuning *tuning, char *text, size_t size);
