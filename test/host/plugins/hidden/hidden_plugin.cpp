// Built with hidden symbols, so it has type records of its own.
#include <aku_plugin.h>

#include <cstdlib>

TUFF_PLUGIN { std::abort(); }
