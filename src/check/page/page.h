/* Playing takes of a page, in several tabs at once, with the scripts of this folder put into it. */
#pragma once

#include "check/page/tab.h"
#include "check/runs/process.h"

enum { MAX_TABS = 4 };

typedef struct WebPage {
    Site site;
    double patience; /* s of real time that it may take over loading, or over one frame */

    Browser browser;
    Tab tabs[MAX_TABS];
    int tab_count;
    uint32_t needs; /* such as a click to start: see NEEDS in canvas.js */
    Phrase error;   /* the latest that it threw, in a run that went on to its end */
    bool threw;     /* and stopped, and then that is told rather than any later quitting */
    Headway headway;
} WebPage;

/* Set `patience` and the site's `online`, and zero the rest. Close it whether or not this works. */
bool page_open(WebPage *page, char *const *command, bool seen, Problem *problem);
void page_close(WebPage *page);

/* A Play, for a studio whose recorder is the page. */
bool page_play(void *recorder, Take *const *takes, int count, const char *doing, Problem *problem);
