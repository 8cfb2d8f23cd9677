/* Opens a text file for one of the parsers in formats/, and converts it if it is UTF-16. */
#pragma once

#include "formats/reader.h"

bool read_file(const char *path, ParseFunction parse, void *result, Problem *problem);
