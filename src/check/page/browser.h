/* The user's own Chromium, driven through the pipe of its DevTools protocol. */
#pragma once

#include "check/page/site.h"
#include "formats/text.h"

#include <sys/types.h>

#define BROWSER_VARIABLE "EVENFALL_BROWSER"

/* One of the protocol's identifiers. */
typedef struct Handle {
    char text[96];
} Handle;

/* Set the first two, and zero the rest. */
typedef struct Browser {
    void (*hear)(void *user, const char *event);
    void *user;

    pid_t process;
    FILE *commands;
    int replies;
    Lines unread;
    int last_id, awaited_id;
    Phrase reply;
    bool gone;
} Browser;

/* Its profile is in the scratch folder. Only one that is `seen` has a window. */
bool browser_open(Browser *browser, const Site *site, bool seen, Problem *problem);
void browser_close(Browser *browser);

/* Write the members of its parameters to the file, and then end it. `session` may be "". */
FILE *browser_begin(Browser *browser, const char *session, const char *method);
void browser_end(Browser *browser);

/* Ends it, and waits for the reply. That is "" if none comes in so many seconds, or on Ctrl-C. */
const char *browser_await(Browser *browser, double patience);

/* Passes on the events that come within a moment. False from Ctrl-C on, or once it is gone. */
bool browser_listen(Browser *browser);

/* The start of the first string of this name in a message, or "". It ends at a quote. */
const char *message_text(const char *message, const char *name);
Handle message_handle(const char *message, const char *name);
