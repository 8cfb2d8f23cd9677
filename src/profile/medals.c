#include "profile/medals.h"

#include "base/util.h"

const char *const medal_names[MEDAL_COUNT] = {"no medal", "bronze", "silver", "gold"};

int64_t medal_time_ns(int64_t par_ns, Medal medal) {
    static const int percent[MEDAL_COUNT] = {0, 250, 160, 115};
    const int64_t half_second_ns = MILLISECONDS(500);
    return (par_ns * percent[medal] / 100 + half_second_ns - 1) / half_second_ns * half_second_ns;
}

Medal medal_for(int64_t par_ns, int64_t time_ns) {
    int medal = time_ns > 0 ? MEDAL_GOLD : NO_MEDAL;
    while (medal > NO_MEDAL && time_ns > medal_time_ns(par_ns, (Medal)medal)) {
        medal--;
    }
    return (Medal)medal;
}
