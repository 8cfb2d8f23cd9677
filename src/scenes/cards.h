/* The two pages that are only read. */
#pragma once

#include "scenes/play.h"

void help_draw(const Play *play);
void ending_draw(const Play *play);
