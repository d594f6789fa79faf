#include "moai/sim/ErrorScreen.h"

#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/Mixer.h"
#include "moai/core/Clock.h"
#include "moai/input/Gamepads.h"
#include "moai/input/KeyNames.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/sim/MOAISim.h"

namespace tuff {
namespace {

constexpr size_t kMostErrorsShown = 8;
constexpr float kLinesPerScroll = 3;
constexpr double kQuietSeconds = 0.3;
constexpr double kLongestDeafness = 2;

void PauseSound(bool pause) {
  if (const Mixer* mixer = MOAIUntzSystem::Get().FindMixer()) mixer->GetOutput().SetPaused(pause);
}

bool HasGamepad() {
  for (int slot = 0; slot < Gamepads::kSlotCount; ++slot) {
    if (MOAIInputMgr::Get().WillHavePad(slot)) return true;
  }
  return false;
}

}  // namespace

void ErrorScreen::Add(ErrorReport report) {
  if (mReports.size() < kMostErrorsShown) mReports.push_back(std::move(report));
}

void ErrorScreen::Update() {
  if (HasReports() && !IsOpen()) Open();
  for (const Choice choice : std::exchange(mChoices, {})) {
    if (choice == Choice::Copy) Copy();
    if (choice == Choice::Continue) return Close();
    if (choice == Choice::Quit) return MOAISim::Get().RequestExit(EXIT_FAILURE);
  }
}

void ErrorScreen::Open() {
  mGate.Close();
  mPanel.ScrollToTop();
  mIsCopied = false;
  mOpenedAt = Clock::Get().GetRealTime();
  mListensFrom = mOpenedAt + kQuietSeconds;
  PauseSound(true);
}

void ErrorScreen::Close() {
  mReports.clear();
  mGate.Open();
  PauseSound(false);
}

void ErrorScreen::Copy() {
  std::string text;
  for (const ErrorReport& report : mReports)
    text += (text.empty() ? "" : "\n") + report.Join() + "\n";
  MOAISim::SetClipboard(text);
  mIsCopied = true;
}

bool ErrorScreen::Take(const InputEvent& event) {
  using enum InputEvent::Kind;
  if (event.kind == Pointer) mPanel.SetPointer(Vec2(event.values[0], event.values[1]));
  if (event.kind == Touch) mPanel.SetPointer(Vec2(event.values[3], event.values[4]));
  if (IsOpen() && event.kind == Wheel && std::isfinite(event.values[0]))
    mPanel.Scroll(-kLinesPerScroll * static_cast<float>(event.values[0]));
  if (IsOpen() && IsDown(event).value_or(false)) OnPress(event);
  return !mGate.Admits(event);
}

// A player who is hammering a button must not dismiss the screen unseen.
bool ErrorScreen::IsPressDeliberate() {
  const double now = Clock::Get().GetRealTime();
  if (now >= mListensFrom) return true;
  mListensFrom = std::min(now + kQuietSeconds, mOpenedAt + kLongestDeafness);
  return false;
}

void ErrorScreen::OnPress(const InputEvent& event) {
  using enum InputEvent::Kind;
  const auto is = [&](std::string_view key, std::string_view padButton) {
    if (event.kind == Keyboard) return FindKey(key) == ToInt(event.values[0]);
    return event.kind == PadControl && event.sensor >= 0 &&
           Gamepads::kControlNames.at(event.sensor) == padButton;
  };
  const auto chooses = [&](Choice choice) {
    return (event.kind == Button || event.kind == Touch) &&
           mPanel.FindPointedButton() == static_cast<size_t>(choice);
  };
  if (is("up", "up")) mPanel.Scroll(-kLinesPerScroll);
  if (is("down", "down")) mPanel.Scroll(kLinesPerScroll);
  if (!IsPressDeliberate()) return;
  if (is("return", "a") || chooses(Choice::Continue)) mChoices.push_back(Choice::Continue);
  if (is("c", "x") || chooses(Choice::Copy)) mChoices.push_back(Choice::Copy);
  if (is("escape", "b") || chooses(Choice::Quit)) mChoices.push_back(Choice::Quit);
}

void ErrorScreen::Draw() {
  constexpr std::string_view kRed = "ff7b72";
  constexpr std::string_view kGrey = "a8b0bc";
  std::string markup = "The game has met an error.\n";
  for (const ErrorReport& report : mReports) {
    markup += fmt::format("\n{}\n", PaintText(kRed, report.message));
    if (!report.traceback.empty())
      markup += fmt::format("\n{}\n", PaintText("fff", report.traceback));
  }
  markup += "\n" + PaintText(kGrey, mFootnote);

  const bool hasPad = HasGamepad();
  const auto label = [&](std::string_view name, std::string_view key, std::string_view padButton) {
    return fmt::format(
        "{}\n{}", name,
        PaintText(kGrey, hasPad ? fmt::format("{} / ({})", key, padButton) : std::string(key)));
  };
  const std::array buttons{label("Continue", "Enter", "A"),
                           label(mIsCopied ? "Copied" : "Copy", "C", "X"),
                           label("Quit", "Esc", "B")};
  mPanel.Draw(markup, ErrorPanel::Cover::Opaque, buttons);
}

}  // namespace tuff
