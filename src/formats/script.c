#include "formats/script.h"

#include "formats/level_file.h"
#include "formats/tuning_file.h"

enum { END_LINE = -1 };

static const struct {
    const char *name;
    int action;
} commands[] = {{"restart", ACTION_RESTART},
                {"level", ACTION_LEVEL},
                {"ready", ACTION_READY},
                {"wait", ACTION_WAIT},
                {"method", ACTION_METHOD},
                {"set", ACTION_SET},
                {"end", END_LINE}};

typedef struct Parser {
    Reader *reader;
    Problem *problem;
    Script *script;
    bool started, in_header;
    bool in_level; /* collecting | lines */
    LevelText level_text;
    int64_t latest_ns;
    int64_t replayed_ns; /* added to every time; see put_in_order */
} Parser;

const char *action_name(int action) {
    for (int i = 0; i < COUNT(commands); i++) {
        if (commands[i].action == action) {
            return commands[i].name;
        }
    }
    return button_kinds[action].name;
}

static bool read_action(const char *word, int *action, Problem *problem) {
    int command = name_index(word, NAMES_IN(commands));
    *action = command >= 0 ? commands[command].action : name_index(word, NAMES_IN(button_kinds));
    if (command >= 0 || *action >= 0) {
        return true;
    }
    problem_write(problem, "unknown action '%.60s'; use ", word);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        problem_append(problem, "%s, ", button_kinds[button].name);
    }
    problem_append(problem, "%s", list_choices(NAMES_IN(commands)).text);
    return false;
}

bool script_add(Script *script, ef_event event, Problem *problem) {
    if (script->log.count == MAX_EVENTS) {
        return FAIL(problem, "a script can have at most 1,000,000 events; split it");
    }
    return log_add(&script->log, event) || FAIL(problem, OUT_OF_MEMORY);
}

static bool read_signature(Parser *parser, char *rest) {
    double version = 0;
    if (!same_word(next_word(&rest), "recording") ||
        number_scan(trim(rest), &version) != NUMBER_WHOLE || version < 1) {
        return FAIL(parser->problem, "a recording starts with 'evenfall recording %d'",
                    RECORDING_VERSION);
    }
    if (version > RECORDING_VERSION) {
        return FAIL(
            parser->problem,
            "this recording is in format %g and this Evenfall reads up to %d; use a newer one",
            version, RECORDING_VERSION);
    }
    parser->script->is_recording = parser->in_header = true;
    parser->script->def = run_def_default(NULL);
    parser->script->def.tuning = tuning_preset(PRESET_CLASSIC); /* a key that it lacks is off */
    return true;
}

static bool close_header(Parser *parser) {
    parser->in_header = false;
    if (!parser->script->def.level || parser->script->rules == 0) {
        return FAIL(parser->problem, "the header has no %s; record the run again",
                    parser->script->rules == 0 ? "rules line" : "level");
    }
    return tuning_check(&parser->script->def.tuning, parser->problem);
}

static bool read_header_line(Parser *parser, char *line) {
    RunDef *def = &parser->script->def;
    Problem *problem = parser->problem;
    char *name = NULL;
    char *text = NULL;
    double value = 0;
    if (strcmp(line, "---") == 0) {
        return close_header(parser);
    }
    if (same_word(line, "level")) {
        parser->in_level = true;
        return true;
    }
    if (!split_setting(line, &name, &text, problem)) {
        return false;
    }
    if (same_word(name, "rules")) {
        bool read = number_read(text, "rules", 1, 1e6, &value, problem);
        parser->script->rules = (int)value;
        return read;
    }
    if (same_word(name, "seed")) {
        return seed_read(text, &def->seed, problem);
    }
    if (same_word(name, "method")) {
        def->method = find_name(text, NAMES_IN(methods), "method", problem);
        return def->method >= 0;
    }
    if (same_word(name, "time_scale")) {
        return number_read(text, name, LEAST_TIME_SCALE, MOST_TIME_SCALE, &def->time_scale,
                           problem);
    }
    int key = tuning_read_value(name, text, &value, problem);
    if (key >= 0) {
        tuning_set(&def->tuning, key, value);
    }
    return key >= 0;
}

static bool read_end(Parser *parser, int64_t time_ns, const char *hash) {
    Script *script = parser->script;
    if (!script->is_recording) {
        return FAIL(parser->problem, "only a recording has an end line; use 'wait'%s",
                    IN_BROWSER ? "" : " or --duration");
    }
    if (strlen(hash) != 16 || strspn(hash, "0123456789abcdefABCDEF") != 16) {
        return FAIL(parser->problem, "'%.60s' is not a hash; it has 16 hexadecimal digits", hash);
    }
    script->hash = strtoull(hash, NULL, 16);
    script->def.end_ns = time_ns;
    script->has_end = true;
    return true;
}

static bool read_argument(ef_event *event, char *rest, Problem *problem) {
    const char *word = action_name(event->action);
    if (is_button(event)) {
        event->down = same_word(rest, "down");
        return event->down || same_word(rest, "up") ||
               FAIL(problem, "'%s' must be followed by down or up, not '%.60s'", word, rest);
    }
    if (event->action == ACTION_METHOD) {
        event->value = find_name(rest, NAMES_IN(methods), "method", problem);
        return event->value >= 0;
    }
    if (event->action == ACTION_SET) {
        int key = tuning_read_setting(rest, &event->value, problem);
        event->data = key < 0 ? NULL : &tuning_keys[key];
        return key >= 0;
    }
    return !*rest || FAIL(problem, "'%s' takes nothing after it; remove '%.60s'", word, rest);
}

/* Release 1.0 gave a command the time of its frame's start, and so could record it after a button
   with a later time. It acted after that button. If it began an attempt, the time in between was
   then played again, which is the same as all that follows coming that much later. */
static bool put_in_order(Parser *parser, ef_event *event, const char *time) {
    event->time_ns += parser->replayed_ns;
    int64_t early_ns = parser->latest_ns - event->time_ns;
    bool is_command =
        begins_attempt(event) || event->action == ACTION_METHOD || event->action == ACTION_SET;
    /* Under fixed-60, a run can reach the exit before the last keys that its frame had read. */
    bool was_ours =
        parser->script->is_recording &&
        (event->action == END_LINE ? !script_is_steady(parser->script, parser->script->def.method)
                                   : parser->script->rules == 1 && is_command);
    if (early_ns > 0 && !was_ours) {
        return FAIL(parser->problem, "time %s is before the %s above it; put the lines in order",
                    time, number_plain(ns_to_ms(parser->latest_ns - parser->replayed_ns)).text);
    }
    parser->replayed_ns += early_ns > 0 && begins_attempt(event) ? early_ns : 0;
    event->time_ns = parser->latest_ns = later(event->time_ns, parser->latest_ns);
    return event->time_ns <= LONGEST_RUN_NS ||
           FAIL(parser->problem, "with the time that was played twice, this is past 24 hours");
}

static bool read_event(Parser *parser, const char *time, char *rest) {
    Problem *problem = parser->problem;
    double ms = 0;
    if (parser->script->has_end) {
        return FAIL(problem, "this comes after the end line; move it above, or remove it");
    }
    if (!number_read(time, "the time", 0, ns_to_ms(LONGEST_RUN_NS), &ms, problem)) {
        problem_append(problem, "; a line is MS ACTION down|up, within 24 hours");
        return false;
    }
    ef_event event = {.time_ns = ms_to_ns(ms)};
    if (!read_action(next_word(&rest), &event.action, problem) ||
        !put_in_order(parser, &event, time)) {
        return false;
    }
    if (event.action == END_LINE) {
        return read_end(parser, event.time_ns, trim(rest));
    }
    if (!read_argument(&event, trim(rest), problem)) {
        return false;
    }
    if (event.action == ACTION_LEVEL) {
        parser->in_level = true; /* it becomes an event once its rows are in */
        return true;
    }
    /* In a recording that was cut off, the last number may have lost digits. */
    bool doubtful =
        parser->script->is_recording && !parser->reader->terminated && event.action == ACTION_SET;
    return doubtful || script_add(parser->script, event, problem);
}

/* A failure here already names the file and line. */
static bool close_level(Parser *parser) {
    Script *script = parser->script;
    parser->in_level = false;
    parser->level_text.recorded_rules = script->rules;
    Level *level = level_from_text(&parser->level_text, parser->reader->name, parser->problem);
    if (!level) {
        return false;
    }
    level->next = script->levels;
    script->levels = level;
    if (parser->in_header) {
        script->def.level = level;
        return true;
    }
    ef_event event = {.time_ns = parser->latest_ns, .action = ACTION_LEVEL, .data = level};
    return script_add(script, event, parser->problem) || reader_blame(parser->reader);
}

static bool read_line(Parser *parser, char *line) {
    if (parser->in_header) {
        return read_header_line(parser, line);
    }
    bool first = !parser->started;
    parser->started = true;
    const char *word = next_word(&line);
    if (first && same_word(word, "evenfall")) {
        return read_signature(parser, line);
    }
    /* A crash can leave half a line at the end of a recording. */
    bool half =
        parser->script->is_recording && !parser->reader->terminated && !parser->script->has_end;
    return read_event(parser, word, line) || half;
}

static bool read_lines(Parser *parser) {
    Reader *reader = parser->reader;
    while (reader_next(reader)) {
        char *line = trim(reader->line);
        if (parser->in_level && *line == '|') {
            if (!level_text_add(&parser->level_text, line + 1, reader->number, parser->problem)) {
                return reader_blame(reader);
            }
            continue;
        }
        line = without_comment(line);
        if (*line && parser->in_level && !close_level(parser)) {
            return false;
        }
        if (*line && !read_line(parser, line)) {
            return reader_blame(reader);
        }
    }
    if (!reader->failed && parser->in_header) {
        return REFUSE(reader, "the recording stops before its --- line; record it again");
    }
    /* The last rows of a recording that was cut off may be only part of a level. */
    return !reader->failed &&
           (!parser->in_level || parser->script->is_recording || close_level(parser));
}

bool script_parse(Reader *reader, void *result) {
    Parser parser = {.reader = reader, .problem = reader->problem, .script = result};
    bool read = read_lines(&parser);
    free(parser.level_text.lines.text);
    return read;
}

RunDef script_attach(const Script *script, RunDef def) {
    def.log = &script->log;
    return def;
}

bool script_is_steady(const Script *script, int method) {
    for (size_t i = 0; i < script->log.count && method == METHOD_STEADY; i++) {
        if (script->log.events[i].action == ACTION_METHOD) {
            method = (int)script->log.events[i].value;
        }
    }
    return method == METHOD_STEADY;
}

bool script_was_mended(const Script *script) {
    const Level *level = script->is_recording ? script->levels : NULL;
    while (level && !(script->rules < 4 && (level->field_count > 0 || level->platform_count > 1))) {
        level = level->next;
    }
    return level != NULL;
}

void script_free(Script *script) {
    log_free(&script->log);
    level_free(script->levels);
    *script = (Script){0};
}
