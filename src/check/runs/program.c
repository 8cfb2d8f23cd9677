#include "check/runs/program.h"

#include "base/words.h"
#include "check/recorder/folder.h"
#include "check/runs/keys.h"
#include "check/runs/process.h"
#include "platform/file.h"

#include <SDL.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_AT_ONCE = 8, MOST_MIB = 256 /* that one run may film and print */ };

/* A take that is being played. */
typedef struct Job {
    Take *take;
    Path folder; /* with its separator */
    pid_t process;
    bool ended, hung, too_large;
    int status;
    uint64_t film_size;
    double heard_at; /* when the film last grew */
} Job;

bool program_open(Program *program, Problem *problem) {
    program->headway.began_at = real_time();
    return processes_open(problem) && processes_prepare_games(problem);
}

void program_close(Program *program) {
    headway_end(&program->headway);
    processes_close();
}

static bool start(Program *program, Job *job, Take *take, Problem *problem) {
    Path folder = scratch_folder(++program->headway.runs);
    Path orders = path_join(folder.text, "/" ORDERS_FILE);
    mkdir(folder.text, 0700);
    FILE *file = file_create(orders.text, problem);
    if (!file) {
        return false;
    }
    take->orders.edge_count = take->keys.count;
    fwrite(&take->orders, sizeof take->orders, 1, file);
    for (int i = 0; i < take->keys.count; i++) {
        fwrite(&take->keys.edges[i], sizeof(KeyMove), 1, file);
    }
    if (!file_finish(file, orders.text, problem)) {
        return false;
    }
    pid_t process = process_start(program->command, folder.text, take->orders.recording, problem);
    *job = (Job){process > 0 ? take : NULL, path_join(folder.text, "/"), process,
                 .heard_at = real_time()};
    return process > 0;
}

static uint64_t size_of(const Job *job, const char *name) {
    return system_status(path_join(job->folder.text, name).text).size;
}

static bool is_over(const Program *program, Job *job) {
    job->ended = job->ended || process_ended(job->process, &job->status);
    uint64_t size = size_of(job, FILM_FILE);
    if (size != job->film_size || job->take->orders.recording) {
        job->film_size = size;
        job->heard_at = real_time();
    }
    job->hung = real_time() - job->heard_at > program->patience;
    job->too_large =
        size + size_of(job, OUTPUT_FILE) + size_of(job, ERRORS_FILE) > (uint64_t)MOST_MIB << 20;
    /* A launcher may start the game and leave, or stay after it. */
    return job->hung || job->too_large ||
           file_exists(path_join(job->folder.text, ENDED_FILE).text) ||
           (job->ended && (job->status != 0 || !process_group_lives(job->process)));
}

static void describe_moment(const Take *take, char *when, size_t size) {
    const KeyMoves *keys = &take->film.keys;
    int length = take->film.count > 0 ? snprintf(when, size, "%.1f s into a run at %g fps",
                                                 film_end(&take->film), take->orders.fps)
                                      : snprintf(when, size, "before its first frame%s",
                                                 keys->count > 0 ? " of play" : "");
    int edge = keys->count - 1;
    while (edge >= 0 && !keys->edges[edge].down) {
        edge--;
    }
    if (edge >= 0) {
        snprintf(when + length, size - (size_t)length, ", after %s was pressed%s",
                 key_name(keys->edges[edge].key),
                 take->orders.hitch_ns > 0 ? " with one long frame to follow" : "");
    }
}

static void explain_failure(Program *program, const Job *job, Problem *problem) {
    const Film *film = &job->take->film;
    char when[200];
    describe_moment(job->take, when, sizeof when);
    if (job->too_large) {
        problem_write(problem,
                      "what the game drew and printed in one run took over %d MiB. Try a shorter "
                      "--duration or --inputs, or less logging.",
                      MOST_MIB);
    } else if (job->ended && WIFSIGNALED(job->status)) {
        problem_write(problem,
                      "the game crashed (%s) %s. See whether it does so by itself, with "
                      "SDL_VIDEODRIVER=offscreen, or leave that rate out of --rates.",
                      strsignal(WTERMSIG(job->status)), when);
    } else if (film->clues[CLUE_THREW]) {
        problem_write(problem, "the game stopped at an error %s. Mend that first.", when);
    } else if (film->clues[CLUE_REAL_CLOCK]) {
        problem_write(problem, "the game kept the real clock, because its launcher dropped "
                               "LD_PRELOAD. Name the game's own program in the command.");
    } else if (film->clues[CLUE_KERNEL_TIMER]) {
        problem_write(problem,
                      "the game keeps time with one of the kernel's timers, such as timerfd or "
                      "setitimer, which "
                      "cannot be put on a made-up clock. Have it read a clock, and sleep.");
    } else if (!film->clues[CLUE_REACHED]) {
        problem_write(problem,
                      job->hung ? "the program ran on without calling SDL. "
                                : "the program ended, with status %d, before it called SDL. ",
                      WEXITSTATUS(job->status));
        problem_append(problem,
                       "Only pages, and programs on SDL2 or SDL3 with its dynamic API, can be "
                       "checked. If the game is on GLFW, SFML, raylib, Godot or Unity, make its "
                       "engine's web export, and check that: evenfall check -- index.html");
    } else if (job->hung || film->clues[CLUE_STUCK]) {
        problem_write(problem,
                      "the game hung %s: it stopped showing frames. If it was only busy, raise "
                      "--timeout, which is %g s.",
                      when, program->patience);
    } else {
        problem_write(
            problem, "the game quit with status %d %s. %s", WEXITSTATUS(job->status), when,
            film->count > 0 ? "Give a --duration, or --inputs, that it lasts through."
                            : "See whether it starts from this folder, with an empty HOME.");
    }
    if (job->ended && job->status != 0 && processes_are_read_only()) {
        problem_append(problem,
                       " This system has no mount namespaces, so it could write only in its home.");
    }
    keep_last_words(job->folder.text, OUTPUT_FILE, program->last_words, sizeof program->last_words);
    keep_last_words(job->folder.text, ERRORS_FILE, program->last_words, sizeof program->last_words);
}

static bool finish(Program *program, Job *job, Problem *problem) {
    Take *take = job->take;
    process_kill_group(job->process);
    FILE *file = job->too_large ? NULL : fopen(path_join(job->folder.text, FILM_FILE).text, "rb");
    take->film = film_read(file);
    if (file) {
        fclose(file);
    }
    const bool *clues = take->film.clues;
    bool left = (clues[CLUE_THREW] || (job->ended && job->status == 0)) && clues[CLUE_REACHED] &&
                !job->hung && !clues[CLUE_STUCK] && !clues[CLUE_REAL_CLOCK] &&
                !clues[CLUE_KERNEL_TIMER];
    bool finished = take->orders.recording ? take->film.keys.count > 0 || left : clues[CLUE_ENDED];
    take->quit = !finished && left && (take->film.count > 0 || take->orders.lead_in_ns > 0);
    if (!finished && !(take->quit && program->threw)) {
        explain_failure(program, job, problem);
    }
    program->threw |= take->quit && clues[CLUE_THREW];
    scratch_remove(job->folder.text);
    job->take = NULL;
    return finished || take->quit;
}

bool program_play(void *recorder, Take *const *takes, int count, const char *doing,
                  Problem *problem) {
    Program *program = recorder;
    Job jobs[MAX_AT_ONCE] = {0};
    /* One more than there are cores, since a run spends a while waiting to start and to end. */
    int at_once = SDL_min(SDL_GetCPUCount() + 1, MAX_AT_ONCE);
    int started = 0;
    int done = 0;
    bool going = true;
    while (going && done < count) {
        for (Job *job = jobs; going && job < jobs + at_once && started < count; job++) {
            going = job->take || start(program, job, takes[started++], problem);
        }
        bool stopped = going && !processes_wait(50);
        for (Job *job = jobs; going && job < jobs + at_once; job++) {
            /* Ctrl-C is one way to end a recording. */
            if (job->take && (stopped ? job->take->orders.recording : is_over(program, job))) {
                going = finish(program, job, problem);
                done++;
            }
        }
        if (going && stopped && done < count) {
            *program->last_words = '\0';
            going = FAIL(problem, "it was interrupted.");
        }
        headway_show(&program->headway, doing);
    }
    for (Job *job = jobs; job < jobs + at_once; job++) {
        if (job->take) {
            process_kill_group(job->process);
        }
    }
    return going;
}
