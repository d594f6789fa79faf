#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tuff {

// Returns the byte at which each grapheme of a UTF-8 text starts, and then the text's length.
std::vector<size_t> FindGraphemeBounds(std::string_view text);

// One line of text with a caret, a selection and a history. Places count graphemes from 0.
class TextEditor {
 public:
  // Drops what is not UTF-8, control characters and a final line end. Other line ends become
  // spaces.
  static std::string Clean(std::string_view text);

  const std::string& GetText() const { return mState.text; }
  const std::vector<size_t>& GetBounds() const { return mBounds; }
  size_t GetLength() const { return mBounds.size() - 1; }
  size_t GetCaret() const { return mState.caret; }
  std::pair<size_t, size_t> GetSelection() const;
  std::string GetSelectedText() const;

  // Forgets the history, and puts the caret at the end.
  void Reset(std::string text);
  void MoveCaret(size_t place, bool selects);
  // Returns the start of the word before a place, or the end of the word after it.
  size_t FindWordEdge(size_t place, bool forwards) const;
  void SelectWordAt(size_t place);

  // These return whether the text has changed. The first replaces the selection with as much of a
  // clean text as fits.
  bool Insert(std::string_view text, size_t mostLength);
  // Removes the selection, or else what lies between the caret and a place.
  bool EraseTo(size_t place);
  bool Undo() { return Travel(mPast, mFuture); }
  bool Redo() { return Travel(mFuture, mPast); }

 private:
  enum class Edit : uint8_t { Other, Typing, Erasing };

  struct State {
    std::string text;
    size_t caret = 0;
    size_t anchor = 0;
  };

  bool IsWordAt(size_t place) const;
  bool Replace(size_t first, size_t end, std::string_view text, Edit edit);
  bool Travel(std::vector<State>& from, std::vector<State>& to);

  State mState;
  std::vector<size_t> mBounds{0};
  std::vector<State> mPast;
  std::vector<State> mFuture;
  Edit mLastEdit = Edit::Other;  // A run of typing or of erasing is undone at once.
};

}  // namespace tuff
