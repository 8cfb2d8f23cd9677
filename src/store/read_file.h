/* Opens a text file for one of the parsers in formats/. */
#pragma once

#include "formats/reader.h"

bool read_file(const char *path, ParseFunction parse, void *result, Problem *problem);
