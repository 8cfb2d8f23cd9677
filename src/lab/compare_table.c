#include "lab/compare_table.h"

#include "formats/number.h"

#include <math.h>

enum { BLOCK_HEIGHT, BLOCK_ERROR, BLOCK_AIR, BLOCK_EXIT, BLOCK_COUNT };

static Digits cell_text(const Comparison *comparison, const Outcome *outcome, int block) {
    Digits cell = {"-"};
    double error = 0;
    if (block == BLOCK_EXIT) {
        snprintf(cell.text, sizeof cell.text, "%s", outcome->finished ? "yes" : "no");
    } else if (block == BLOCK_HEIGHT && outcome->jumped) {
        snprintf(cell.text, sizeof cell.text, "%.2f", outcome->jump.height);
    } else if (block == BLOCK_ERROR && outcome_error(outcome, &comparison->truth, &error)) {
        snprintf(cell.text, sizeof cell.text, fabs(error) < 0.005 ? "0" : "%+.2f", error);
    } else if (block == BLOCK_AIR && outcome->jumped && outcome->jump.air_ns >= 0) {
        snprintf(cell.text, sizeof cell.text, "%.0f", ns_to_ms(outcome->jump.air_ns));
    }
    return cell;
}

void compare_write_table(FILE *file, const Comparison *comparison) {
    static const char *const titles[BLOCK_COUNT] = {"height, px", "error, px", "air time, ms",
                                                    "reached exit"};
    for (int block = 0; block < BLOCK_COUNT; block++) {
        fprintf(file, "%s%-13s", block > 0 ? "\n" : "", titles[block]);
        for (int pace = 0; pace < comparison->pace_count; pace++) {
            const ComparedPace *compared = &comparison->paces[pace];
            fprintf(file, compared->frames.list_ns ? " %9s" : " %5s fps", compared->name);
        }
        for (int method = comparison->first_method; method <= comparison->last_method; method++) {
            fprintf(file, "\n%-13s", methods[method].name);
            for (int pace = 0; pace < comparison->pace_count; pace++) {
                fprintf(file, " %9s",
                        cell_text(comparison, &comparison->outcomes[method][pace], block).text);
            }
        }
        fputc('\n', file);
    }
    fputs("\nFigures are for the first jump, and errors are from steady's. "
          "A - is no jump, or no landing.\n",
          file);
}

static Digits optional(bool known, double value) {
    return known ? number_plain(value) : (Digits){""};
}

void compare_write_csv(FILE *file, const Comparison *comparison) {
    fputs("method,pace,fps,height,error,rise_ms,air_ms,deaths,finished\n", file);
    for (int method = comparison->first_method; method <= comparison->last_method; method++) {
        for (int pace = 0; pace < comparison->pace_count; pace++) {
            const Outcome *outcome = &comparison->outcomes[method][pace];
            const JumpRecord *jump = &outcome->jump;
            double fps = comparison->paces[pace].frames.fps;
            double error = 0;
            bool has_error = outcome_error(outcome, &comparison->truth, &error);
            fprintf(file, "%s,%s,%s,%s,%s,%s,%s,%d,%s\n", methods[method].name,
                    comparison->paces[pace].name, optional(fps > 0, fps).text,
                    optional(outcome->jumped, jump->height).text, optional(has_error, error).text,
                    optional(outcome->jumped, ns_to_ms(jump->rise_ns)).text,
                    optional(outcome->jumped && jump->air_ns >= 0, ns_to_ms(jump->air_ns)).text,
                    outcome->deaths, outcome->finished ? "true" : "false");
        }
    }
}
