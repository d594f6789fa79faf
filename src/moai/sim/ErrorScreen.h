#pragma once

#include "moai/core/MOAIContext.h"
#include "moai/sim/ErrorPanel.h"
#include "moai/sim/ErrorReport.h"
#include "moai/sim/InputGate.h"

namespace tuff {

// What the player sees of uncaught errors. While it is open it takes the place of the game's
// frames, takes the input, and pauses the sound.
class ErrorScreen : public Service<ErrorScreen> {
 public:
  static bool IsOpen() { return Find() && Find()->mGate.IsClosed(); }
  // Returns whether it keeps the host's event from the game.
  static bool TakesInput(const InputEvent& event) { return Find() && Find()->Take(event); }

  // The screen opens at the next update.
  void Add(ErrorReport report);
  bool HasReports() const { return !mReports.empty(); }
  // Sets the last line, which says where the log is.
  void SetFootnote(std::string text) { mFootnote = std::move(text); }

  // Call this at the start of a frame. It opens the screen, or does what the player has chosen.
  void Update();
  void Draw();

 private:
  // These are in the order of the buttons.
  enum class Choice { Continue, Copy, Quit };

  bool Take(const InputEvent& event);
  void OnPress(const InputEvent& event);
  bool IsPressDeliberate();
  void Open();
  void Close();
  void Copy();

  std::vector<ErrorReport> mReports;
  std::string mFootnote;
  std::vector<Choice> mChoices;
  InputGate mGate;
  ErrorPanel mPanel;
  double mOpenedAt = 0;
  double mListensFrom = 0;
  bool mIsCopied = false;
};

}  // namespace tuff
