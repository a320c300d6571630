/* qtcards.exe: runs `-m qtcards_frozen ARGS` in the Python that lies at PYTHON_DLL, relative to itself. */
#include <windows.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#define LONGEST_PATH 32768

typedef int (*PyMain)(int, wchar_t **);

static int fail(const wchar_t *library)
{
    static wchar_t message[LONGEST_PATH + 100];
    swprintf(message, ARRAYSIZE(message), L"qtcards cannot load %ls (error %lu). Please install it again.",
             library, GetLastError());
#ifdef WINDOWED
    MessageBoxW(NULL, message, L"qtcards", MB_ICONERROR);
#else
    fwprintf(stderr, L"%ls\n", message);
#endif
    return 2;
}

int wmain(int count, wchar_t **given)
{
    static wchar_t relative[LONGEST_PATH + MAX_PATH], library[LONGEST_PATH];
    if (!GetModuleFileNameW(NULL, relative, LONGEST_PATH))
        return fail(L"" PYTHON_DLL);
    wcscpy(wcsrchr(relative, L'\\') + 1, L"" PYTHON_DLL);
    GetFullPathNameW(relative, LONGEST_PATH, library, NULL);

    HMODULE python =
        LoadLibraryExW(library, NULL, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    PyMain run = python ? (PyMain)(void *)GetProcAddress(python, "Py_Main") : NULL;
    wchar_t **arguments = calloc(count + 3, sizeof *arguments);
    if (!run || !arguments)
        return fail(library);

    arguments[0] = given[0];
    arguments[1] = L"-m";
    arguments[2] = L"qtcards_frozen";
    for (int i = 1; i < count; i++)
        arguments[i + 2] = given[i];
    return run(count + 2, arguments);
}
