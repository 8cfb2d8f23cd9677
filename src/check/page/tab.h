/* What play.js sends from one tab, made into a film. */
#pragma once

#include "check/film/reel.h"
#include "check/page/browser.h"
#include "check/runs/studio.h"

/* What it sends besides a film's records. Those after the first come with text. */
typedef enum Word {
    WORD_PIXELS = 100,
    WORD_NEEDS,
    WORD_REFUSED,
    WORD_ENDED,
    WORD_QUIT,
    WORD_FAILED
} Word;

typedef struct Words32 {
    uint32_t *words;
    size_t capacity;
} Words32;

/* Each tab has storage of its own, so that runs which are played at once do not meet. */
typedef struct Tab {
    Handle session, script;
    Take *take; /* or NULL */
    Reel reel;
    Words32 things, pixels, snapshot, other; /* as they were last sent */
    double heard_at;
    Word ending; /* 0 while it plays */
    uint32_t needs;
    Phrase why;
} Tab;

/* `film` is in base64, and ends at a quote. */
void tab_hear(Tab *tab, Site *site, const char *film);
void tab_free(Tab *tab);
