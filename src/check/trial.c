#include "check/trial.h"

#include "base/words.h"
#include "check/pool.h"
#include "check/process.h"
#include "platform/file.h"

#include <math.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_AT_ONCE = 8 };

#define MOST_SCRATCH (UINT64_C(1) << 30)

/* A trial that is running. */
typedef struct Job {
    Trial *trial;
    pid_t process;
    bool ended, hung;
    int status;
    uint64_t trace_size;
    double heard_at; /* when the trace last grew */
} Job;

static struct {
    char *const *command;
    double patience, began_at, measured_at;
    const char *shown; /* what the progress last said was being done */
    Tally tally;
} all;

static double real_time(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

bool trials_open(char *const *command, double patience, Problem *problem) {
    all.command = command;
    all.patience = patience;
    all.began_at = real_time();
    return processes_open(problem);
}

Tally trials_close(void) {
    if (all.shown && isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
    }
    processes_close();
    return all.tally;
}

Trial *trial_make(Keys keys, double fps, double duration) {
    Trial *trial = pool_take(1, sizeof *trial);
    trial->orders = (Orders){.fps = fps, .end_ns = nearest(duration * 1e9), .pixels = true};
    trial->keys = keys;
    return trial;
}

Path trial_file(const Trial *trial, const char *name) {
    return path_join(path_join(scratch_folder(trial->number).text, "/").text, name);
}

static bool start(Job *job, Trial *trial, Problem *problem) {
    trial->number = ++all.tally.trials;
    trial->orders.edge_count = trial->keys.count;
    Path folder = scratch_folder(trial->number);
    Path orders = trial_file(trial, ORDERS_FILE);
    mkdir(folder.text, 0700);
    FILE *file = file_create(orders.text, problem);
    if (!file) {
        return false;
    }
    fwrite(&trial->orders, sizeof trial->orders, 1, file);
    for (int i = 0; i < trial->keys.count; i++) {
        fwrite(&trial->keys.edges[i], sizeof(KeyEdge), 1, file);
    }
    if (!file_finish(file, orders.text, problem)) {
        return false;
    }
    pid_t process = process_start(all.command, folder.text, trial->orders.recording, problem);
    *job = (Job){.trial = process > 0 ? trial : NULL, .process = process, .heard_at = real_time()};
    return process > 0;
}

static uint64_t size_of(const Trial *trial, const char *name) {
    return system_status(trial_file(trial, name).text).size;
}

static bool is_over(Job *job) {
    const Trial *trial = job->trial;
    job->ended = job->ended || process_ended(job->process, &job->status);
    uint64_t size = size_of(trial, TRACE_FILE);
    if (size != job->trace_size || trial->orders.recording) {
        job->trace_size = size;
        job->heard_at = real_time();
    }
    job->hung = real_time() - job->heard_at > all.patience;
    /* A launcher may start the game and leave, or stay after it. */
    return job->hung || file_exists(trial_file(trial, ENDED_FILE).text) ||
           (job->ended && (job->status != 0 || !process_group_lives(job->process)));
}

/* Returns the type of the last record, or -1 if there is none. */
static int read_outline(Trial *trial) {
    FILE *file = fopen(trial_file(trial, TRACE_FILE).text, "rb");
    int capacity = 0;
    Record record = {.type = -1};
    while (file && fread(&record, sizeof record, 1, file) == 1) {
        double time = (double)record.time_ns / 1e9;
        if (record.type == RECORD_FRAME || record.type == RECORD_SAME_FRAME) {
            trial->frames =
                pool_grow(trial->frames, &capacity, trial->frame_count + 1, sizeof(Moment));
            trial->frames[trial->frame_count++] = (Moment){time, trial->pressed.count};
        }
        if (record.type == RECORD_FRAME) {
            fseek(file, record.count * (long)sizeof(Thing), SEEK_CUR);
        } else if (record.type == RECORD_PRESS || record.type == RECORD_RELEASE) {
            keys_add(&trial->pressed, time, (SDL_Scancode)record.count,
                     record.type == RECORD_PRESS);
        }
        trial->clicked |= record.type == RECORD_CLICK;
    }
    if (file) {
        fclose(file);
    }
    return record.type;
}

/* Keeps the last line of a file that has any text, without what SDL says of being hooked. */
static void keep_last_words(const Trial *trial, const char *name) {
    char tail[4096];
    FILE *file = fopen(trial_file(trial, name).text, "rb");
    if (!file) {
        return;
    }
    fseek(file, 1 - (long)sizeof tail, SEEK_END);
    while (fgets(tail, sizeof tail, file)) {
        tail[strcspn(tail, "\r\n")] = '\0';
        if (tail[strspn(tail, " \t")] && !strstr(tail, "SDL_DYNAMIC_API") &&
            !strstr(tail, "SDL Dynamic API")) {
            copy_label(all.tally.last_words, sizeof all.tally.last_words, tail);
        }
    }
    fclose(file);
}

static void explain_failure(const Job *job, int last_record, Problem *problem) {
    const Trial *trial = job->trial;
    char when[160] = "before its first frame";
    if (trial->frame_count > 0) {
        snprintf(when, sizeof when, "%.1f s into a run at %g fps",
                 trial->frames[trial->frame_count - 1].time, trial->orders.fps);
    }
    int edge = trial->pressed.count - 1;
    while (edge >= 0 && !trial->pressed.edges[edge].down) {
        edge--;
    }
    if (edge >= 0) {
        snprintf(when + strlen(when), sizeof when - strlen(when), ", after %s was pressed%s",
                 key_name(trial->pressed.edges[edge].scancode),
                 trial->orders.hitch_ns > 0 ? " with one long frame to follow" : "");
    }
    if (job->ended && WIFSIGNALED(job->status)) {
        problem_write(problem,
                      "the game crashed (%s) %s. See whether it does so by itself, with "
                      "SDL_VIDEODRIVER=offscreen, or leave that rate out of --rates.",
                      strsignal(WTERMSIG(job->status)), when);
    } else if (last_record == RECORD_REAL_CLOCK) {
        problem_write(problem, "the game kept the real clock, because its launcher dropped "
                               "LD_PRELOAD. Name the game's own program in the command.");
    } else if (last_record < 0) {
        problem_write(problem,
                      job->hung ? "the program ran on without calling SDL2. "
                                : "the program ended, with status %d, before it called SDL2. ",
                      WEXITSTATUS(job->status));
        problem_append(problem, "Only SDL2 programs for this kind of processor can be checked, "
                                "not SDL3 or SDL 1.2, nor an SDL2 built without its dynamic API.");
    } else if (job->hung || last_record == RECORD_STUCK) {
        problem_write(problem,
                      "the game hung %s: it stopped showing frames. If it was only busy, raise "
                      "--timeout, which is %g s.",
                      when, all.patience);
    } else {
        problem_write(
            problem, "the game quit with status %d %s. %s", WEXITSTATUS(job->status), when,
            trial->frame_count > 0 ? "Give a --duration, or --inputs, that it lasts through."
                                   : "See whether it starts from this folder, with an empty HOME.");
    }
    keep_last_words(trial, OUTPUT_FILE);
    keep_last_words(trial, ERRORS_FILE);
}

static bool finish(Job *job, Problem *problem) {
    Trial *trial = job->trial;
    process_kill_group(job->process);
    scratch_remove(trial_file(trial, COPIES_FOLDER).text);
    int last_record = read_outline(trial);
    trial->finished = trial->orders.recording
                          ? trial->pressed.count > 0 || (last_record >= 0 && job->status == 0)
                          : file_exists(trial_file(trial, ENDED_FILE).text) &&
                                last_record != RECORD_STUCK && trial->frame_count > 0;
    bool excused = trial->may_quit && job->ended && job->status == 0 && !job->hung &&
                   last_record != RECORD_STUCK;
    if (trial->finished) {
        all.tally.game_seconds += (double)trial->orders.end_ns / 1e9;
    } else if (!excused) {
        explain_failure(job, last_record, problem);
    }
    job->trial = NULL;
    return trial->finished || excused;
}

/* The temporary folder is often in memory. */
static bool has_room(Problem *problem) {
    if (real_time() - all.measured_at < 0.1) {
        return true;
    }
    uint64_t size = scratch_size();
    all.measured_at = real_time();
    return size <= MOST_SCRATCH ||
           FAIL(problem, "what the game drew, printed and saved took over 1 GiB of scratch space. "
                         "Try a shorter --duration or --inputs, lower --rates, or less logging.");
}

static void show_progress(const char *doing, int done, int count) {
    double seconds = real_time() - all.began_at;
    if (!doing || seconds < 2) {
        return;
    }
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r\033[K%s: run %d of %d, %.0f s", doing, done + (done < count), count,
                seconds);
    } else if (doing != all.shown) {
        fprintf(stderr, "%s...\n", doing);
    }
    all.shown = doing;
}

bool trials_run(Trial *const *trials, int count, const char *doing, Problem *problem) {
    Job jobs[MAX_AT_ONCE] = {0};
    int at_once = SDL_clamp(SDL_GetCPUCount(), 2, MAX_AT_ONCE);
    int started = 0;
    int done = 0;
    bool going = true;
    while (going && done < count) {
        for (Job *job = jobs; going && job < jobs + at_once && started < count; job++) {
            going = job->trial || start(job, trials[started++], problem);
        }
        bool stopped = !processes_wait();
        for (Job *job = jobs; going && job < jobs + at_once; job++) {
            /* Ctrl-C is one way to end a recording. */
            if (job->trial && (stopped ? job->trial->orders.recording : is_over(job))) {
                going = finish(job, problem);
                done++;
            }
        }
        going = going && (!stopped || done == count || FAIL(problem, "it was interrupted."));
        going = going && has_room(problem);
        show_progress(doing, done, count);
    }
    for (Job *job = jobs; job < jobs + at_once; job++) {
        if (job->trial) {
            process_kill_group(job->process);
        }
    }
    return going;
}

static int first_frame_after(const Trial *trial, int edge) {
    int frame = 0;
    while (frame < trial->frame_count && trial->frames[frame].edges_seen <= edge) {
        frame++;
    }
    return frame;
}

double trial_time_after(const Trial *trial, int edge) {
    int frame = first_frame_after(trial, edge);
    return trial->frames[frame - (frame == trial->frame_count)].time;
}

double trial_time_before(const Trial *trial, int edge) {
    int frame = first_frame_after(trial, edge);
    return trial->frames[frame - (frame > 0)].time;
}

double trial_frame_length(const Trial *trial, double from) {
    double mean = HUGE_VAL;
    for (int pass = 0; pass < 2; pass++) {
        double sum = 0;
        int count = 0;
        for (int i = 1; i < trial->frame_count; i++) {
            double length = trial->frames[i].time - trial->frames[i - 1].time;
            if (trial->frames[i].time > from && length < 3 * mean &&
                length > 0.5 / trial->orders.fps) {
                sum += length;
                count++;
            }
        }
        mean = sum > 0 ? sum / count : 1 / trial->orders.fps;
    }
    return mean;
}
