#include <doctest/doctest.h>
#include <fmt/core.h>

#include <string>

#include "moai/text/MarkupParser.h"

namespace {

// Each run as text(style name#colour).
std::string DescribeRuns(std::string_view text) {
  tuff::MarkupParser parser;
  parser.Start(text);
  std::string runs;
  while (const std::optional<tuff::MarkupRun> run = parser.Next()) {
    const std::optional<uint32_t> color = run->style.color;
    runs += fmt::format("{}({}{})", text.substr(run->begin, run->end - run->begin), run->style.name,
                        color ? fmt::format("#{:08x}", __builtin_bswap32(*color)) : "");
  }
  return runs;
}

}  // namespace

TEST_CASE("the number of digits decides what a colour tag means") {
  CHECK(DescribeRuns("<c:>x") == "x(#ffffffff)");
  CHECK(DescribeRuns("<c:8>x") == "x(#888888ff)");
  CHECK(DescribeRuns("<c:C1>x") == "x(#c1c1c1ff)");
  CHECK(DescribeRuns("<c:f12>x") == "x(#ff1122ff)");
  CHECK(DescribeRuns("<c:f123>x") == "x(#ff112233)");
  CHECK(DescribeRuns("<c:12345>x") == "x(#ffffffff)");
  CHECK(DescribeRuns("<c:123456>x") == "x(#123456ff)");
  CHECK(DescribeRuns("<c:1234567>x") == "x(#12345670)");
  CHECK(DescribeRuns("<c:12345678>x") == "x(#12345678)");
}

TEST_CASE("a colour keeps the style's name, and a name drops the colour") {
  CHECK(DescribeRuns("a<big>b<c:0>c<small>d</>e<>f</big>g</>h") ==
        "a()b(big)c(big#000000ff)d(small)e(big#000000ff)f(big)g()h()");
}

TEST_CASE("what is not a tag stays text") {
  for (const std::string text : {"<", "a<b", "1 < 2 > 0", "<a\nb>", "<c:123456789>", "<c:-1>"}) {
    CHECK(DescribeRuns(text) == text + "()");
  }
  CHECK(DescribeRuns("<<big>") == "<()big>()");
  CHECK(DescribeRuns("<a b<big>c") == "<a b()c(big)");
}
