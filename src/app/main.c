#include "app/launch.h"
#include "evenfall/evenfall.h"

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

static CheckStatus run_check(const Options *options, Problem *problem) {
    const char *const *given = options->given;
    return check_game(&(CheckRequest){options->game, given[OPT_KEY_FILE], given[OPT_RECORD_KEYS],
                                      given[OPT_KEYS], given[OPT_RATES], given[OPT_RUN_LENGTH],
                                      given[OPT_FOLLOW], given[OPT_PLOT_FAULT], given[OPT_TIMEOUT],
                                      given[OPT_REPORT], options->ignored, options->ignored_count,
                                      given[OPT_STRICT], given[OPT_JSON], given[OPT_ONLINE]},
                      problem);
}

int main(int argc, char **argv) {
    Options options;
    Problem problem;
    Status status = STATUS_OK;
    console_open();
    if (!options_parse(&options, argc, argv, &problem)) {
        status = STATUS_MISUSED;
    } else if (options.given[OPT_HELP]) {
        options_print_help(stdout, &options);
    } else if (options.given[OPT_VERSION]) {
        printf("evenfall %d.%d.%d\n", EF_VERSION_MAJOR, EF_VERSION_MINOR, EF_VERSION_PATCH);
    } else if (options.command == COMMAND_CHECK) {
        CheckStatus found = run_check(&options, &problem);
        if (found == CHECK_DEPENDS && fflush(stdout) == 0) {
            return (int)found; /* which is no failure of ours */
        }
        status = found == CHECK_DEPENDS ? STATUS_OK : (Status)found;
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
