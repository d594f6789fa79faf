/* Aku: the C interface through which a program hosts Tuff.
 *
 * A context is one running game. Each thread has a current context, on which the calls act.
 * Contexts share nothing, so several can run side by side on separate threads.
 *
 * A call that fails changes nothing, returns a status other than AKU_OK (or 0 or NULL in place of
 * its value) and leaves a message for AKUGetLastError. Strings are UTF-8, and are copied. */
#ifndef TUFF_AKU_H
#define TUFF_AKU_H

/* NOLINTBEGIN(modernize-*): this header is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

struct lua_State;

typedef enum AKUStatus {
  AKU_OK = 0,
  AKU_NO_CONTEXT,   /* The thread has no current context. */
  AKU_BAD_ARGUMENT, /* A null pointer, an unknown id or a value out of range. */
  AKU_BUSY,         /* Not possible from a callback, or while another thread has the context. */
  AKU_UNREADABLE,   /* A script, folder or archive is missing or cannot be read. */
  AKU_SCRIPT_ERROR, /* The script did not compile, or raised an error. It has been logged. */
  AKU_FAILED        /* Anything else, such as a lack of memory or of OpenGL. */
} AKUStatus;

/* Why this thread's last failed call failed, or "". Valid until the thread's next call. */
const char* AKUGetLastError(void);
/* The engine's version, as "MAJOR.MINOR.PATCH". */
const char* AKUGetVersion(void);

/* Contexts */

/* 0 stands for no context. Ids are never used twice. */
typedef unsigned int AKUContextID;

/* Makes a context with every class registered, and makes it current. */
AKUContextID AKUCreateContext(void);
/* Fires MOAISim.EVENT_FINALIZE and frees all that the context holds. If it has drawn, its OpenGL
 * context must be current or reported lost; if that is to live on, call AKUReleaseGfxContext first.
 */
AKUStatus AKUDeleteContext(AKUContextID context);
/* Makes a context current on this thread, or none with 0. It can be current on one thread only. */
AKUStatus AKUSetContext(AKUContextID context);
/* This thread's current context, or 0. */
AKUContextID AKUGetContext(void);
/* Stores a pointer of the host's with the context, for its callbacks to find. */
AKUStatus AKUSetUserdata(void* userdata);
/* The pointer given to AKUSetUserdata, or NULL. */
void* AKUGetUserdata(void);

/* Errors and the log */

typedef enum AKULogLevel { AKU_LOG_ERROR = 1, AKU_LOG_WARNING, AKU_LOG_STATUS } AKULogLevel;
/* `text` has `length` bytes, its line end included, and a zero after them. */
typedef void (*AKULogFunc)(AKULogLevel level, const char* text, size_t length);

/* Receives warnings, tracebacks and MOAILogMgr.log. NULL sends them to standard error again. */
AKUStatus AKUSetFunc_Log(AKULogFunc func);
/* `report` is the message and the traceback, as they were logged. */
typedef void (*AKUErrorFunc)(const char* report);
/* Called for each Lua error, after it has been logged. NULL removes the callback. */
AKUStatus AKUSetFunc_ErrorTraceback(AKUErrorFunc func);
/* Whether the engine's warnings are Lua errors. */
AKUStatus AKUSetStrict(bool strict);
/* How many Lua errors the context has reported, in scripts, coroutines and callbacks. */
int AKUGetErrorCount(void);
/* Whether Lua errors go to errors.log in the game's per-user folder, and to a screen that AKURender
 * draws in the game's place until the player continues or quits. It is off at first. */
AKUStatus AKUUseErrorScreen(bool use);
/* Whether that screen is up or may be about to be: the time to show the cursor, and to open a
 * window if there is none. */
bool AKUHasErrorToShow(void);

/* Scripts and files */

/* The context's main Lua 5.1 thread. Use it only while the context is current. */
struct lua_State* AKUGetLuaState(void);
/* Sets the global table `arg`, with argv[0] at index 0. */
AKUStatus AKUSetArgv(int argc, const char* const* argv);
/* Sets the directory from which the context resolves relative paths. It starts as the process's. */
AKUStatus AKUSetWorkingDirectory(const char* path);
/* Whether the process's working directory follows the context's, as native Lua modules and
 * os.execute expect. Only for a host with one context. */
AKUStatus AKUShareWorkingDirectory(bool share);
/* Shows a zip's contents as a read-only folder at `path`. A NULL `archive` unmounts it. */
AKUStatus AKUMountVirtualDirectory(const char* path, const char* archive);

/* Runs a Lua file. */
AKUStatus AKURunScript(const char* path);
/* Runs Lua source. */
AKUStatus AKURunString(const char* code);
/* Runs `size` bytes of Lua. Messages call them `name`. */
AKUStatus AKURunBuffer(const void* data, size_t size, const char* name);

/* Games: a folder or a zip, with an optional tuff.json */

/* Makes a game the working directory, reads its tuff.json and the player's options, and sets
 * MOAIEnvironment.documentDirectory. It runs nothing. */
AKUStatus AKUOpenGame(const char* path);
/* As AKUOpenGame, for the game that a script belongs to, but the working directory stays. That is
 * the game in the script's folder, or else in the working directory, or else the script itself. */
AKUStatus AKUOpenGameOfScript(const char* path);
/* The Lua that the tuff.json of a game, or of a script's game, asks for: "luajit", "5.1" or NULL.
 * The game need not be open. */
const char* AKUFindLuaOfGame(const char* path, bool isScript);
/* Overrides the player's options until the next AKUOpenGame. The text is as in tuff.json, such as
 * "{ \"window\": { \"fullscreen\": true } }". */
AKUStatus AKUOverrideOptions(const char* options);
/* Calls AKULoadGameCode, and opens the window if tuff.json gives it a size. AKU_BUSY if the game
 * allows one instance and has it. The next thing to do is to run the boot script. */
AKUStatus AKUStartGame(void);
/* The boot script's path, which is main.lua by default. Valid until the next AKUOpenGame. */
const char* AKUGetBootScript(void);
/* The icon that tuff.json names, as `side` rows of `side` RGBA pixels, where `side` is 1 to 1024.
 * NULL if there is none, or it cannot be read, which is logged. Valid until the next call. */
const unsigned char* AKUGetGameIcon(int side);
/* If the game allows one instance: a text that is the same in all of this user's starts of it, by
 * which a host can find the first. Otherwise NULL. Valid until the next AKUOpenGame. */
const char* AKUGetInstanceName(void);
/* Checks the syntax of the open game's scripts, and writes it as a zip at an absolute path. */
AKUStatus AKUPackGame(const char* zipPath);
/* Makes a web site of the game in a new folder, and a zip of that site. `player` is the folder of
 * the web player, and `page` is a page to use in place of the player's, or NULL. */
AKUStatus AKUPackGameForWeb(const char* player, const char* page, const char* folder,
                            const char* zipPath);
/* Makes a standalone game in a new folder and, unless `zipPath` is NULL, a zip of that folder.
 * `player` is the folder of the player for Windows or Linux, `lua` is "5.1" or "luajit", and `name`
 * is that of the file which starts the game. */
AKUStatus AKUPackGameForDesktop(const char* player, const char* lua, const char* name,
                                const char* folder, const char* zipPath);
/* The title of the game in the working directory, as a name that every system allows for a file.
 * Valid until the next call. */
const char* AKUFindReleaseName(void);
/* Lines for the developer on what the last pack left out. Valid until the next. */
const char* AKUGetPackReport(void);
/* Fails unless a standalone folder for the open game may be made at this path: it must be missing,
 * empty or an earlier standalone folder, and must not contain the game. */
AKUStatus AKUCheckStandalonePlace(const char* folder);
/* Moves the files of `draft`, which the host has filled with a pack and a player, into a standalone
 * folder on the same disk. It fails rather than replace a file that the user has added or edited.
 */
AKUStatus AKUInstallStandalone(const char* draft, const char* folder);

typedef enum AKUWindowSetting {
  AKU_WINDOW_FULLSCREEN,
  AKU_WINDOW_MONITOR, /* From 1. */
  AKU_WINDOW_RESIZABLE,
  AKU_WINDOW_HIGH_DPI, /* Whether the window's size grows with the monitor's density. */
  AKU_WINDOW_VSYNC,
  AKU_WINDOW_CURSOR_CAPTURED /* The cursor is hidden, and the pointer moves without limit. */
} AKUWindowSetting;

/* How the game and its player want the window; 0 or 1 for a switch. */
int AKUGetWindowSetting(AKUWindowSetting setting);

/* Extensions. In a build without plug-ins, or without the tools, these return AKU_FAILED. */

/* Loads a shared library that has a TUFF_PLUGIN, and registers its classes in this context. The
 * executable must export the engine's symbols. The library stays loaded until the process ends, and
 * if its TUFF_PLUGIN fails, what it had registered stays too. In a context that is being developed,
 * a failure is as that of AKULoadGameCode, and a new build of the library restarts the game. */
AKUStatus AKULoadPlugin(const char* path);
/* Loads the plug-ins and native Lua modules that the tuff.json in a folder names; with NULL, those
 * of the open game. It does so once. A failure is logged as a script's, and gives AKU_SCRIPT_ERROR.
 */
AKUStatus AKULoadGameCode(const char* folder);
/* Tell AKULoadGameCode that the executable has the code of that name, so that it needs no file.
 * These two work in every build. */
AKUStatus AKULinkPlugin(const char* name, void (*start)(void));
AKUStatus AKULinkLuaModule(const char* name, int (*open)(struct lua_State*));
/* Writes a LuaLS definition file for each of the context's classes into a folder, which is made if
 * need be. A function that has no documentation is a warning. */
AKUStatus AKUWriteStubs(const char* folder);
/* The same for pages of reference in Markdown. */
AKUStatus AKUWriteReference(const char* folder);

/* The loop */

/* Runs a frame up to its drawing. With the real clock it takes the steps that are due, which may be
 * none; with the virtual clock, one batch of MOAISim's step size. */
AKUStatus AKUUpdate(void);
/* As AKUUpdate with the real clock, but paced as if `seconds` had passed since the last frame. It
 * is for a host that knows when its frames are shown. A virtual clock advances by as much. */
AKUStatus AKUUpdateWithInterval(double seconds);
/* Runs a frame of one batch of steps of `seconds`. The clock becomes virtual. As in every run, the
 * first frame is a single step of length 0. */
AKUStatus AKUUpdateWithStep(double seconds);
/* From now on the device's clock moves only by a step in each update, so runs are repeatable. Call
 * it before any script. */
AKUStatus AKUUseVirtualClock(void);
/* MOAISim's step size in seconds. */
double AKUGetSimStep(void);
/* Stops or resumes stepping, as MOAISim.pauseTimer does. */
AKUStatus AKUPause(bool pause);
/* Fires MOAISim.EVENT_FOCUS. */
AKUStatus AKUSetFocus(bool focused);
/* Fires MOAISim.EVENT_FILE_DROP for a file or folder that the player has dropped on the window. The
 * path is absolute, with forward slashes. */
AKUStatus AKUDropFile(const char* path);
/* Tells the game that the player wants to quit. False if its EVENT_QUIT_REQUEST listener refuses.
 */
bool AKURequestQuit(void);
/* Whether the game has called MOAISim.exit. If so its status goes to `status`, which may be NULL.
 */
bool AKUIsExitRequested(int* status);
/* Whether a text field has the focus, which is the time to show a phone's keyboard. If so, `rect`
 * gets the field's x, y, width and height in pixels from the window's top left. It may be NULL. */
bool AKUIsTextInputWanted(int rect[4]);
/* Fires MOAISim.EVENT_FINALIZE ahead of AKUDeleteContext, so that AKUGetErrorCount can still tell
 * whether its listener failed. It fires only once. */
AKUStatus AKUFinalizeSim(void);

/* Drawing */

typedef void (*AKUGlFunction)(void);
/* Finds an OpenGL function by name, as glfwGetProcAddress and eglGetProcAddress do. */
typedef AKUGlFunction (*AKUGlLoader)(const char* name);

/* Adopts the thread's current OpenGL context, which must be at least 3.3 core or ES 3.0. Without
 * one a context still simulates. Call it again after either of the next two. */
AKUStatus AKUDetectGfxContext(AKUGlLoader loader);
/* Tells the engine that its OpenGL context is gone. Textures, buffers and shaders are made again in
 * the next one. */
AKUStatus AKULoseGfxContext(void);
/* The same for an OpenGL context that is still current: frees what the engine made in it. */
AKUStatus AKUReleaseGfxContext(void);
/* Draws a frame into the bound draw framebuffer, which needs a depth buffer for games that use one.
 * Afterwards that framebuffer is bound for drawing and reading; no program, vertex array, array
 * buffer, 2D texture or uniform buffer of the engine's is bound, and unit 0 is active; blending,
 * culling and the depth, stencil and scissor tests are off; all colour and depth writes are on.
 * Other settings may have changed. */
AKUStatus AKURender(void);
/* The framebuffer's size in pixels. A change fires MOAIGfxDevice.EVENT_RESIZE. */
AKUStatus AKUSetViewSize(int width, int height);
/* Sets MOAIEnvironment.horizontalResolution and verticalResolution. */
AKUStatus AKUSetScreenSize(int width, int height);
/* Sets MOAIEnvironment.screenDpi. */
AKUStatus AKUSetScreenDpi(int dpi);

/* Sound. By default the engine opens the sound card itself. */

/* Makes the host the sound output, at 8000 to 192000 frames a second. The engine then uses no sound
 * card and no thread for sound, and sounds advance only as AKURenderSound takes their samples. */
AKUStatus AKUUseHostSound(int sampleRate);
/* Mixes the next `frameCount` frames into `samples`, as pairs of left and right. Full scale is -1
 * to 1, and a loud mix is not clipped. It needs AKUUseHostSound. */
AKUStatus AKURenderSound(float* samples, size_t frameCount);

/* Input. The host picks ids from 0 to 255 for its devices, and for the sensors of each. Scripts see
 * a device as MOAIInputMgr.NAME and a sensor as a field of it, so declare them before any script.
 * Declaring an id again replaces what had it. */

/* Sets MOAIInputMgr.configuration, which names the host. */
AKUStatus AKUSetInputConfigurationName(const char* name);
/* Declares a device with no sensors. */
AKUStatus AKUSetInputDevice(int device, const char* name);
/* Sets what MOAIInputDevice.getExtendedName returns, such as a controller's model. */
AKUStatus AKUSetInputDeviceExtendedName(int device, const char* name);
/* The events of an inactive device are dropped. A new device is active. */
AKUStatus AKUSetInputDeviceActive(int device, bool active);

/* Declares a MOAIButtonSensor. */
AKUStatus AKUSetInputDeviceButton(int device, int sensor, const char* name);
/* Declares a MOAICompassSensor. */
AKUStatus AKUSetInputDeviceCompass(int device, int sensor, const char* name);
/* Declares a MOAICustomSensor, for hardware that none of the others describes. */
AKUStatus AKUSetInputDeviceCustom(int device, int sensor, const char* name);
/* Declares a MOAIJoystickSensor. */
AKUStatus AKUSetInputDeviceJoystick(int device, int sensor, const char* name);
/* Declares a MOAIKeyboardSensor. */
AKUStatus AKUSetInputDeviceKeyboard(int device, int sensor, const char* name);
/* Declares a MOAIMotionSensor. */
AKUStatus AKUSetInputDeviceLevel(int device, int sensor, const char* name);
/* Declares a MOAILocationSensor. */
AKUStatus AKUSetInputDeviceLocation(int device, int sensor, const char* name);
/* Declares a MOAIPointerSensor. */
AKUStatus AKUSetInputDevicePointer(int device, int sensor, const char* name);
/* Declares a MOAITouchSensor. */
AKUStatus AKUSetInputDeviceTouch(int device, int sensor, const char* name);
/* Declares a MOAIWheelSensor. */
AKUStatus AKUSetInputDeviceWheel(int device, int sensor, const char* name);

/* Events wait in one queue until the next step. The sensor must be of the event's kind. */

/* The key codes that are not ASCII. Any other key is AKU_KEY_HID_BASE + its USB HID usage. */
enum { AKU_KEY_SHIFT = 256, AKU_KEY_CONTROL = 257, AKU_KEY_ALT = 258, AKU_KEY_HID_BASE = 256 };

/* A press or a release. */
AKUStatus AKUEnqueueButtonEvent(int device, int sensor, bool down);
/* A typed character, as a Unicode code point, for a keyboard sensor. */
AKUStatus AKUEnqueueCharacterEvent(int device, int sensor, int unicode);
/* A heading in degrees. */
AKUStatus AKUEnqueueCompassEvent(int device, int sensor, float heading);
/* A reading of up to 64 numbers, and a text of up to 64 KiB, which may be NULL. */
AKUStatus AKUEnqueueCustomEvent(int device, int sensor, const double* numbers, size_t count,
                                const char* text);
/* A stick's position, each axis from -1 to 1. */
AKUStatus AKUEnqueueJoystickEvent(int device, int sensor, float x, float y);
/* A press or a release of a key from 0 to 511. */
AKUStatus AKUEnqueueKeyboardEvent(int device, int sensor, int code, bool down);
/* The same with the key's position: the code that the US layout gives to the key in that place. */
AKUStatus AKUEnqueueKeyboardEventAt(int device, int sensor, int code, bool down, int position);
/* Returns the UTF-8 character that the player's layout has on a key, or NULL if it has none. */
typedef const char* (*AKUKeyLabelFunc)(int key, bool isPosition);
/* MOAIInputMgr.getLabel. Without it, keys are labelled as on the US layout. */
AKUStatus AKUSetFunc_KeyLabel(AKUKeyLabelFunc func);
/* An accelerometer's reading. */
AKUStatus AKUEnqueueLevelEvent(int device, int sensor, float x, float y, float z);
/* A position on Earth, in degrees, metres and metres a second. */
AKUStatus AKUEnqueueLocationEvent(int device, int sensor, double longitude, double latitude,
                                  double altitude, float horizontalAccuracy, float verticalAccuracy,
                                  float speed);
/* A position in the framebuffer's pixels, from its top left. */
AKUStatus AKUEnqueuePointerEvent(int device, int sensor, int x, int y);
/* `finger` is any number that tells it from the others. `down` for one that is down is a move. */
AKUStatus AKUEnqueueTouchEvent(int device, int sensor, int64_t finger, bool down, float x, float y);
/* Forgets all fingers. */
AKUStatus AKUEnqueueTouchEventCancel(int device, int sensor);
/* A turn of the wheel in notches, positive away from the user. */
AKUStatus AKUEnqueueWheelEvent(int device, int sensor, float delta);

/* Gamepads need no declaring. Each has a slot from 0 to 15, and the controls of an Xbox pad. */

typedef enum AKUGamepadControl {
  AKU_PAD_A,
  AKU_PAD_B,
  AKU_PAD_X,
  AKU_PAD_Y,
  AKU_PAD_LEFT_BUMPER,
  AKU_PAD_RIGHT_BUMPER,
  AKU_PAD_BACK,
  AKU_PAD_START,
  AKU_PAD_GUIDE,
  AKU_PAD_LEFT_THUMB,
  AKU_PAD_RIGHT_THUMB,
  AKU_PAD_UP,
  AKU_PAD_RIGHT,
  AKU_PAD_DOWN,
  AKU_PAD_LEFT,
  AKU_PAD_LEFT_TRIGGER,
  AKU_PAD_RIGHT_TRIGGER,
  AKU_PAD_LEFT_STICK,
  AKU_PAD_RIGHT_STICK
} AKUGamepadControl;

/* The open game's gamecontrollerdb.txt and then its player's, in SDL's format; "" if there is none.
 * Valid until the next call. */
const char* AKUGetGamepadMappings(void);
/* A gamepad has been plugged in. */
AKUStatus AKUEnqueueGamepadAdded(int slot, const char* name);
/* It has gone, which releases its controls. */
AKUStatus AKUEnqueueGamepadRemoved(int slot);
/* A button or a trigger takes x from 0 to 1. A stick takes x and y from -1 to 1, with y up. */
AKUStatus AKUEnqueueGamepadEvent(int slot, AKUGamepadControl control, float x, float y);

/* Events, shared with scripts through MOAIEventMgr. A payload is one JSON value, which scripts get
 * as a Lua value. NULL and "null" stand for nil. */

/* The texts last until it returns. It must return normally, with no longjmp and no exception. */
typedef void (*AKUEventFunc)(const char* name, const char* payload, void* userdata);

/* Queues an event for the next step. */
AKUStatus AKUPostEvent(const char* name, const char* payload);
/* Delivers an event before it returns. */
AKUStatus AKUSendEvent(const char* name, const char* payload);
/* Calls `func` for each event of that name, whoever posts it. Returns an id, or 0 on failure. */
int AKUAddEventListener(const char* name, AKUEventFunc func, void* userdata);
/* May be called from a listener. */
AKUStatus AKURemoveEventListener(int id);

/* Requests from scripts. Each callback runs inside the call that ran the script, and NULL removes
 * it. A callback must return normally, with no longjmp and no exception. */

typedef void (*AKUOpenWindowFunc)(const char* title, int width, int height);
typedef void (*AKURequestFunc)(void);
typedef void (*AKUExitFunc)(int status);
/* Returns the name of a monitor, counted from 1, and sets its mode; NULL if there is none. */
typedef const char* (*AKUMonitorFunc)(int number, int* width, int* height, int* refreshRate);
/* Texts are UTF-8, and are copied at once. NULL is an empty clipboard. */
typedef const char* (*AKUGetClipboardFunc)(void);
typedef void (*AKUSetClipboardFunc)(const char* text);
/* `pixels` are rows of RGBA from the top, not premultiplied, or NULL for the system's cursor. They
 * last until it returns. A side is at most 128. */
typedef void (*AKUCursorFunc)(const unsigned char* pixels, int width, int height, int hotX,
                              int hotY);
/* The URL is http, https or mailto, in ASCII, with no space or double quote. Returns whether a
 * program has taken it. */
typedef bool (*AKUOpenUrlFunc)(const char* url);

/* MOAISim.openWindow: the time to make an OpenGL context and call AKUDetectGfxContext. */
AKUStatus AKUSetFunc_OpenWindow(AKUOpenWindowFunc func);
/* MOAISim.enterFullscreenMode and setFullscreen. AKUGetWindowSetting gives the monitor. */
AKUStatus AKUSetFunc_EnterFullscreenMode(AKURequestFunc func);
/* MOAISim.exitFullscreenMode. */
AKUStatus AKUSetFunc_ExitFullscreenMode(AKURequestFunc func);
/* MOAISim.showCursor. */
AKUStatus AKUSetFunc_ShowCursor(AKURequestFunc func);
/* MOAISim.hideCursor. */
AKUStatus AKUSetFunc_HideCursor(AKURequestFunc func);
/* MOAISim.setCursor. */
AKUStatus AKUSetFunc_Cursor(AKUCursorFunc func);
/* MOAISim.setVsync and setCursorCaptured. AKUGetWindowSetting gives the new values. */
AKUStatus AKUSetFunc_WindowSettings(AKURequestFunc func);
/* MOAISim.openURL. */
AKUStatus AKUSetFunc_OpenUrl(AKUOpenUrlFunc func);
/* MOAISim.getMonitors. */
AKUStatus AKUSetFunc_Monitor(AKUMonitorFunc func);
/* MOAISim.getClipboard and setClipboard. Without them the game has a clipboard of its own. */
AKUStatus AKUSetFunc_Clipboard(AKUGetClipboardFunc get, AKUSetClipboardFunc set);
/* os.exit and MOAISim.crash. When it returns, C's streams are flushed and the process ends without
 * running atexit handlers. A host that must outlive its scripts replaces those two functions. */
AKUStatus AKUSetFunc_Exit(AKUExitFunc func);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
