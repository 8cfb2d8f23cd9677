/* All of `evenfall check` that is built for a system other than Linux. */
#include "check/check.h"
#include "platform/console.h"

int check_main(int argc, char **argv) {
    (void)argc;
    (void)argv;
    console_report_failure("can't tell: check works only on Linux, where it can give a game a "
                           "made-up clock. Build your game there, in WSL or a virtual machine if "
                           "need be, and check that.");
    return 1;
}
