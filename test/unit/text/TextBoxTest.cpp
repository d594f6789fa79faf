#include <doctest/doctest.h>

#include "CountedAllocations.h"
#include "aku/Modules.h"
#include "moai/core/MOAIContext.h"
#include "moai/text/MOAITextBox.h"

TEST_CASE("changing a text allocates nothing once its glyphs are known") {
  MOAIContext context;
  tuff::StartModules(context);
  const USRef<MOAIFont> font = USNew<MOAIFont>();
  REQUIRE(font->Load("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"));
  const USRef<MOAITextBox> box = USNew<MOAITextBox>();
  box->AffirmStyle().SetFont(font);
  box->AffirmStyle().SetSize(14);
  box->EditFrame().rect = {0, 0, 80, 200};

  const auto showBoth = [&] {
    size_t glyphs = 0;
    for (const char* text : {"Score: <c:ff0>1570</> points so far", "Счёт: <b>7051</>\nso far"}) {
      box->SetText(text);
      glyphs += box->AffirmLayout().glyphs.size();
    }
    return glyphs;
  };
  showBoth();
  const size_t before = tAllocations;
  const size_t glyphs = showBoth();
  const size_t after = tAllocations;
  CHECK(before > 0);
  CHECK(after == before);
  CHECK(glyphs == 35);
}
