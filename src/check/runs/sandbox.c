#include "check/runs/sandbox.h"

#include "base/util.h"
#include "platform/file.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <mntent.h>
#include <sched.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* From the kernel's interface, as the headers that we are built with may be older than it is. */
enum { MOUNT_SETATTR = 442, CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { FCHMODAT2 = 452, SETXATTRAT = 463, REMOVEXATTRAT = 466 };
enum { READ_ONLY = 1, RECURSIVE = 0x8000, ASK_VERSION = 1, PATH_BENEATH = 1 };
enum { WRITE = 1 << 1, REMOVE_AND_MAKE = 0x1ff << 4, MOVE = 1 << 13, TRUNCATE = 1 << 14 };

#define MOST_WRITTEN "size=1g"

typedef struct Copying {
    char mounts[1 << 16]; /* each after a newline */
    int folder;
    int count;
    bool in_user_namespace;
    Path parent;
} Copying;

static bool write_text(const char *path, const char *text) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool written = write(file, text, strlen(text)) > 0;
    close(file);
    return written;
}

/* Anyone but root needs a user namespace to mount in. They are still themselves inside it. */
static bool become_mounter(Copying *copying) {
    char user[64];
    char group[64];
    snprintf(user, sizeof user, "%u %u 1", getuid(), getuid());
    snprintf(group, sizeof group, "%u %u 1", getgid(), getgid());
    copying->in_user_namespace = unshare(CLONE_NEWNS) != 0;
    return !copying->in_user_namespace ||
           (unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 &&
            write_text("/proc/self/setgroups", "deny") && write_text("/proc/self/uid_map", user) &&
            write_text("/proc/self/gid_map", group));
}

static void list_mounts(Copying *copying) {
    FILE *list = setmntent("/proc/self/mounts", "r");
    size_t used = 0;
    for (const struct mntent *entry = NULL;
         list && used < sizeof copying->mounts && (entry = getmntent(list));) {
        used += (size_t)snprintf(copying->mounts + used, sizeof copying->mounts - used, "\n%s",
                                 entry->mnt_dir);
    }
    if (list) {
        endmntent(list);
    }
}

static bool set_read_only(const char *path, bool on) {
    uint64_t attributes[4] = {on ? READ_ONLY : 0, on ? 0 : READ_ONLY};
    return syscall(MOUNT_SETATTR, AT_FDCWD, path, on ? RECURSIVE : 0, attributes,
                   sizeof attributes) == 0;
}

/* If the kernel will not, the folder stays read-only. Descriptors stand in for the paths, which may
   have commas in them. */
static void lay_copy_over(Copying *copying, const char *path, mode_t mode) {
    char upper[64];
    char work[64];
    char options[256];
    int lower = open(path, O_PATH | O_CLOEXEC);
    snprintf(upper, sizeof upper, "/proc/self/fd/%d" OWN_FOLDER "/copy%d", copying->folder,
             copying->count);
    snprintf(work, sizeof work, "/proc/self/fd/%d" OWN_FOLDER "/work%d", copying->folder,
             copying->count++);
    snprintf(options, sizeof options, "lowerdir=/proc/self/fd/%d,upperdir=%s,workdir=%s%s", lower,
             upper, work, copying->in_user_namespace ? ",userxattr" : "");
    if (mkdir(upper, 0) == 0 && chmod(upper, mode) == 0 && mkdir(work, 0700) == 0) {
        mount("overlay", path, "overlay", 0, options);
    }
    close(lower);
}

/* An overlay would hide what is mounted inside a folder, so such a one is covered part by part. */
static void cover(void *user, const char *name) {
    static const char *const of_the_system[] = {"/dev", "/proc", "/sys",  "/run",
                                                "/usr", "/etc",  "/boot", "/snap"};
    Copying *copying = user;
    Path parent = copying->parent;
    Path path = path_join(parent.text, name);
    struct stat status;
    bool wanted = strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
    for (int i = 0; i < COUNT(of_the_system); i++) {
        wanted &= strcmp(path.text, of_the_system[i]) != 0;
    }
    if (!wanted || lstat(path.text, &status) != 0 || !S_ISDIR(status.st_mode)) {
        return;
    }
    copying->parent = path_join(path.text, "/");
    if (strstr(copying->mounts, path_join("\n", copying->parent.text).text)) {
        system_list(path_join(path.text, "/").text, cover, copying);
    } else {
        lay_copy_over(copying, path.text, status.st_mode & 07777);
    }
    copying->parent = parent;
}

static void bring_back(int folder, const char *path) {
    char source[64];
    snprintf(source, sizeof source, "/proc/self/fd/%d", folder);
    mount(source, path, NULL, MS_BIND | MS_REC, NULL);
    close(folder);
}

static bool enter_copies(const char *folder) {
    static Copying copying = {.parent = {"/"}};
    static const char x_sockets[] =
        "/tmp/.X11-unix"; /* a socket does not work through an overlay */
    Path here;
    if (!getcwd(here.text, sizeof here.text) || !become_mounter(&copying)) {
        return false;
    }
    list_mounts(&copying);
    if (mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 ||
        mount(folder, folder, NULL, MS_BIND, NULL) != 0 || !set_read_only("/", true) ||
        !set_read_only(folder, false) ||
        mount("tmpfs", path_join(folder, OWN_FOLDER).text, "tmpfs", 0, MOST_WRITTEN) != 0) {
        return false;
    }
    int sockets = open(x_sockets, O_PATH | O_CLOEXEC);
    copying.folder = open(folder, O_PATH | O_CLOEXEC);
    system_list("/", cover, &copying);
    if (strncmp(folder, "/dev/shm/", strlen("/dev/shm/")) != 0) {
        mount("tmpfs", "/dev/shm", "tmpfs", 0, MOST_WRITTEN);
    }
    bring_back(sockets, x_sockets);
    bring_back(copying.folder, folder);
    return chdir(here.text) == 0;
}

/* Landlock does not cover a file's mode, owner, dates and attributes, nor at first its length. */
static bool refuse_other_changes(void) {
    static const unsigned calls[] = {
        SYS_fchmod,    SYS_fchmodat,    FCHMODAT2,        SYS_fchown,       SYS_fchownat,
        SYS_utimensat, SYS_truncate,    SYS_setxattr,     SYS_lsetxattr,    SYS_fsetxattr,
        SETXATTRAT,    SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, REMOVEXATTRAT,
#ifdef SYS_chmod
        SYS_chmod,     SYS_chown,       SYS_lchown,       SYS_utimes,       SYS_futimesat,
#endif
#ifdef SYS_utime
        SYS_utime,
#endif
    };
    struct sock_filter rules[COUNT(calls) + 3] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr))};
    for (int i = 0; i < COUNT(calls); i++) {
        rules[1 + i] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, calls[i],
                                                    (uint8_t)(COUNT(calls) - i), 0);
    }
    rules[COUNT(calls) + 1] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    rules[COUNT(calls) + 2] =
        (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM);
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(rules), rules}) ==
           0;
}

static void allow(int rules, const char *path, uint64_t writes) {
    struct {
        uint64_t allowed;
        int32_t file;
    } rule = {writes, open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC)};
    syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0);
    close(rule.file);
}

/* /dev/shm holds files like any others. */
static void allow_device(void *rules, const char *name) {
    if (*name != '.' && strcmp(name, "shm") != 0) {
        allow(*(int *)rules, path_join("/dev/", name).text, WRITE);
    }
}

static bool enter_read_only(const char *folder) {
    long version = syscall(CREATE_RULESET, NULL, 0L, ASK_VERSION);
    uint64_t writes =
        WRITE | REMOVE_AND_MAKE | (version >= 2 ? MOVE : 0) | (version >= 3 ? TRUNCATE : 0);
    int rules = (int)syscall(CREATE_RULESET, &writes, sizeof writes, 0);
    allow(rules, folder, writes);
    allow(rules, "/proc", WRITE);
    system_list("/dev", allow_device, &rules);
    bool entered = syscall(RESTRICT_SELF, rules, 0) == 0 && refuse_other_changes();
    close(rules);
    return entered;
}

bool sandbox_enter(Sandbox sandbox, const char *folder) {
    /* This also keeps a set-group-ID game from ignoring LD_PRELOAD. */
    prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    mkdir(path_join(folder, OWN_FOLDER).text, 0700);
    return sandbox == SANDBOX_COPIES ? enter_copies(folder) : enter_read_only(folder);
}

/* An attempt cannot be undone, so each is made by a process of its own. */
Sandbox sandbox_choose(const char *folder) {
    for (Sandbox sandbox = SANDBOX_COPIES; sandbox <= SANDBOX_READ_ONLY; sandbox++) {
        int status = 1;
        pid_t process = fork();
        if (process == 0) {
            _exit(!sandbox_enter(sandbox, folder));
        }
        if (process > 0 && waitpid(process, &status, 0) == process && status == 0) {
            return sandbox;
        }
    }
    return SANDBOX_NONE;
}
