/* One function for each parser. It parses the bytes, uses the result, and aborts if a promise is
 * broken. It returns whether they were accepted. */
#pragma once

#include "base/util.h"

bool fuzz_level(const uint8_t *bytes, size_t size);
bool fuzz_script(const uint8_t *bytes, size_t size);
bool fuzz_tuning(const uint8_t *bytes, size_t size);
bool fuzz_capture(const uint8_t *bytes, size_t size);
bool fuzz_save(const uint8_t *bytes, size_t size);
