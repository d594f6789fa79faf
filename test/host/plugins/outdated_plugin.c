/* What TUFF_PLUGIN left in a plug-in of the first release. */
#include <stdlib.h>

const char* TuffGetPluginVersion(void) { return "0.1.0"; }
void TuffStartPlugin(void) { abort(); }
