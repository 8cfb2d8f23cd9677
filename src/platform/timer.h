/* The real clock, and a sleep that is as fine as the system allows. */
#pragma once

#include <stdint.h>

typedef struct Timer {
    uint64_t start, frequency;
} Timer;

Timer timer_start(void);
int64_t timer_now(const Timer *timer);
void timer_sleep_until(const Timer *timer, int64_t wake_ns);
