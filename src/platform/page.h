/* What the game asks of the web page that it runs in. web/bridge.js passes each call on to the
 * page's scripts. Only a browser's build calls these. */
#pragma once

#include <stdbool.h>

/* Marks a function that the page's scripts call, and that C does not. */
#define FOR_PAGE __attribute__((used))

/* The room that the page has for the picture, in the screen's own pixels; at least 1. */
int page_width(void);
int page_height(void);

/* The main pointer is a finger, as on a phone. */
bool page_is_touched(void);

void page_set_fullscreen(bool fullscreen);
void page_copy_text(const char *text);

/* Files live in memory. The first makes a folder hold just what the browser's storage does, and the
 * next two change the storage for a file of that folder. False if it is full. */
void page_load_saves(const char *folder);
bool page_store_file(const char *from, const char *to);
void page_remove_file(const char *path);

/* Loads the page again, to race the run that it is showing. */
void page_race(void);

/* A link is made of options for its query, and files for its fragment. The player is
 * told its meaning as it is copied. */
void page_link_start(void);
void page_link_option(const char *name, const char *value);
void page_link_file(const char *name, const char *path);
void page_link_copy(const char *meaning);

/* A widget for a touch screen. The three numbers come back to web_use. */
void page_offer(const char *style, const char *text, int verb, int value, int step);

/* Something to say beside a command's output. */
void page_remark(const char *text);

/* The game is over. `problem` is "" if nothing went wrong. */
void page_end(const char *problem, bool blame_link);
