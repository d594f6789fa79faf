#pragma once

#include <bitset>
#include <optional>
#include <string_view>
#include <vector>

namespace tuff::tiled {

// The regular expression by which a Tiled world finds its maps. It has characters, classes,
// quantifiers and anchors, and groups that are not repeated. std::regex has no bound on its time or
// its stack, and would not fit in the web player. Faults are thrown as SjsonErrors.
class MapNamePattern {
 public:
  MapNamePattern(std::string_view pattern, int line);

  // Returns the texts of the groups at the first match in a name.
  std::optional<std::vector<std::string_view>> Search(std::string_view name);
  size_t CountGroups() const { return mGroups.size(); }

 private:
  using Characters = std::bitset<256>;

  struct Atom {
    Characters characters;
    size_t least = 1;
    size_t most = 1;
    bool isLazy = false;
    size_t start = 0;  // Where in the name it has matched.
  };

  [[noreturn]] void Refuse(std::string_view what) const;
  bool Take(std::string_view text);
  unsigned char TakeCharacter();
  Characters ReadCharacter();
  Characters ReadSet();
  size_t ReadCount(size_t fallback);
  void ReadQuantifier(Atom& atom);
  bool Match(std::string_view name, size_t atom, size_t at);

  std::string_view mRest;
  int mLine;
  std::vector<Atom> mAtoms;                        // The last is empty, and marks the end.
  std::vector<std::pair<size_t, size_t>> mGroups;  // The first atom, and the one after the last.
  bool mIsAtStart = false;
  bool mIsAtEnd = false;
  size_t mSteps = 0;
};

}  // namespace tuff::tiled
