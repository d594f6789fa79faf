/* Shows that aku.h is enough for a host in strict C99. */
#include <aku.h>
#include <aku_dev.h>
#include <stdio.h>

int main(void) {
  const AKUContextID context = AKUCreateContext();
  if (AKURunString("MOAISim.setStep(0.25)") != AKU_OK || AKUUpdate() != AKU_OK ||
      AKUGetSimStep() != 0.25 || AKUDeleteContext(context) != AKU_OK) {
    fprintf(stderr, "failed: %s\n", AKUGetLastError());
    return 1;
  }
  return 0;
}
