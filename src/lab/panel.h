/* The lab's controls on the screen: where they are, and what keys, a mouse and a finger do. */
#pragma once

#include "lab/lab.h"

extern const Page *const lab_pages[PAGE_COUNT];

bool panel_shows(const Lab *lab, int id);

/* Where a control that is showing is drawn. A slider's or a choice's value is in its right part. */
Rect panel_area(const Lab *lab, int id);

/* A control's value in words, or "" for a button. */
Problem panel_value(const Lab *lab, const Setup *setup, int id);

/* Moves the focus to the next control or the one before. */
void panel_move(Lab *lab, int direction);

LabRequest panel_handle(Lab *lab, Setup *setup, const Event *event);
void panel_draw(const Lab *lab, const Setup *setup, Canvas *canvas);
