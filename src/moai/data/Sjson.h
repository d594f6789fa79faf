#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "platform/Export.h"

// SJSON is JSON in which keys may be bare, `=` may stand for `:`, commas are optional, comments are
// as in C++, and the outer braces may be left out. Values remember their line, for messages.
namespace tuff {

struct TUFF_API SjsonValue {
  enum class Kind : uint8_t { Null, Boolean, Number, String, Array, Object };

  // Returns null unless this is an object that has the key.
  const SjsonValue* Find(std::string_view name) const;
  // These throw an SjsonError, which calls the value `what`.
  const SjsonValue& Require(Kind wanted, std::string_view what) const;
  const SjsonValue& Get(std::string_view name, Kind wanted) const;
  void AllowOnlyKeys(std::initializer_list<std::string_view> names) const;
  // The items of an array or object that may be absent.
  const std::vector<SjsonValue>& GetItems(std::string_view name, Kind wanted) const;

  Kind kind = Kind::Null;
  int line = 1;
  double number = 0;  // 0 or 1 for a boolean.
  std::string text;
  std::string key;                // For a member of an object.
  std::vector<SjsonValue> items;  // In the file's order.
};

class SjsonError : public std::runtime_error {
 public:
  SjsonError(int line, const std::string& message) : std::runtime_error(message), mLine(line) {}
  int GetLine() const { return mLine; }

 private:
  int mLine;
};

struct SjsonOptions {
  size_t maxValues = SIZE_MAX;
  // An array of unsigned whole numbers under this key is kept as a string of the text between its
  // brackets, which takes a fiftieth of the memory.
  std::string_view packedKey;
  // If set, mistakes are listed here and not thrown, and the members that have none are kept.
  std::vector<SjsonError>* faults = nullptr;
  // Whether a key may come twice, and a string may hold line ends.
  bool isLenient = false;
};

// Returns an object, or throws an SjsonError.
TUFF_API SjsonValue ParseSjson(std::string_view text, const SjsonOptions& options = {});

}  // namespace tuff
