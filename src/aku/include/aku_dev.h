/* Live development for a host: hot reload, the pause on error, the console and the debugger.
 * Nothing of it runs unless a session is attached to a context. The conventions are aku.h's.
 * A build without TUFF_WITH_TOOLS lacks these functions. */
#ifndef TUFF_AKU_DEV_H
#define TUFF_AKU_DEV_H

/* NOLINTBEGIN(modernize-*): this header is C. */
#include "aku.h"

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* A port, with the consoles and the debugger that are connected to it. It serves one context at a
 * time, and can outlast it, so that they stay connected when the game restarts. */
typedef struct AKUDevSession AKUDevSession;

enum { AKU_DEV_DEFAULT_PORT = 8833 };

/* Listens on 127.0.0.1, for this user's processes. With port 0 the system chooses. */
AKUDevSession* AKUDevOpen(int port);
/* Gives the handle up. The port closes once no context is attached either. NULL is ignored. */
void AKUDevClose(AKUDevSession* session);
/* The port that it listens on. */
int AKUDevGetPort(const AKUDevSession* session);
/* Adds a console on standard input and output. */
AKUStatus AKUDevAddTerminal(AKUDevSession* session);
/* The other end of a console: passes standard input to the game that listens on the port, and its
 * answers to standard output, until both have ended. It needs no context. */
AKUStatus AKUDevRunConsole(int port);

/* Called often while the debugger holds the game inside another call, so that the host can handle
 * its window's events. Returning false lets the game go on, and makes its state AKU_DEV_ENDING. */
typedef bool (*AKUDevIdleFunc)(void);

/* Puts the current context into development, for good. Call it before the first script, and go on
 * with AKUUpdate and AKURender after a script has failed. `idle` may be NULL. */
AKUStatus AKUDevAttach(AKUDevSession* session, AKUDevIdleFunc idle);
/* Makes restarts fast-forward. Call it in each attached context, after AKUOpenGame and any
 * AKUStartReplay, and before AKUStartRecording, AKUStartGame or any script of the game. The session
 * then keeps all input. In a restarted context, each AKUUpdate replays as much of it as fits in a
 * tenth of a second, and AKURender draws the progress. The keys F6 and Escape are taken from the
 * host's keyboard events, for restarting and for skipping the rest. */
AKUStatus AKUDevKeepHistory(void);
/* Whether the next AKUUpdate fast-forwards. A host need not pace that one or count it as a frame.
 */
bool AKUDevIsFastForwarding(void);
/* Returns when a debugger has set its breakpoints, or the game is to end or to restart. */
AKUStatus AKUDevWaitForDebugger(void);

typedef enum AKUDevState {
  AKU_DEV_OFF = 0,
  AKU_DEV_RUNNING,
  AKU_DEV_FAILED,     /* An error is being shown. Open a window for it if there is none. */
  AKU_DEV_RESTARTING, /* Delete the context, attach a new one, and run the scripts again. */
  AKU_DEV_ENDING
} AKUDevState;

/* The current context's state. Ask after each frame. */
AKUDevState AKUDevGetState(void);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
