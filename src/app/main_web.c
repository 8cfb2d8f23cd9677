/* The start and the end of the game in a browser. Unlike main, web_open returns while the game goes
 * on, so the options and the plan are static. */
#include "app/commands.h"
#include "app/web.h"
#include "platform/page.h"

#include <string.h>

enum { MAX_WORDS = 200 };

static Options options;
static Plan plan;

static bool parse(char *words, int size, Problem *problem) {
    /* A link comes from a stranger, who must not get to write files. The rest mean nothing here. */
    static const OptionId refused[] = {OPT_RECORD, OPT_TRACE, OPT_SCREENSHOT, OPT_PLOT,
                                       OPT_WINDOW, OPT_HELP,  OPT_VERSION};
    char *argv[MAX_WORDS];
    int argc = 0;
    for (char *word = words; word < words + size; word += strlen(word) + 1) {
        if (argc == MAX_WORDS) {
            return FAIL(problem, "it has too many options; keep to fewer than %d", MAX_WORDS - 2);
        }
        argv[argc++] = word;
    }
    if (!options_parse(&options, argc, argv, problem)) {
        return false;
    }
    for (int i = 0; i < COUNT(refused); i++) {
        if (options.given[refused[i]]) {
            return FAIL(problem, "%s works only in the desktop game; take it out of the link",
                        option_kinds[refused[i]].name);
        }
    }
    return true;
}

static void end(const Problem *problem, bool blame_link) {
    fflush(stdout);
    if (problem) {
        fprintf(stderr, "evenfall: %s\n", problem->text);
    }
    plan_free(&plan);
    if (problem && strstr(problem->text, ASSET_ADVICE)) {
        page_end("The game's files did not arrive whole. Check the connection and reload.", false);
    } else {
        page_end(problem ? problem->text : "", blame_link);
    }
}

bool web_is_option(const char *word) {
    return option_find(word) >= 0;
}

App *web_open(char *words, int size) {
    Problem problem;
    if (!parse(words, size, &problem) || plan_make(&plan, &options, &problem) != STATUS_OK) {
        end(&problem, true);
        return NULL;
    }
    if (!has_window(options.command)) {
        bool done = options.command == COMMAND_SIMULATE ? command_simulate(&plan, &problem)
                                                        : command_compare(&plan, &problem);
        end(done ? NULL : &problem, true);
        return NULL;
    }
    App *app = app_open(&plan, NULL, &problem);
    if (app) {
        /* The link's method and cap are where the visit starts, and Backspace undoes them too. */
        app->director.shared.setup.usual_method = METHOD_STEADY;
        app->director.shared.setup.usual_cap = 0;
        web_note_fullscreen(app, false); /* whatever was saved: a page needs a press to go there */
    } else {
        end(&problem, false);
    }
    return app;
}

void web_close(App *app) {
    Problem problem;
    end(app_close(app, &problem) ? NULL : &problem, false);
}
