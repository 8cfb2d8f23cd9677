/* The report as text, and as JSON. */
#include "check/report/report.h"

#include "check/runs/keys.h"
#include "formats/report.h"

#include <math.h>

enum { LINE_WIDTH = 80 };

static const char *const role_names[ROLE_COUNT] = {"nothing", "starts", "acts",
                                                   "moves",   "jumps",  "runs"};
static const char *const medium_names[MEDIUM_COUNT] = {"calls", "pixels", "printed"};

static void print_wrapped(FILE *file, const char *text) {
    for (int column = 0; *text;) {
        int length = (int)strcspn(text, " ");
        bool fits = column + 1 + length <= LINE_WIDTH;
        if (column > 0) {
            fputc(fits ? ' ' : '\n', file);
            column = fits ? column + 1 : 0;
        }
        column += fprintf(file, "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
    fputc('\n', file);
}

static void print_subject(FILE *file, const Verdict *verdict) {
    static const char *const sorts[MEDIUM_COUNT] = {"drawn", "a patch of colour", "printed"};
    Phrase line = {"keys:"};
    for (const KeyRole *key = verdict->keys; key < verdict->keys + verdict->key_count; key++) {
        phrase_add(&line, "%s %s %s", key > verdict->keys ? "," : "", key_name(key->key),
                   key->role == ROLE_NONE ? "moves nothing" : role_names[key->role]);
    }
    print_wrapped(file, line.text);
    const Thing *hero = &verdict->hero_thing;
    if (*verdict->hero.text) {
        line = (Phrase){""};
        phrase_add(&line, "followed: %s, %s", verdict->hero.text, sorts[hero->medium]);
        if (hero->medium != MEDIUM_PRINTED) {
            phrase_add(&line, " in a view of %dx%d%s", hero->view_width, hero->view_height,
                       verdict->scrolls ? " that scrolls" : "");
        }
        print_wrapped(file, line.text);
    }
    line = (Phrase){""};
    for (int i = 0; i < verdict->other_count; i++) {
        phrase_add(&line, "%s %s",
                   i > 0                 ? ","
                   : *verdict->hero.text ? "also moving:"
                                         : "moving:",
                   verdict->others[i].text);
    }
    if (verdict->other_count > 0) {
        phrase_add(&line, "%s", verdict->other_count == MOST_OTHERS ? ", ..." : "");
        print_wrapped(file, line.text);
    }
    if (verdict->unmatched) {
        fprintf(file, "--ignore left nothing out for %s: the game showed nothing of that name.\n",
                verdict->unmatched);
    }
}

static void print_table(FILE *file, const Verdict *verdict) {
    FigureTable table = table_of(verdict);
    if (table.count == 0) {
        return;
    }
    fprintf(file, "\n%9s", "");
    for (int i = 0; i < verdict->rate_count; i++) {
        fprintf(file, "  %4g fps", verdict->rates[i].fps);
    }
    for (const FigureRow *row = table.rows; row < table.rows + table.count; row++) {
        fprintf(file, "\n%-10s", row->title);
        for (int i = 0; i < verdict->rate_count; i++) {
            fprintf(file, " %9s", row->cells[i].text);
        }
    }
    fprintf(file, "\n%s%s", table.footnote, *table.footnote ? "\n" : "");
}

static void print_kind(FILE *file, const Verdict *verdict, Kind kind) {
    fputc('\n', file);
    for (const Finding *finding = verdict->findings; finding < verdict->findings + verdict->count;
         finding++) {
        Phrase line = {""};
        if (finding->kind == kind) {
            phrase_add(&line, "%s%s", kind >= FIRST_WARNING ? "Warning. " : "",
                       what_was_seen(finding).text);
            print_wrapped(file, line.text);
        }
    }
    if (verdict->unlisted[kind] > 0) {
        fputs("There are more like these.\n", file);
    }
    print_wrapped(file, what_causes_it(verdict, kind).text);
    for (const char *code = fix_for(verdict, kind); *code;) {
        int length = (int)strcspn(code, "\n");
        fprintf(file, "    %.*s\n", length, code);
        code += length + (code[length] == '\n');
    }
    fprintf(file, "[%s] See it in the lab: evenfall lab --page %s\n", advice[kind].name,
            advice[kind].lab_page);
}

void report_for_people(FILE *file, const Verdict *verdict, const Account *account) {
    bool depends = verdict_depends(verdict);
    print_subject(file, verdict);
    if (account->reason && !depends) {
        return;
    }
    print_table(file, verdict);
    bool spares_hero =
        (verdict->has_rise || verdict->has_travel) && verdict->hero_compared && !verdict->cut_short;
    for (const Finding *finding = verdict->findings; finding < verdict->findings + verdict->count;
         finding++) {
        spares_hero &=
            finding->kind >= FIRST_WARNING ||
            (!finding->is_hero && finding->kind != KIND_CLAMPED &&
             finding->seen.aspect != ASPECT_PIXELS && verdict->unlisted[finding->kind] == 0);
    }
    if (!depends) {
        fputc('\n', file);
        print_wrapped(file, all_is_the_same(verdict).text);
    } else if (!is_jump_height(verdict->findings)) {
        fprintf(file, "\nThe game depends on the frame rate%s.\n",
                spares_hero ? ", in something other than the hero's path" : "");
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (verdict_count(verdict, kind, (Kind)(kind + 1)) > 0) {
            print_kind(file, verdict, kind);
        }
    }
    Phrase gaps[MOST_GAPS];
    Phrase line = {""};
    if (account->reason) {
        phrase_add(&line, "There may be more: %s", account->reason);
    }
    for (int i = 0, count = account->reason ? 0 : what_was_not_judged(verdict, gaps); i < count;
         i++) {
        phrase_add(&line, "%s%s%s", i > 0 ? "; " : "Not judged: ", gaps[i].text,
                   i + 1 == count ? "." : "");
    }
    fputc('\n', file);
    print_wrapped(file, line.text);
    for (int i = 0; i < account->refused_count; i++) {
        fprintf(file, "%s    %s\n",
                i ? "" : "The page was kept from other servers, which --online allows:\n",
                account->refused[i].text);
    }
    fputs(account->refused_more ? "    and more\n" : "", file);
}

static void print_field(FILE *file, const char *before, const char *key, const char *text) {
    fprintf(file, "%s\"%s\": ", before, key);
    json_string(file, text);
}

static void print_item(FILE *file, int *count, const char *text) {
    fputs((*count)++ > 0 ? ", " : "", file);
    json_string(file, text);
}

static void print_json_subject(FILE *file, const Verdict *verdict) {
    bool has_role[ROLE_COUNT] = {0};
    fputs(",\n \"keys\": [", file);
    for (const KeyRole *key = verdict->keys; key < verdict->keys + verdict->key_count; key++) {
        print_field(file, key > verdict->keys ? ", {" : "{", "key", key_name(key->key));
        fprintf(file, ", \"does\": \"%s\"}", role_names[key->role]);
        has_role[key->role] = true;
    }
    print_field(file, "],\n \"followed\": {", "name", verdict->hero.text);
    fprintf(file, ", \"from\": \"%s\", \"scrolls\": %s, \"others\": [",
            medium_names[verdict->hero_thing.medium], verdict->scrolls ? "true" : "false");
    for (int count = 0; count < verdict->other_count;) {
        print_item(file, &count, verdict->others[count].text);
    }
    fputs("]},\n \"judged\": [", file);
    for (int role = ROLE_MOVES, count = 0; role < ROLE_COUNT; role++) {
        if (has_role[role]) {
            print_item(file, &count, role_names[role]);
        }
    }
    Phrase gaps[MOST_GAPS];
    fputs("],\n \"not_judged\": [", file);
    for (int count = 0, all = what_was_not_judged(verdict, gaps); count < all;) {
        print_item(file, &count, gaps[count].text);
    }
    fputc(']', file);
}

static const char *what_differs(const Difference *seen) {
    if (seen->aspect >= ASPECT_NUMBER && seen->aspect <= ASPECT_LIFE) {
        return "number";
    }
    if (seen->aspect >= ASPECT_PACE) {
        return "picture";
    }
    return seen->leg.channel == CHANNEL_WIDTH || seen->leg.channel == CHANNEL_HEIGHT ? "size"
                                                                                     : "place";
}

static void print_json_findings(FILE *file, const Verdict *verdict, const char *key, Kind from,
                                Kind to) {
    const char *before = "\n  {";
    fprintf(file, ",\n \"%s\": [", key);
    for (Kind kind = from; kind < to; kind++) {
        for (const Finding *finding = verdict->findings;
             finding < verdict->findings + verdict->count; finding++) {
            const Difference *seen = &finding->seen;
            if (finding->kind != kind) {
                continue;
            }
            print_field(file, before, "kind", advice[kind].name);
            print_field(file, ", ", "thing", seen->thing.text);
            print_field(file, ", ", "lab_page", advice[kind].lab_page);
            if (kind < FIRST_WARNING) {
                fprintf(file,
                        ",\n   \"differs\": \"%s\", \"between_fps\": [%.0f, %.0f], \"values\": "
                        "[%s, %s]",
                        what_differs(seen), seen->fps, seen->base_fps, figure(seen->value).text,
                        figure(seen->base_value).text);
            }
            print_field(file, ",\n   ", "seen", what_was_seen(finding).text);
            print_field(file, ",\n   ", "cause", what_causes_it(verdict, kind).text);
            print_field(file, ",\n   ", "fix", fix_for(verdict, kind));
            fputc('}', file);
            before = ",\n  {";
        }
    }
    fputc(']', file);
}

void report_as_json(FILE *file, const Verdict *verdict, const Account *account) {
    bool depends = verdict_depends(verdict);
    bool told = depends || !account->reason;
    const char *const words[] = {"cannot-tell", "same", "depends"};
    print_field(file, "{", "verdict", words[told + depends]);
    if (account->reason) {
        print_field(file, ",\n ", "reason", account->reason);
        print_field(file, ",\n ", "game_said", account->game_said);
    }
    if (told) {
        print_json_subject(file, verdict);
    }
    fputs(",\n \"runs\": [", file);
    for (const RateRow *row = verdict->rates; told && row < verdict->rates + verdict->rate_count;
         row++) {
        fprintf(file,
                "%s\n  {\"fps\": %s, \"reached_fps\": %s, \"rise\": %s, \"travel\": %s, \"lost\": "
                "%s, \"doubtful\": %s}",
                row > verdict->rates ? "," : "", number_plain(row->fps).text,
                number_plain(round(100 * row->reached_fps) / 100).text,
                number_plain(row->rise).text, number_plain(row->travel).text,
                row->lost ? "true" : "false", row->doubtful ? "true" : "false");
    }
    fputc(']', file);
    print_json_findings(file, verdict, "findings", 0, FIRST_WARNING);
    print_json_findings(file, verdict, "warnings", FIRST_WARNING, KIND_COUNT);
    fputs(",\n \"untried\": [", file);
    for (int kind = FIRST_WARNING, count = 0; told && kind < KIND_COUNT; kind++) {
        if (verdict->untried[kind]) {
            print_item(file, &count, advice[kind].name);
        }
    }
    fputs("],\n \"refused\": [", file);
    for (int count = 0; count < account->refused_count;) {
        print_item(file, &count, account->refused[count].text);
    }
    fprintf(file, "],\n \"trials\": %d, \"game_seconds\": %s}\n", account->runs,
            number_plain(account->game_seconds).text);
}
