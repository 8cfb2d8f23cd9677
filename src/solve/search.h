/* One best-first search of the real simulation, a place at a time, in a fixed amount of memory.
 *
 *     Search *search = search_start(&from, &plan);
 *     while (search_step(search) == SEARCH_GOING) {}
 *     search_path(search, &path); */
#pragma once

#include "solve/path.h"

typedef struct SearchPlan {
    const Tuning *tuning;

    /* A guess at the ms that are left after a stride: 0 at the goal, and infinite to forbid it. */
    double (*ms_left)(const void *user, const Place *from, const Place *to);
    const void *user;

    Grain grain;
    double greed; /* 1 looks for the quickest way, and more finds some way sooner */
    /* A place is put off by this for each that was found before it in the same tile and moment.
     * That gets a search out of a dead end which the guess likes. */
    double crowding_ms;

    int most_places;  /* to find before giving up; each takes 24 bytes */
    int most_waiting; /* of those, to have yet to go on from; each takes a Place */
} SearchPlan;

typedef enum SearchState {
    SEARCH_GOING,
    SEARCH_ARRIVED,
    SEARCH_EXHAUSTED, /* it went on from every place that it could tell apart */
    SEARCH_GAVE_UP
} SearchState;

typedef struct Search Search;

/* NULL if there is no memory. */
Search *search_start(const Place *from, const SearchPlan *plan);

/* Tries each move from the most promising place. Call it only while the search is going. */
SearchState search_step(Search *search);

typedef struct SearchProgress {
    int64_t strides;                       /* played so far */
    int64_t fresh_strides, nearer_strides; /* that, when one last ended in a new tile, or nearer */

    /* Of the place nearest to the goal: its ms_left, where it is, and its game time. */
    double nearest_ms;
    Point nearest_feet;
    int64_t nearest_ns;
} SearchProgress;

SearchProgress search_progress(const Search *search);

/* Adds the moves that lead to the goal, or as near to it as any. False if there is no memory. */
bool search_path(const Search *search, WayThrough *path);

void search_free(Search *search);
