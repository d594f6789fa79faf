#include "moai/content/MapNamePattern.h"

#include <charconv>

#include "moai/content/Fields.h"

namespace tuff::tiled {
namespace {

constexpr size_t kMaxPatternBytes = 256;
constexpr size_t kMaxPatternSteps = size_t{1} << 24U;

// Each pair of characters is a range.
std::bitset<256> MakeRanges(std::string_view pairs) {
  std::bitset<256> set;
  for (size_t i = 0; i + 1 < pairs.size(); i += 2) {
    const size_t last = static_cast<unsigned char>(pairs[i + 1]);
    for (size_t code = static_cast<unsigned char>(pairs[i]); code <= last; ++code) set[code] = true;
  }
  return set;
}

}  // namespace

MapNamePattern::MapNamePattern(std::string_view pattern, int line) : mRest(pattern), mLine(line) {
  if (pattern.size() > kMaxPatternBytes)
    FailAt(line, "a pattern is over {} bytes", kMaxPatternBytes);
  mIsAtStart = Take("^");
  std::vector<size_t> open;
  while (!mRest.empty()) {
    if (mRest == "$") {
      mIsAtEnd = Take("$");
    } else if (Take("(")) {
      open.push_back(mGroups.size());
      mGroups.emplace_back(mAtoms.size(), 0);
    } else if (!open.empty() && Take(")")) {
      mGroups[open.back()].second = mAtoms.size();
      open.pop_back();
    } else if (std::string_view("|)?*+{^$").find(mRest[0]) != std::string_view::npos) {
      Refuse(mRest);
    } else {
      Atom& atom = mAtoms.emplace_back();
      atom.characters = Take(".") ? ~Characters() : Take("[") ? ReadSet() : ReadCharacter();
      ReadQuantifier(atom);
    }
  }
  if (!open.empty()) FailAt(line, "the pattern ends within a group");
  mAtoms.emplace_back();
}

void MapNamePattern::Refuse(std::string_view what) const {
  FailAt(mLine, R"(the pattern is not supported from "{}" on; list the maps instead)",
         Excerpt(what));
}

bool MapNamePattern::Take(std::string_view text) {
  if (!mRest.starts_with(text)) return false;
  mRest.remove_prefix(text.size());
  return true;
}

unsigned char MapNamePattern::TakeCharacter() {
  if (mRest.empty()) FailAt(mLine, "the pattern ends early");
  const char character = mRest[0];
  mRest.remove_prefix(1);
  return static_cast<unsigned char>(character);
}

MapNamePattern::Characters MapNamePattern::ReadCharacter() {
  const Characters word = MakeRanges("09AZ__az");
  if (Take("\\d")) return MakeRanges("09");
  if (Take("\\D")) return ~MakeRanges("09");
  if (Take("\\w")) return word;
  if (Take("\\s")) return MakeRanges("\t\r  ");
  const std::string_view whole = mRest;
  const bool isEscaped = Take("\\");
  const unsigned char character = TakeCharacter();
  if (isEscaped && character != '_' && word[character]) Refuse(whole);
  return Characters().set(character);
}

MapNamePattern::Characters MapNamePattern::ReadSet() {
  const bool isNegated = Take("^");
  Characters set;
  do {
    if (mRest.starts_with("[:")) Refuse(mRest);
    if (mRest.size() > 2 && mRest[0] != '\\' && mRest[1] == '-' && mRest[2] != ']') {
      set |= MakeRanges(std::string{mRest[0], mRest[2]});
      mRest.remove_prefix(3);
    } else {
      set |= ReadCharacter();
    }
  } while (!Take("]"));
  return isNegated ? ~set : set;
}

size_t MapNamePattern::ReadCount(size_t fallback) {
  const char* end = std::from_chars(mRest.data(), mRest.data() + mRest.size(), fallback).ptr;
  mRest.remove_prefix(static_cast<size_t>(end - mRest.data()));
  return fallback;
}

void MapNamePattern::ReadQuantifier(Atom& atom) {
  const std::string_view whole = mRest;
  if (Take("{")) {
    atom.least = ReadCount(0);
    atom.most = Take(",") ? ReadCount(SIZE_MAX) : atom.least;
    if (!Take("}")) Refuse(whole);
  } else if (Take("*") || Take("+") || Take("?")) {
    atom.least = whole[0] == '+' ? 1 : 0;
    atom.most = whole[0] == '?' ? 1 : SIZE_MAX;
  }
  atom.isLazy = Take("?");
}

// NOLINTNEXTLINE(misc-no-recursion): once for each atom
bool MapNamePattern::Match(std::string_view name, size_t atom, size_t at) {
  Atom& own = mAtoms[atom];
  own.start = at;
  if (atom + 1 == mAtoms.size()) return !mIsAtEnd || at == name.size();
  size_t run = 0;
  while (run < own.most && at + run < name.size() &&
         own.characters[static_cast<unsigned char>(name[at + run])]) {
    ++run;
  }
  mSteps += 1 + run;
  if (mSteps > kMaxPatternSteps) FailAt(mLine, "the pattern needs over {} steps", kMaxPatternSteps);
  for (size_t count = own.least; count <= run; ++count) {
    if (Match(name, atom + 1, at + (own.isLazy ? count : own.least + run - count))) return true;
  }
  return false;
}

std::optional<std::vector<std::string_view>> MapNamePattern::Search(std::string_view name) {
  for (size_t at = 0; at <= (mIsAtStart ? 0 : name.size()); ++at) {
    if (!Match(name, 0, at)) continue;
    std::vector<std::string_view> texts;
    for (const auto& [first, end] : mGroups) {
      texts.push_back(name.substr(mAtoms[first].start, mAtoms[end].start - mAtoms[first].start));
    }
    return texts;
  }
  return std::nullopt;
}

}  // namespace tuff::tiled
