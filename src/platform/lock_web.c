/* Every tab has its own copy of the saves, in memory, and all share the browser's storage. The game
 * locks the folder around each load and save, so that is when the copy is refreshed and written
 * back. */
#include "platform/page.h"
#include "platform/system.h"

static char locked[MAX_PATH_BYTES]; /* "" while saving is off */

intptr_t system_lock(const char *folder) {
    snprintf(locked, sizeof locked, "%s", folder);
    if (*locked) {
        page_load_saves(locked);
    }
    return 0;
}

void system_unlock(intptr_t lock) {
    (void)lock;
    if (*locked) {
        page_store_saves(locked);
    }
}
