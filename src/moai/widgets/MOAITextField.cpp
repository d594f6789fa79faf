#include "moai/widgets/MOAITextField.h"

#include "moai/core/Unicode.h"
#include "moai/sim/MOAISim.h"
#include "moai/widgets/Dialogs.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/KeyCodes.h"

using tuff::Rect;
using tuff::TextEditor;
using tuff::WidgetKey;

void MOAITextField::ReadOptions(tuff::WidgetOptions& options) {
  constexpr int kLongestField = 10000;
  MOAIValueWidget::ReadOptions(options);
  options.Text("placeholder", mPlaceholder);
  options.Flag("secret", mIsSecret);
  options.Callback("onSubmit", mOnSubmit);
  const int mostLength = options.Count("maxLength", mMostLength, 1, kLongestField);
  const std::optional<std::string> value = options.FindString("value");
  TakeValue(value ? value : mFirstValue, mostLength, options.Applies());
  if (options.Applies()) mFirstValue.reset();
}

void MOAITextField::ReadValue(tuff::WidgetOptions& options) {
  TakeValue(options.FindString("value"), mMostLength, options.Applies());
}

// A value that does not fit is refused, since cutting it would lose the player's text.
void MOAITextField::TakeValue(const std::optional<std::string>& text, int mostLength,
                              bool applies) {
  const std::string& value = text ? *text : mEditor.GetText();
  if (value.size() > tuff::kLongestWidgetText)
    USRefuse<"field.tooLong", "value must be at most 64 KiB long">();
  if (TextEditor::Clean(value) != value)
    USRefuse<"field.notOneLine", "value must be one line of UTF-8, without control characters">();
  const size_t length = tuff::FindGraphemeBounds(value).size() - 1;
  if (length > static_cast<size_t>(mostLength))
    USRefuse<"field.maxLength", "value has {} characters, but maxLength is {}">(length, mostLength);
  if (!applies || value == mEditor.GetText()) return;
  mEditor.Reset(value);
  ShowValue();
}

void MOAITextField::OnRestyle() {
  SetCaption(mShownPlaceholder, Translate(mPlaceholder));
  ShowValue();
}

void MOAITextField::ShowValue() {
  if (!HasStyle()) return;
  std::string shown = mEditor.GetText();
  std::vector<size_t> bounds = mEditor.GetBounds();
  if (mIsSecret) {
    shown.clear();
    for (size_t place = 0; place < mEditor.GetLength(); ++place) {
      shown += "•";
      bounds[place + 1] = shown.size();
    }
  }
  SetCaption(mShown, shown);
  mCarets = tuff::CaretMap::Measure(shown, bounds, GetFont(), GetTextSize());
}

void MOAITextField::OnEdited(bool hasChanged) {
  mCaretMovedAt = GetTime();
  if (!hasChanged) return;
  ShowValue();
  ReportChange();
}

void MOAITextField::Type(std::string_view text) {
  OnEdited(mEditor.Insert(TextEditor::Clean(text), static_cast<size_t>(mMostLength)));
}

void MOAITextField::Submit() {
  mIsEditing = false;
  PlayThemeSound(tuff::WidgetSound::Accept);
  tuff::Interface* interface = FindInterface();
  if (interface && !interface->takesFocus) interface->SetFocus(nullptr);
  mOnSubmit.Call(std::string(mEditor.GetText()));
}

void MOAITextField::OnActivate() {
  if (!tuff::Interfaces::Get().isOnGamepad) return Submit();
  PlayThemeSound(tuff::WidgetSound::Accept);
  OpenKeyboard();
}

USRef<MOAIWidget> MOAITextField::OpenKeyboard() {
  if (mKeyboard && mKeyboard->IsShown()) return mKeyboard.Get();
  const USRef<MOAIPanel> keyboard = tuff::OpenScreenKeyboard(*this);
  mKeyboard = keyboard.Get();
  mIsEditing = false;
  return keyboard.Get();
}

bool MOAITextField::OnKey(const WidgetKey& key) {
  if (key.character != 0) {
    std::string text;
    tuff::AppendUtf8(text, key.character);
    Type(text);
    return true;
  }
  // A key that types is kept from the game, and its character comes as an event of its own.
  return OnMovingKey(key) || (key.withControl && OnShortcut(key)) ||
         tuff::keys::IsForTyping(key.code);
}

bool MOAITextField::OnMovingKey(const WidgetKey& key) {
  namespace keys = tuff::keys;
  const size_t caret = mEditor.GetCaret();
  const auto step = [&](bool forwards) {
    // The words of a secret stay secret.
    if (key.withControl && mIsSecret) return forwards ? mEditor.GetLength() : 0;
    if (key.withControl) return mEditor.FindWordEdge(caret, forwards);
    return forwards ? caret + 1 : std::max<size_t>(caret, 1) - 1;
  };
  if (key.code == keys::kBackspace || key.code == keys::kDelete) {
    OnEdited(mEditor.EraseTo(step(key.code == keys::kDelete)));
    return true;
  }
  if (key.code == keys::kHome || key.code == keys::kEnd) {
    mEditor.MoveCaret(key.code == keys::kHome ? 0 : mEditor.GetLength(), key.withShift);
  } else if (key.code == keys::kLeft || key.code == keys::kRight) {
    const bool forwards = (key.code == keys::kRight) != mCarets.runsRightToLeft;
    const auto [first, end] = mEditor.GetSelection();
    const bool collapses = first != end && !key.withShift;
    mEditor.MoveCaret(!collapses ? step(forwards) : forwards ? end : first, key.withShift);
  } else {
    return false;
  }
  OnEdited(false);
  return true;
}

bool MOAITextField::OnShortcut(const WidgetKey& key) {
  if (key.code == 'a') {
    mEditor.MoveCaret(0, false);
    mEditor.MoveCaret(mEditor.GetLength(), true);
  } else if (key.code == 'c' || key.code == 'x') {
    if (mIsSecret || mEditor.GetSelectedText().empty()) return true;
    MOAISim::SetClipboard(mEditor.GetSelectedText());
    if (key.code == 'x') OnEdited(mEditor.EraseTo(mEditor.GetCaret()));
  } else if (key.code == 'v') {
    Type(tuff::CallAsScript("MOAISim", "getClipboard").As(std::string()));
  } else if (key.code == 'z' || key.code == 'y') {
    OnEdited(key.code == 'z' && !key.withShift ? mEditor.Undo() : mEditor.Redo());
  } else {
    return false;
  }
  return true;
}

void MOAITextField::OnPointer(const tuff::WidgetPointer& pointer) {
  using enum tuff::WidgetPointer::Phase;
  mIsEditing = pointer.phase != Cancel;
  if (pointer.phase >= Up) return;
  const size_t place = mCarets.FindPlace(pointer.point.x - mLineStart);
  if (pointer.clicks == 1) {
    const bool withShift = tuff::Control{tuff::Control::Kind::Key, tuff::keys::kShift}.IsHeld();
    mEditor.MoveCaret(place, pointer.phase == Move || withShift);
  } else if (mIsSecret) {
    OnShortcut({'a'});
  } else if (pointer.phase == Down) {
    mEditor.SelectWordAt(place);
  }
  OnEdited(false);
}

Rect MOAITextField::GetTextRect() const {
  const Rect& part = GetPartRect();
  const float inset = std::min(0.4f * GetTextSize(), part.Width() / 2);
  return {part.xMin + inset, part.yMin, part.xMax - inset, part.yMax};
}

float MOAITextField::AffirmLineStart(bool showsCaret) {
  const Rect room = GetTextRect();
  const float hidden = mCarets.width - room.Width();
  if (hidden <= 0) {
    const bool isAtRight = mCarets.cells.empty() ? IsRightToLeft() : mCarets.runsRightToLeft;
    return isAtRight ? room.xMax - mCarets.width : room.xMin;
  }
  const float caret = mCarets.GetCaretX(showsCaret ? mEditor.GetCaret() : 0);
  mScroll = std::min(std::max(mScroll, caret - room.Width()), caret);
  mScroll = std::clamp(mScroll, 0.f, hidden);
  return room.xMin - mScroll;
}

void MOAITextField::PaintValue(tuff::WidgetPainter& painter, const Rect& part,
                               const tuff::WidgetLook& look) {
  using tuff::WidgetAlign;
  constexpr double kBlinkSeconds = 1.1;
  const float em = GetTextSize();
  const Rect room = GetTextRect();
  const float top = part.Center().y - GetLineHeight() / 2;
  const float bottom = top + GetLineHeight();
  const bool isActive = HasFocus() || (mKeyboard && mKeyboard->IsShown());
  const float start = mLineStart = AffirmLineStart(isActive);
  PaintPart(painter, "well", part);
  const tuff::WidgetPainter::Clip clip(
      painter, {room.xMin - em / 8, part.yMin, room.xMax + em / 8, part.yMax});
  if (mCarets.cells.empty()) {
    painter.DrawCaption(mShownPlaceholder, room, WidgetAlign::Start,
                        GetStyle("placeholder").normal.textColor * look.textColor.a, false);
  }
  const bool startsAtEnd = mCarets.runsRightToLeft != IsRightToLeft();
  painter.DrawCaption(mShown, {start, part.yMin, start + mCarets.width, part.yMax},
                      startsAtEnd ? WidgetAlign::End : WidgetAlign::Start, look.textColor, false);
  if (!isActive) return;
  const auto [first, end] = mEditor.GetSelection();
  for (size_t place = first; place < std::min(end, mCarets.cells.size()); ++place) {
    const tuff::CaretMap::Cell& cell = mCarets.cells[place];
    painter.FillBox({start + cell.left, top, start + cell.right, bottom},
                    GetStyle("selection").normal.color);
  }
  if (std::fmod(GetTime() - mCaretMovedAt, kBlinkSeconds) > kBlinkSeconds * 0.6) return;
  const float x = start + mCarets.GetCaretX(mEditor.GetCaret());
  const float halfWidth = std::max(0.04f * em, 0.51f / tuff::Interfaces::Get().density);
  painter.FillBox({x - halfWidth, top, x + halfWidth, bottom}, look.textColor);
}

void MOAITextField::RegisterLuaFuncs(USLuaState& state) {
  MOAIValueWidget::RegisterLuaFuncs(state);
  state
      .Method<&MOAITextField::OpenKeyboard>("openKeyboard",
                                            "Opens the on-screen keyboard, as a gamepad does.")
      .Returns("MOAIScreenKeyboard?");
  state.Method("getSelection", "Returns how many characters precede its start, and its end.",
               [](MOAITextField& self) { return self.mEditor.GetSelection(); });
  state.Method(
      "select", "Selects what lies between two such places, and puts the caret at the second.",
      [](MOAITextField& self, size_t from, std::optional<size_t> to) {
        self.mEditor.MoveCaret(from, false);
        self.mEditor.MoveCaret(to.value_or(from), true);
      },
      "from", Opt("to"));
}
