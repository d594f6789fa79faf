#pragma once

#include "moai/text/GlyphSelector.h"
#include "moai/text/TextLayout.h"

namespace tuff {

// Fills one page with lines, word by word, from the top left corner. A word is placed on the open
// line while it grows, and joins that line only once it is complete. One that is wider than the
// page is divided.
class LineBreaker {
 public:
  // What the glyphs of a span share.
  struct Style {
    uint32_t span;
    float scale;
    LineMetrics line;  // Scaled.
  };

  LineBreaker(const TextFrame& frame, size_t firstByte, TextLayout& layout)
      : mLayout(layout),
        mWidth(frame.rect.Width()),
        mHeight(frame.rect.Height()),
        mSpacing(frame.lineSpacing),
        mLineByte(firstByte) {}

  // Returns false, and finishes the page, once it is full.
  bool Add(std::span<const SelectedGlyph> glyphs, const Style& style);
  // Makes the open word as high as the picture that has just been added to it.
  void Heighten(const LineMetrics& line) {
    mWord.line = {std::max(mWord.line.height, line.height),
                  std::max(mWord.line.ascent, line.ascent)};
  }
  // Call this at the end of the text.
  void Finish();

 private:
  // The measures of a line or a word.
  struct Extent {
    size_t firstGlyph = 0;
    float left = 0;
    float right = 0;
    LineMetrics line;
  };

  bool AddLetter(const SelectedGlyph& glyph, const Style& style);
  void StartWord(const SelectedGlyph& glyph, const Style& style);
  bool MakeRoom(const SelectedGlyph& glyph, const Style& style, float inkRight);
  bool AddLineEnd(const SelectedGlyph& lineEnd, const Style& style);
  void MoveWordToLineStart();
  bool CloseWord();
  void CloseLine();
  bool FitsOrEndsPage(float lineHeight);

  bool IsWordEmpty() const { return mWord.firstGlyph == mLayout.glyphs.size(); }
  bool IsLineEmpty() const { return mLine.firstGlyph == mWord.firstGlyph; }

  TextLayout& mLayout;
  float mWidth;
  float mHeight;
  float mSpacing;

  Extent mLine;
  Extent mWord;
  size_t mLineByte;  // Where a page that starts with the open line would begin.
  size_t mWordByte = 0;
  float mPen = 0;
  float mHeightAtLineEnd = 0;
  bool mSkipsKerning = false;
};

}  // namespace tuff
