/* Starts the game as a user would, for tests/windows_zip.sh, and exits with the game's status.
 *
 *     launch console COMMAND...    in a new console, whose screen it then prints
 *     launch desktop COMMAND...    with no console and no streams, like a double click
 */
#include <stdbool.h>
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

static void print_screen(HANDLE screen, HANDLE out) {
    CONSOLE_SCREEN_BUFFER_INFO info;
    GetConsoleScreenBufferInfo(screen, &info);
    for (SHORT y = 0; y <= info.dwCursorPosition.Y; y++) {
        wchar_t row[256];
        char text[1024];
        DWORD count = 0;
        ReadConsoleOutputCharacterW(screen, row, (DWORD)min(info.dwSize.X, 256), (COORD){0, y},
                                    &count);
        int size = WideCharToMultiByte(CP_UTF8, 0, row, (int)count, text, 1023, NULL, NULL);
        text[size] = '\n';
        WriteFile(out, text, (DWORD)size + 1, &count, NULL);
    }
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: launch console|desktop COMMAND...\n", stderr);
        return 2;
    }
    bool in_console = strcmp(argv[1], "console") == 0;
    wchar_t *command = wcsstr(GetCommandLineW(), in_console ? L" console " : L" desktop ") + 9;
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    FreeConsole();
    SetStdHandle(STD_INPUT_HANDLE, NULL);
    SetStdHandle(STD_OUTPUT_HANDLE, NULL);
    SetStdHandle(STD_ERROR_HANDLE, NULL);
    if (in_console) {
        AllocConsole();
    }
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION game;
    DWORD status = 99;
    if (CreateProcessW(NULL, command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &game)) {
        WaitForSingleObject(game.hProcess, INFINITE);
        GetExitCodeProcess(game.hProcess, &status);
    }
    if (in_console) {
        print_screen(CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL),
                     out);
    }
    return (int)status;
}
