/* The lab as a scene: it carries out what the lab asks of the rest of the game. */
#pragma once

#include "lab/lab.h"
#include "scenes/scene.h"

Transition lab_scene_handle(Lab *lab, Shared *shared, const Event *event);
void lab_scene_step(Lab *lab, const Shared *shared);

/* Loads a dropped file as a capture, and turns to the page that shows it. */
Transition lab_scene_load(Lab *lab, Shared *shared, const char *path);
