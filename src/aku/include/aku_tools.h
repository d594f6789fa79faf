/* Tuff's C API for profiling, replaying and testing a game. See aku.h for contexts and failures.
 * A build without TUFF_WITH_TOOLS lacks these functions. */
#ifndef TUFF_AKU_TOOLS_H
#define TUFF_AKU_TOOLS_H

#include "aku.h"

/* NOLINTBEGIN(modernize-*): this is C. */
#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* Paths are on the disk, and start from the process's working directory. */

/* Encodes a frame as glReadPixels gives it, in RGBA rows from the bottom up, as an opaque PNG, and
 * sets `size` to the number of bytes. They are valid until the next call of this function. */
const void* AKUEncodeScreenshot(const void* pixels, int width, int height, size_t* size);

/* Shows or hides the profiler's overlay. */
AKUStatus AKUSetProfilerVisible(bool visible);
/* Whether the overlay shows. */
bool AKUIsProfilerVisible(void);
/* Writes a trace of each frame from now on, in the Trace Event format. */
AKUStatus AKUStartTrace(const char* path);

/* Call one of these two after AKUOpenGame, and before AKUStartGame or any script of the game. */

/* Writes the input, the steps and all else that drives the game to a file. */
AKUStatus AKUStartRecording(const char* path);
/* Drives the game from such a file, in place of the host's input and clock, on a copy of the files.
 * The first frame that differs from the recording is logged and counted as an error. */
AKUStatus AKUStartReplay(const char* path);
/* Ask before each frame: false once a replay has played its last. */
bool AKUHasFrameToPlay(void);

/* A test takes a context of its own: AKUPrepareForTest, the game's scripts, a script that declares
 * cases with MOAITest.case, AKUStartTestCase, and then frames. It fails if there is a Lua error. */

/* Makes the clock virtual, and fixes the date and the random seeds. What the game writes outside
 * its per-user folder and the temporary one then goes to a copy. */
AKUStatus AKUPrepareForTest(void);
/* The name of a declared case, counted from 0; NULL if there is none. Valid until a script runs. */
const char* AKUGetTestCaseName(int index);
/* The case's reference pictures are in `folder`. With `update` it replaces those that differ. */
AKUStatus AKUStartTestCase(int index, const char* folder, bool update);
/* Call it after each frame has been rendered. False once the case has ended. */
bool AKUResumeTestCase(void);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
