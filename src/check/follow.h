/* Follows things from frame to frame, as they move, change pose and pass others like them. */
#pragma once

#include "check/camera.h"

/* A thing that has more like it than this is taken for a tile or a speck. */
enum { MOST_ALIKE = 64 };

/* Makes a track for each of the seeds, which are things as they were at about `from`. One that is
 * not found then has an empty track. For the guide, see camera_start. */
void follow(const Trial *trial, double from, const Scenery *scenery, const Track *guide,
            Scene seeds, Track *tracks);
