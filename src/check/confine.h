#pragma once

/* Has the kernel refuse this process, and all that it starts, any write outside `folder`, /dev and
 * /proc. It backs up the preloaded library's copies, and does nothing without Landlock. */
void confine_writes(const char *folder);
