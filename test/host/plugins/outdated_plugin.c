/* What TUFF_PLUGIN leaves in a plug-in that was built for another version. */
#include <stdlib.h>

const char* TuffGetPluginVersion(void) { return "0.0.1"; }
void TuffStartPlugin(void) { abort(); }
