#include "moai/widgets/TextEditor.h"

#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "moai/core/Unicode.h"
#include "moai/widgets/WidgetOptions.h"

namespace tuff {
namespace {

constexpr size_t kMostUndoSteps = 100;

}  // namespace

std::vector<size_t> FindGraphemeBounds(std::string_view text) {
  // No two characters below this join. So Latin text needs none of the library's large tables,
  // which the web player downloads only on demand.
  constexpr char32_t kFirstCombiningMark = 0x300;
  std::vector<size_t> bounds;
  utf8proc_int32_t state = 0;
  char32_t before = 0;
  for (size_t byte = 0; byte < text.size();) {
    const Utf8Character character = ReadUtf8(text.substr(byte));
    const bool isPlain = std::max(before, character.code) < kFirstCombiningMark;
    if (isPlain) state = 0;
    if (byte == 0 || isPlain ||
        utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(before),
                                         static_cast<utf8proc_int32_t>(character.code), &state)) {
      bounds.push_back(byte);
      state = 0;
    }
    before = character.code;
    byte += std::max<size_t>(character.size, 1);
  }
  bounds.push_back(text.size());
  return bounds;
}

std::string TextEditor::Clean(std::string_view text) {
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  std::string clean;
  while (!text.empty() && clean.size() <= kLongestWidgetText) {
    const auto [code, size] = ReadUtf8(text);
    const bool isControl = code < ' ' || (code >= 0x7f && code < 0xa0) || code == 0xfeff;
    if (size != 0 && (code == '\n' || code == '\t' || code == 0x2028 || code == 0x2029)) {
      clean += ' ';
    } else if (size != 0 && !isControl) {
      clean += text.substr(0, size);
    }
    text.remove_prefix(std::max<size_t>(size, 1));
  }
  return clean;
}

std::pair<size_t, size_t> TextEditor::GetSelection() const {
  return std::minmax(mState.caret, mState.anchor);
}

std::string TextEditor::GetSelectedText() const {
  const auto [first, end] = GetSelection();
  return mState.text.substr(mBounds[first], mBounds[end] - mBounds[first]);
}

void TextEditor::Reset(std::string text) {
  mBounds = FindGraphemeBounds(text);
  mState = {std::move(text), GetLength(), GetLength()};
  mPast.clear();
  mFuture.clear();
  mLastEdit = Edit::Other;
}

void TextEditor::MoveCaret(size_t place, bool selects) {
  mState.caret = std::min(place, GetLength());
  if (!selects) mState.anchor = mState.caret;
  mLastEdit = Edit::Other;
}

bool TextEditor::IsWordAt(size_t place) const {
  constexpr std::string_view kBetweenWords = " !\"#$%&()*+,-./:;<=>?@[\\]^`{|}~";
  return kBetweenWords.find(mState.text[mBounds[place]]) == std::string_view::npos;
}

size_t TextEditor::FindWordEdge(size_t place, bool forwards) const {
  for (const bool passesWord : {false, true}) {
    while (forwards && place < GetLength() && IsWordAt(place) == passesWord) ++place;
    while (!forwards && place > 0 && IsWordAt(place - 1) == passesWord) --place;
  }
  return place;
}

void TextEditor::SelectWordAt(size_t place) {
  size_t first = std::min(place, GetLength());
  size_t end = first;
  while (first > 0 && IsWordAt(first - 1)) --first;
  while (end < GetLength() && IsWordAt(end)) ++end;
  MoveCaret(first, false);
  MoveCaret(end, true);
}

bool TextEditor::Insert(std::string_view text, size_t mostLength) {
  const auto [first, end] = GetSelection();
  const std::string before = mState.text.substr(0, mBounds[first]);
  const std::string after = mState.text.substr(mBounds[end]);
  // A mark joins the letter before it, so the whole result is measured.
  const auto fits = [&](size_t bytes) {
    const std::string whole = before + std::string(text.substr(0, bytes)) + after;
    return whole.size() <= kLongestWidgetText && FindGraphemeBounds(whole).size() - 1 <= mostLength;
  };
  const std::vector<size_t> cuts = FindGraphemeBounds(text);
  const size_t bytes = *std::prev(std::partition_point(cuts.begin() + 1, cuts.end(), fits));
  const bool isTyping = cuts.size() == 2 && text != " ";
  return bytes > 0 &&
         Replace(first, end, text.substr(0, bytes), isTyping ? Edit::Typing : Edit::Other);
}

bool TextEditor::EraseTo(size_t place) {
  place = std::min(place, GetLength());
  const size_t other = mState.anchor != mState.caret ? mState.anchor : place;
  return other != mState.caret &&
         Replace(std::min(other, mState.caret), std::max(other, mState.caret), {}, Edit::Erasing);
}

bool TextEditor::Replace(size_t first, size_t end, std::string_view text, Edit edit) {
  if (std::exchange(mLastEdit, edit) != edit || edit == Edit::Other) {
    if (mPast.size() == kMostUndoSteps) mPast.erase(mPast.begin());
    mPast.push_back(mState);
  }
  mFuture.clear();
  const size_t caretByte = mBounds[first] + text.size();
  mState.text.replace(mBounds[first], mBounds[end] - mBounds[first], text);
  mBounds = FindGraphemeBounds(mState.text);
  mState.caret = mState.anchor = static_cast<size_t>(
      std::lower_bound(mBounds.begin(), mBounds.end(), caretByte) - mBounds.begin());
  return true;
}

bool TextEditor::Travel(std::vector<State>& from, std::vector<State>& to) {
  if (from.empty()) return false;
  to.push_back(std::exchange(mState, std::move(from.back())));
  from.pop_back();
  mBounds = FindGraphemeBounds(mState.text);
  mLastEdit = Edit::Other;
  return true;
}

}  // namespace tuff
