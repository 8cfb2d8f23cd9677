#include "check/runs/process.h"

#include "base/words.h"

#include "check/runs/sandbox.h"
#include "platform/file.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_INHERITED = 256 };

#define QUIET_START 2.0 /* s before any progress is shown */
#define LIBRARY_NAME "libevenfall-check.so"

static char scratch[2048];
static char library[sizeof scratch + sizeof LIBRARY_NAME];
static Sandbox sandbox;
static sigset_t watched, unwatched;
static bool stopped;

/* Children that we were started with, such as the other end of a pipe, are the user's. */
static pid_t inherited[MAX_INHERITED];
static int inherited_count;

/* LD_PRELOAD cannot hold a path with a space in it, so the library is named by a link. */
static bool link_library(Problem *problem) {
    char *base = SDL_GetBasePath();
    Path beside = path_join(base ? base : "", LIBRARY_NAME);
    Path installed = path_join(base ? base : "", EVENFALL_PRELOAD_FROM_BIN "/" LIBRARY_NAME);
    SDL_free(base);
    const char *found = file_exists(beside.text) ? beside.text : installed.text;
    snprintf(library, sizeof library, "%s/" LIBRARY_NAME, scratch);
    if (!file_exists(found)) {
        return FAIL(problem, "%.800s is missing; reinstall Evenfall", found);
    }
    return symlink(found, library) == 0 ||
           FAIL(problem, "cannot make %.800s (%s); set TMPDIR to another place", library,
                strerror(errno));
}

/* From its name in /proc; 0 unless it is our child. */
static pid_t child_named(const char *name) {
    char text[256];
    snprintf(text, sizeof text, "/proc/%.20s/stat", name);
    pid_t process = (pid_t)strtol(name, NULL, 10);
    FILE *file = process > 0 ? fopen(text, "r") : NULL;
    if (!file) {
        return 0;
    }
    const char *name_end = fgets(text, sizeof text, file) ? strrchr(text, ')') : NULL;
    fclose(file);
    return name_end && strtol(name_end + 3, NULL, 10) == getpid() ? process : 0;
}

static void note_inherited(void *unused, const char *name) {
    (void)unused;
    pid_t child = child_named(name);
    if (child && inherited_count < MAX_INHERITED) {
        inherited[inherited_count++] = child;
    }
}

bool processes_open(Problem *problem) {
    system_list("/proc", note_inherited, NULL);
    /* A signal waits until we look, so that there is always time to clear up. */
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGCHLD};
    sigemptyset(&watched);
    for (int i = 0; i < COUNT(signals); i++) {
        sigaddset(&watched, signals[i]);
    }
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &watched, &unwatched);
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* what a game leaves running becomes our child */

    const char *temporary = getenv("TMPDIR");
    temporary = temporary && *temporary == '/' ? temporary : "/tmp";
    /* The library knows the scratch folder by its true path, and LD_PRELOAD must hold that. */
    char *place = realpath(temporary, NULL);
    temporary = place && strpbrk(place, " :,") ? "/tmp" : temporary;
    snprintf(scratch, sizeof scratch, "%s/evenfall-check-XXXXXX",
             place && !strpbrk(place, " :,") ? place : temporary);
    free(place);
    if (!mkdtemp(scratch)) {
        *scratch = '\0';
        return FAIL(problem, "cannot make a folder in %.800s (%s); set TMPDIR to another place",
                    temporary, strerror(errno));
    }
    atexit(processes_close);
    mkdir(scratch_folder(0).text, 0700);
    return true;
}

bool processes_prepare_games(Problem *problem) {
    sandbox = sandbox_choose(scratch_folder(0).text);
    if (sandbox == SANDBOX_NONE) {
        return FAIL(
            problem,
            "this system allows neither mount namespaces nor Landlock, so the game could not "
            "be kept from your files. Use Linux 5.13 or later, and in a container allow one of "
            "them.");
    }
    return link_library(problem);
}

bool processes_are_read_only(void) {
    return sandbox == SANDBOX_READ_ONLY;
}

static void kill_if_child(void *killed, const char *name) {
    pid_t child = child_named(name);
    for (int i = 0; i < inherited_count; i++) {
        child = child == inherited[i] ? 0 : child;
    }
    if (child && kill(child, SIGKILL) == 0) {
        waitpid(child, NULL, 0);
        *(bool *)killed = true;
    }
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    remove(path);
    return 0;
}

static int unlock_one(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)place;
    return (type == FTW_D || type == FTW_DNR) && (status->st_mode & 0700) != 0700 &&
           chmod(path, 0700) == 0;
}

/* A game may have made folders that cannot be read or emptied. */
void scratch_remove(const char *folder) {
    while (nftw(folder, unlock_one, 16, FTW_PHYS | FTW_MOUNT) > 0) {
    }
    nftw(folder, remove_one, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

void processes_close(void) {
    if (!*scratch) {
        return;
    }
    for (bool killed = true; killed && waitpid(-1, NULL, WNOHANG) >= 0;) {
        killed = false;
        system_list("/proc", kill_if_child, &killed);
    }
    scratch_remove(scratch);
    *scratch = '\0';
    sigprocmask(SIG_SETMASK, &unwatched, NULL);
}

Path scratch_folder(int number) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%d", scratch, number);
    return path;
}

static void put_first(const char *variable, const char *value) {
    const char *rest = getenv(variable);
    char both[8192];
    snprintf(both, sizeof both, "%s%s%s", value, rest ? ":" : "", rest ? rest : "");
    setenv(variable, both, 1);
}

static void move_home(const char *folder) {
    /* These are found through the home, and are not saves. */
    static const char *const kept[][2] = {{"XAUTHORITY", "/.Xauthority"},
                                          {"PYTHONUSERBASE", "/.local"},
                                          {"CARGO_HOME", "/.cargo"},
                                          {"RUSTUP_HOME", "/.rustup"}};
    static const char *const moved[][2] = {{"HOME", "/home"},
                                           {"XDG_DATA_HOME", "/data"},
                                           {"XDG_CONFIG_HOME", "/config"},
                                           {"XDG_STATE_HOME", "/state"},
                                           {"XDG_CACHE_HOME", "/cache"},
                                           {"TMPDIR", "/tmp"}};
    const char *home = getenv("HOME");
    for (int i = 0; home && i < COUNT(kept); i++) {
        setenv(kept[i][0], path_join(home, kept[i][1]).text, 0);
    }
    for (int i = 0; i < COUNT(moved); i++) {
        Path path = path_join(path_join(folder, OWN_FOLDER).text, moved[i][1]);
        mkdir(path.text, 0700);
        setenv(moved[i][0], path.text, 1);
    }
}

static void send_to(int stream, const char *path, int flags) {
    int file = open(path, flags, 0600);
    if (file != stream) {
        dup2(file, stream);
        close(file);
    }
}

static void hide(const char *folder) {
    static const char *const settings[][2] = {{"SDL_VIDEODRIVER", "offscreen"},
                                              {"SDL_VIDEO_DRIVER", "offscreen"},
                                              {"SDL_AUDIODRIVER", "dummy"},
                                              {"SDL_AUDIO_DRIVER", "dummy"},
                                              {"SDL_RENDER_DRIVER", "software"},
                                              {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
                                              {"SDL_RENDER_VSYNC", "0"},
                                              {"ALSOFT_DRIVERS", "null"},
                                              {"LP_NUM_THREADS", "0"},
                                              {"PYTHONUNBUFFERED", "1"},
                                              {"PYTHONHASHSEED", "0"},
                                              {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                              {"OPENBLAS_NUM_THREADS", "1"},
                                              {"MESA_SHADER_CACHE_DISABLE", "true"},
                                              /* Or else pygame blends by itself, unseen. */
                                              {"PYGAME_BLEND_ALPHA_SDL2", "1"}};
    for (int i = 0; i < COUNT(settings); i++) {
        setenv(settings[i][0], settings[i][1], 1);
    }
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_RUNTIME_DIR", path_join(folder, OWN_FOLDER).text, 1);
    /* Python and Lua order some collections by address. */
    personality(ADDR_NO_RANDOMIZE);
    send_to(STDOUT_FILENO, path_join(folder, "/" OUTPUT_FILE).text, O_WRONLY | O_CREAT | O_APPEND);
}

static void become_game(char *const *command, const char *folder, bool seen) {
    setsid();
    if (!sandbox_enter(sandbox, folder)) {
        return;
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigprocmask(SIG_SETMASK, &unwatched, NULL);
    move_home(folder);
    if (!seen) {
        hide(folder);
    }
    send_to(STDIN_FILENO, "/dev/null", O_RDONLY);
    send_to(STDERR_FILENO, path_join(folder, "/" ERRORS_FILE).text, O_WRONLY | O_CREAT);
    setenv(FOLDER_VARIABLE, folder, 1);
    setenv("SDL_DYNAMIC_API", library, 1);
    setenv("SDL3_DYNAMIC_API", library, 1);
    setenv("PYTHONDONTWRITEBYTECODE", "1", 1);
    setenv("APPIMAGE_EXTRACT_AND_RUN", "1", 1); /* it cannot mount itself here */
    put_first("LD_PRELOAD", library);
    put_first("ASAN_OPTIONS", "verify_asan_link_order=0");

    /* execvp would hand a file that is no program to the shell. */
    const char *path = strchr(*command, '/') ? "" : getenv("PATH");
    int error = ENOENT;
    for (path = path ? path : "/usr/bin:/bin"; path;) {
        int length = (int)strcspn(path, ":");
        Path file;
        snprintf(file.text, sizeof file.text, "%.*s%s%s", length, path, length ? "/" : "",
                 *command);
        execv(file.text, command);
        error = errno == ENOENT || errno == ENOTDIR ? error : errno;
        path = path[length] ? path + length + 1 : NULL;
    }
    errno = error;
}

pid_t process_start(char *const *command, const char *folder, bool seen, Problem *problem) {
    int ends[2] = {-1, -1}; /* a failure to run it comes back through this pipe */
    pid_t process = pipe(ends) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 ? fork() : -1;
    int error = process < 0 ? errno : 0;
    if (process == 0) {
        close(ends[0]);
        become_game(command, folder, seen);
        error = errno;
        _exit(write(ends[1], &error, sizeof error) > 0 ? 127 : 126);
    }
    close(ends[1]);
    bool failed = process < 0 || read(ends[0], &error, sizeof error) > 0;
    close(ends[0]);
    if (failed) {
        char name[256];
        copy_label(name, sizeof name, *command);
        problem_write(problem, "cannot run %s (%s). ", name, strerror(error));
        bool is_there = access(*command, F_OK) == 0;
        if (is_there && strcmp(file_extension(*command), ".py") == 0) {
            problem_append(problem, "Try: evenfall check -- python3 %s", name);
        } else if (is_there && !strchr(*command, '/')) {
            problem_append(problem, "For the one in this folder, try: evenfall check -- ./%s",
                           name);
        } else {
            problem_append(problem, "Give the path of a Linux program and then its arguments, as "
                                    "in: evenfall check -- ./mygame --level 1");
        }
    }
    return failed ? -1 : process;
}

pid_t process_start_browser(const char *const *command, const char *folder, bool seen,
                            const int *files) {
    pid_t process = fork();
    if (process == 0) {
        int clear[] = {fcntl(files[0], F_DUPFD_CLOEXEC, 10), fcntl(files[1], F_DUPFD_CLOEXEC, 10)};
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        sigprocmask(SIG_SETMASK, &unwatched, NULL);
        mkdir(path_join(folder, OWN_FOLDER).text, 0700);
        move_home(folder);
        if (!seen) {
            setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
            unsetenv("DISPLAY");
            unsetenv("WAYLAND_DISPLAY");
        }
        /* It makes a socket there, whose path must be short. */
        setenv("TMPDIR", chdir(folder) == 0 ? "." : folder, 1);
        send_to(STDIN_FILENO, "/dev/null", O_RDONLY);
        send_to(STDERR_FILENO, ERRORS_FILE, O_WRONLY | O_CREAT);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        dup2(clear[0], 3);
        dup2(clear[1], 4);
        char *const *words = NULL;
        memcpy(&words, &command, sizeof words); /* execv changes none of them */
        execv(*command, words);
        _exit(127);
    }
    return process;
}

bool process_ended(pid_t process, int *status) {
    return waitpid(process, status, WNOHANG) == process;
}

bool process_group_lives(pid_t process) {
    while (waitpid(-process, NULL, WNOHANG) > 0) {
    }
    return kill(-process, 0) == 0;
}

void process_kill_group(pid_t process) {
    kill(-process, SIGKILL);
    while (waitpid(-process, NULL, 0) > 0) {
    }
}

bool processes_wait(int ms) {
    int number = sigtimedwait(&watched, NULL, &(struct timespec){0, MILLISECONDS(ms)});
    stopped |= number > 0 && number != SIGCHLD && number != SIGPIPE;
    return !stopped;
}

void keep_last_words(const char *folder, const char *name, char *words, size_t size) {
    char tail[4096];
    FILE *file = fopen(path_join(folder, name).text, "rb");
    if (!file) {
        return;
    }
    fseek(file, 1 - (long)sizeof tail, SEEK_END);
    while (fgets(tail, sizeof tail, file)) {
        tail[strcspn(tail, "\r\n")] = '\0';
        if (tail[strspn(tail, " \t")] && !strstr(tail, "_DYNAMIC_API") &&
            !strstr(tail, "SDL Dynamic API")) {
            copy_label(words, size, tail);
        }
    }
    fclose(file);
}

double real_time(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void headway_show(Headway *headway, const char *doing) {
    double seconds = real_time() - headway->began_at;
    if (!doing || seconds < QUIET_START) {
        return;
    }
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r\033[K%s: run %d, %.0f s", doing, headway->runs, seconds);
        headway->shown = doing;
    } else if (!headway->shown) {
        fputs("Checking the game...\n", stderr);
        headway->shown = doing;
    }
}

void headway_end(Headway *headway) {
    if (headway->shown && isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
    }
    headway->shown = NULL;
}
