#include "driver/Fuzz.h"
#include "moai/text/MarkupParser.h"

TUFF_FUZZ_TARGET(markup) {
  tuff::MarkupParser parser;
  parser.Start(bytes);
  size_t position = 0;
  size_t shown = 0;
  while (const std::optional<tuff::MarkupRun> run = parser.Next()) {
    tuff::fuzz::Require(position <= run->begin && run->begin < run->end && run->end <= bytes.size(),
                        "runs are in order, in the text and not empty");
    position = run->end;
    shown += run->end - run->begin;
  }
  tuff::fuzz::Require(shown == bytes.size() || bytes.find('<') != std::string_view::npos,
                      "a text without tags is shown whole");
}
