#include "app/launch.h"
#include "check/check.h"
#include "evenfall/evenfall.h"
#include "platform/console.h"

#include <SDL.h> /* on Windows it supplies the real main, and arguments in UTF-8 */

static Status run_command(Options *options, Problem *problem) {
    static bool (*const commands[COMMAND_COUNT])(Launch *, Problem *) = {
        command_window, command_window, command_simulate,
        command_compare, [COMMAND_EDIT] = command_window};
    static Launch launch; /* too large for some stacks */
    Status status = launch_make(&launch, options, problem);
    if (status == STATUS_OK) {
        /* Until now there was nothing to finish, and Ctrl-C could simply end the program. */
        interrupt_watch();
        if (options->command == COMMAND_SOLVE) {
            status = command_solve(&launch, problem);
        } else if (!commands[options->command](&launch, problem)) {
            status = STATUS_FAILED;
        }
    }
    launch_free(&launch);
    return status;
}

int main(int argc, char **argv) {
    Options options;
    Problem problem;
    Status status = STATUS_OK;
    console_open();
    if (argc > 1 && SDL_strcmp(argv[1], "check") == 0) {
        return check_main(argc, argv);
    }
    if (!options_parse(&options, argc, argv, &problem)) {
        status = STATUS_MISUSED;
    } else if (options.given[OPT_HELP]) {
        options_print_help(stdout, &options);
    } else if (options.given[OPT_VERSION]) {
        printf("evenfall %d.%d.%d\n", EF_VERSION_MAJOR, EF_VERSION_MINOR, EF_VERSION_PATCH);
    } else {
        status = run_command(&options, &problem);
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_OK) {
        problem_write(&problem, "cannot write to standard output; run this from a console, or "
                                "send the output somewhere that has room");
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK) {
        console_report_failure(problem.text);
    }
    return (int)status;
}
