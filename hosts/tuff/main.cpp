#include <aku.h>

#include <cstdio>

#include "Options.h"

using namespace tuff::host;

int main(int argc, char** argv) {
  const auto parsed = ParseOptions(argc, argv);
  if (const int* status = std::get_if<int>(&parsed)) return *status;
  const auto& options = std::get<Options>(parsed);

  bool hasWindow = false;
  const AKUContextID context = AKUCreateContext();
  AKUSetUserdata(&hasWindow);
  AKUSetFunc_OpenWindow(
      [](const char*, int, int) { *static_cast<bool*>(AKUGetUserdata()) = true; });
  AKUSetStrict(options.strict);
  AKUUseVirtualClock();
  for (const Source& source : options.sources) {
    const char* text = source.text.c_str();
    const AKUStatus status =
        source.kind == Source::Kind::Code ? AKURunString(text) : AKURunScript(text);
    if (status == AKU_SCRIPT_ERROR) break;
    if (status != AKU_OK) {
      std::fprintf(stderr, "tuff: %s\n", AKUGetLastError());
      return 1;
    }
  }
  for (int64_t frame = 0; frame < options.frames.value_or(0); ++frame) {
    AKUUpdate();
    if (hasWindow) AKURender();
  }
  AKUFinalizeSim();
  const int errors = AKUGetErrorCount();
  AKUDeleteContext(context);
  return errors > 0 ? 1 : 0;
}
