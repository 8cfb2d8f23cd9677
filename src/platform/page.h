/* What the game asks of the web page that it runs in. web/bridge.js passes each call on to the
 * page's scripts. Only a browser's build calls these. */
#pragma once

#include <stdbool.h>

/* The room that the page has for the picture, in the screen's own pixels; at least 1. */
int page_width(void);
int page_height(void);

void page_set_fullscreen(bool fullscreen);
void page_copy_text(const char *text);

/* Files live in memory. These copy a folder's files from the browser's storage, and back to it. */
void page_load_saves(const char *folder);
void page_store_saves(const char *folder);

/* Add to the link that is being made: an option for its query, or a file for its fragment. */
void page_link_option(const char *name, const char *value);
void page_link_file(const char *name, const char *path);

/* The game is over. `problem` is "" if nothing went wrong. */
void page_end(const char *problem, bool blame_link);
