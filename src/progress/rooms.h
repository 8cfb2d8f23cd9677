/* The built-in rooms in playing order. Each is assets/levels/NAME.level, beside NAME.inputs. */
#pragma once

enum { ROOM_PLAYGROUND = 0, ROOM_COUNT = 13 };

extern const char *const room_names[ROOM_COUNT];
