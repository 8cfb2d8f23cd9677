#include "platform/system.h"

#include <signal.h>

static volatile sig_atomic_t raised;

static void on_signal(int number) {
    raised = 1;
    signal(number, on_signal); /* C may reset it, and a second Ctrl-C should not cut a file short */
}

void interrupt_watch(void) {
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
#ifdef SIGBREAK
    signal(SIGBREAK, on_signal);
#endif
#ifdef SIGXFSZ
    /* A quota should fail the write, which is reported, and not kill the game. */
    signal(SIGXFSZ, SIG_IGN);
#endif
}

bool interrupted(void) {
    return raised;
}
