/* A guess at how far the exit is, going round rock and ignoring gravity. */
#pragma once

#include "sim/world.h"

/* Call once, for the one level that the program works on. */
void distances_measure(const Level *level);

/* In strides of 100 ms, by way of a crystal if fewer than `crystals` are being carried. */
double strides_left(const World *world, int crystals);
