#pragma once

// TUFF_API marks what the engine offers to plug-ins; its other symbols are hidden. TUFF_EXPORT
// marks what a plug-in offers to the engine. TUFF_LINKS_ENGINE is defined in code that is linked
// with the engine's libraries, and not in a plug-in.
#ifdef _WIN32
#define TUFF_EXPORT __declspec(dllexport)
#else
#define TUFF_EXPORT __attribute__((visibility("default")))
#endif

#if defined(__EMSCRIPTEN__)
#define TUFF_API
#elif defined(_WIN32) && !defined(TUFF_LINKS_ENGINE)
#define TUFF_API __declspec(dllimport)
#else
#define TUFF_API TUFF_EXPORT
#endif
