/* What H shows over a page: why the page looks as it does, and the keys. */
#pragma once

#include "lab/page.h"

void lab_help_draw(const Page *page, Canvas *canvas);
