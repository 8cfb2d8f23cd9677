#include "check/confine.h"

#include "base/util.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

/* From the kernel's interface, as the headers that we are built with may be older than it is. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, PATH_BENEATH = 1 };
enum { WRITE = 1 << 1, REMOVE_AND_MAKE = 0x1ff << 4, MOVE = 1 << 13, TRUNCATE = 1 << 14 };

typedef struct Rule {
    uint64_t allowed;
    int32_t folder;
} Rule;

void confine_writes(const char *folder) {
    /* Version 1 would refuse every move from one folder to another. */
    long version = syscall(CREATE_RULESET, NULL, 0L, ASK_VERSION);
    uint64_t writes = WRITE | REMOVE_AND_MAKE | MOVE | (version >= 3 ? TRUNCATE : 0);
    int rules = version >= 2 ? (int)syscall(CREATE_RULESET, &writes, sizeof writes, 0) : -1;
    if (rules < 0) {
        return;
    }
    const char *const allowed[] = {folder, "/dev", "/proc"};
    for (int i = 0; i < COUNT(allowed); i++) {
        Rule rule = {writes, open(allowed[i], O_RDONLY | O_CLOEXEC)};
        syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0);
        close(rule.folder);
    }
    prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    syscall(RESTRICT_SELF, rules, 0);
    close(rules);
}
