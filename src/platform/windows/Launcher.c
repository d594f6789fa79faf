/* Each of Tuff's executables for Windows is only this. It loads a Lua and the engine from folders
 * below its own. A plug-in then finds both by their names, whatever the executable is called. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum { kLongestPath = 32768 };

/* On a laptop with two graphics chips, these ask for the faster. */
__declspec(dllexport) const DWORD NvOptimusEnablement = 1;
__declspec(dllexport) const DWORD AmdPowerXpressRequestHighPerformance = 1;

static const wchar_t* FindPath(const wchar_t* relative) {
  static wchar_t path[kLongestPath + MAX_PATH];
  GetModuleFileNameW(NULL, path, kLongestPath);
  wcscpy(wcsrchr(path, L'\\') + 1, relative);
  return path;
}

static HMODULE Load(const wchar_t* relative) {
  HMODULE library = LoadLibraryExW(FindPath(relative), NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  if (library) return library;
  /* This happens when the executable is started from inside its zip. */
  char message[2 * MAX_PATH];
  snprintf(message, sizeof message,
           "Cannot load %ls (error %lu). Unpack the whole zip, and keep its files together.",
           relative, GetLastError());
  if (IS_GAME) MessageBoxA(NULL, message, NULL, MB_ICONERROR);
  fprintf(stderr, "%s\n", message);
  exit(EXIT_FAILURE);
}

int main(void) {
  AddDllDirectory(FindPath(L"" ENGINE_FOLDER));
  Load(L"" LUA_FOLDER "\\lua51.dll");
  typedef int (*Main)(const char* runtime, bool isGame);
  const FARPROC start = GetProcAddress(Load(L"" ENGINE_FOLDER "\\tuff.dll"), "TuffMain");
  return ((Main)(void (*)(void))start)(ENGINE_FOLDER, IS_GAME);
}
