#pragma once

#include "moai/data/Sjson.h"
#include "uslua/uslua.h"

// Helpers for loaders of data files that report a bad file or entry and then continue.
namespace tuff {

class TUFF_API Problems {
 public:
  // Also warns, so that a script which ignores a loader's result still shows it.
  void Add(const std::string& message);
  // Returns the problems, one to a line.
  const std::string& GetText() const { return mText; }
  // Pushes true, or nil and the text.
  USLuaPushed PushOutcome(const USLuaState& state) const;

  // Adds what `read` throws, as a problem in the file. A refusal is blamed on `line`.
  void Catch(std::string_view path, int line, const std::function<void()>& read);

 private:
  std::string mText;
};

// Lists a folder's files that end in one of the lower-case suffixes, in order of name.
TUFF_API std::vector<std::string> ListFiles(std::string_view folder,
                                            std::initializer_list<std::string_view> suffixes,
                                            Problems& problems);

// Returns nothing if the file is unreadable, malformed, or of a later version than 1.
TUFF_API std::optional<SjsonValue> ReadDataFile(const std::string& path, Problems& problems);

}  // namespace tuff
