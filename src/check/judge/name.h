/* What the report calls a thing, and which things are to be judged.
 *
 *     20x28@90,292   its size and its first place, if it is there from the start
 *     6x4            its size, if it comes later
 *     group-3fa2     one of many sizes that come later from one sheet, as sparks do
 *     camera, or the name that the game printed */
#pragma once

#include "check/judge/cast.h"

typedef struct Name {
    char text[MAX_NAME];
} Name;

typedef struct Focus {
    const char *follow; /* or NULL */
    const char *const *ignored;
    int ignored_count;
} Focus;

Name track_name(const Cast *cast, const Track *track);

/* For all that are cut from this track's sheet. */
Name sheet_name(const Cast *cast, const Track *track);

/* A size alone names all things of that size. */
bool track_is_named(const Cast *cast, const Track *track, const char *name);

/* Marks the tracks that are left out. Returns how many are not. */
int cast_focus(Cast *cast, const Focus *focus);
