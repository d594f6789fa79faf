#include "driver/Fuzz.h"
#include "moai/text/StringTable.h"

// As .po, as XML, and as a plural rule alone.
TUFF_FUZZ_TARGET(strings) {
  const auto check = [](const tuff::Result<tuff::StringTable>& table) {
    tuff::fuzz::Require(table || !table.GetReason().empty(), "a failure has a reason");
    if (table) std::ignore = (*table).pluralRule.Choose(21);
  };
  check(tuff::ReadPoFile(bytes));
  check(tuff::ReadXmlStrings(bytes, "values-pl/strings.xml"));
  if (const auto rule = tuff::PluralRule::Parse(bytes)) {
    for (const uint64_t count : {uint64_t{0}, uint64_t{1}, UINT64_MAX}) {
      tuff::fuzz::Require(rule->Choose(count) == rule->Choose(count), "a rule keeps no state");
    }
  }
}
