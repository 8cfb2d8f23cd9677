/* What a window does only in a browser. */
#pragma once

#include "platform/window.h"

/* Takes the size that the page now has room for. True if that is a new one. */
bool window_follow_page(Window *window);
