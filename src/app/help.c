/* --help, from the same tables that the parsers use. */
#include "app/options.h"
#include "lab/lab.h"
#include "profile/rooms.h"

static const struct {
    const char *usage, *summary, *details;
} commands[COMMAND_COUNT] = {
    {"evenfall [play] [LEVEL]", "the game",
     "Arrow keys run and jump, F steps the frame cap, M the method, and H lists the keys.\n"
     "--fps is the cap: 2 to 1000, vsync (the default) or uncapped.\n"
     "A LEVEL or tuning file is read again whenever it is saved."},
    {"evenfall lab", "every timing mistake, side by side",
     "The number keys turn the pages, and Tab goes to the game. --frames loads a capture into the\n"
     "Capture page. --fps caps the window: 2 to 1000, vsync or uncapped."},
    {"evenfall simulate [LEVEL]", "one run with no display, as fast as it can",
     "Without LEVEL it is a flat floor, and without --inputs one held jump.\n"
     "--fps is 1 to 100000 (default 60)."},
    {"evenfall compare [LEVEL]", "simulate, for every method at several frame rates",
     "The rates are 10, 15, 30, 60, 144, 240 and an erratic 20 to 60 fps. --fps (1 to 100000)\n"
     "and --frames each add a column, and --method keeps to one row."},
    {"evenfall solve LEVEL", "print a script that beats the room",
     "Saved as NAME.inputs beside NAME.level, the script gives the room a ghost and medal times.\n"
     "Progress goes to stderr. If it finds no way, it says how far it got and exits with 3."},
    {"evenfall edit [LEVEL]", "the room editor",
     "A file that is not there yet is a new room, and a built-in room is copied. Without LEVEL it\n"
     "goes on with unsaved work, or begins a new room. Esc shows every command.\n"
     "--fps caps the window: 2 to 1000, vsync or uncapped."},
    {"evenfall check -- GAME", "whether your own game depends on the frame rate",
     "GAME is a Linux program on SDL2 or SDL3 with its arguments, or a page: an .html file, a\n"
     "folder (and the page's path in it) or a URL. Options go before the --. It is played unseen\n"
     "at several rates on a made-up clock, and all that it shows is compared. The report names\n"
     "a thing by its size and first place, as in 20x28@90,292. A size alone is all of that size."},
};

static void print_choices(FILE *file, Command command) {
    fputs(command == COMMAND_SOLVE ? "" : "\nMethods:\n", file);
    for (int i = 0; i < METHOD_COUNT && command != COMMAND_SOLVE; i++) {
        fprintf(file, "  %-22s%s\n", methods[i].name, methods[i].summary);
    }
    fputs("\nTuning presets:", file);
    for (int i = 0; i < PRESET_COUNT; i++) {
        fprintf(file, " %s", preset_names[i]);
    }
    fputs("\nTuning keys:\n", file);
    for (const TuningKey *key = tuning_keys; key < tuning_keys + TUNING_KEY_COUNT; key++) {
        fprintf(file, "  %-22s%s (%g to %g %s)\n", key->name, key->meaning, key->low, key->high,
                key->unit);
    }
    if (command != COMMAND_LAB) {
        fputs("\nLEVEL is a level file, a folder of them, a recording to play back, or one of "
              "these rooms:",
              file);
        for (int i = 0; i < BUILT_IN_ROOMS; i++) {
            fprintf(file, "%s%s", i % 7 ? " " : "\n  ", room_names[i]);
        }
    } else {
        controls_print_help(file);
    }
    fputc('\n', file);
}

void options_print_help(FILE *file, const Options *options) {
    Command command = options->command;
    if (options->command_named) {
        fprintf(file, "Usage: %s%s\n  %s\n", commands[command].usage,
                command == COMMAND_CHECK ? "" : " [OPTIONS]", commands[command].summary);
    } else {
        fputs("Evenfall: the same inputs give the same jump at every frame rate.\n\nUsage:\n",
              file);
        for (int i = 0; i < COMMAND_COUNT; i++) {
            fprintf(file, "  %-28s%s\n", commands[i].usage, commands[i].summary);
        }
        fputs("Every command has its own --help. The options below are for play.\n", file);
    }
    fprintf(file, "\n%s\n\nOptions:\n", commands[command].details);
    for (const OptionKind *kind = option_kinds; kind < option_kinds + OPT_COUNT; kind++) {
        if (kind->commands & 1U << command) {
            Phrase form = phrase("%s %s", kind->name, kind->argument ? kind->argument : "");
            fprintf(file, "  %-22s%s\n", form.text, kind->help);
        }
    }
    if (command == COMMAND_CHECK) {
        fputs("\nExit status: 0, the same at every rate; 3, it depends; 1, can't tell; 2, a bad "
              "command line.\n",
              file);
        return;
    }
    print_choices(file, command);
    fputs("\nExit status: 0; 1 for a bad file or a failure; 2 for a bad command line.\n", file);
}
