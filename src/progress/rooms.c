#include "progress/rooms.h"

const char *const room_names[ROOM_COUNT] = {
    "playground", "first-light", "low-roof",  "last-step", "scaffold",  "ferry",    "lifts",
    "sandstone",  "springs",     "heartbeat", "powder",    "slow-dusk", "evenfall",
};
