/* A small platformer for `evenfall check` to examine. The words on its command line choose how it
 * keeps time, how it draws, and what it does wrong: see toy.c and toy_view.c.
 *
 * Its jump is meant to be 90 px in 0.5 s, and its run 180 px/s. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { VIEW_WIDTH = 400, VIEW_HEIGHT = 240, GROUND = 208 };

typedef struct View {
    bool title;
    double x, y;  /* the hero's feet */
    double clock; /* s, for what moves by itself */
    SDL_FPoint camera;
    bool running;
} View;

bool chosen(const char *word);

/* After a word that starts so, or 0. */
int number_of(const char *start);

/* Gives a distance that is random, but that the seed decides. */
double try_machine(void);

bool view_open(void);
void view_show(const View *view);
