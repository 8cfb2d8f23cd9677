/* All of `evenfall check` that is built for a system other than Linux. */
#include "check/check.h"

CheckStatus check_game(const CheckRequest *request, Problem *problem) {
    (void)request;
    problem_write(problem, "can't tell: check works only on Linux, where it can give a game a "
                           "made-up clock. Build your game there, in WSL or a virtual machine if "
                           "need be, and check that.");
    return CHECK_CANNOT_TELL;
}
