/* A windowed program does not inherit its parent's console, so it attaches to it here. */
#include "platform/system.h"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static UINT old_code_page;
static bool has_stderr;

static bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static void restore_code_page(void) {
    SetConsoleOutputCP(old_code_page);
}

void console_open(void) {
    /* A stream that goes to a file or a pipe stays as it is. */
    bool has_stdout = leads_somewhere(STD_OUTPUT_HANDLE);
    has_stderr = leads_somewhere(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_stdout) {
            freopen("CONOUT$", "w", stdout);
        }
        has_stderr = has_stderr || freopen("CONOUT$", "w", stderr);
    }
    /* Our UTF-8 goes out untranslated, and not a byte at a time, which would split its letters. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    old_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}

bool console_is_terminal(void) {
    return _isatty(_fileno(stderr));
}

void console_report_failure(const char *text) {
    if (has_stderr) {
        char line[2048];
        snprintf(line, sizeof line, "evenfall: %s\n", text);
        fflush(stderr);
        _write(_fileno(stderr), line, (unsigned)strlen(line)); /* in one piece */
    } else {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Evenfall", text, NULL);
    }
}
