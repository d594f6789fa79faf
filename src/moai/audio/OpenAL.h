#pragma once

// OpenAL Soft exports its extensions, so they need no looking up.
#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>
