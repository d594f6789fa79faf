#include "moai/widgets/Dialogs.h"

#include "moai/widgets/Interfaces.h"
#include "moai/widgets/KeyCodes.h"
#include "moai/widgets/MOAITextField.h"

namespace tuff {
namespace {

// A space separates the rows. A game's translations may give other letters for these two.
constexpr std::string_view kSmallKeys = "1234567890 qwertyuiop asdfghjkl' zxcvbnm,.-";
constexpr std::string_view kCapitalKeys = "!?@#&+*/() QWERTYUIOP ASDFGHJKL\" ZXCVBNM;:_";

template <class T = MOAIWidget>
USRef<T> AddWithText(MOAIPanel& panel, std::string_view text, const USLuaRef& options = {}) {
  USRef<T> widget = USNew<T>();
  widget->SetText(text);
  const USLuaScope scope;
  scope.Push(options);
  panel.Add(*widget, {scope, scope.GetTop()});
  return widget;
}

// Splits each row into graphemes.
std::vector<std::vector<std::string>> ReadKeyRows(std::string_view layout) {
  constexpr size_t kMostKeys = 200;
  const std::string text = TextEditor::Clean(Interfaces::Get().Translate(layout));
  const std::vector<size_t> bounds = FindGraphemeBounds(text);
  std::vector<std::vector<std::string>> rows(1);
  for (size_t index = 0; index + 1 < std::min(bounds.size(), kMostKeys); ++index) {
    std::string key = text.substr(bounds[index], bounds[index + 1] - bounds[index]);
    if (key == " ") {
      rows.emplace_back();
    } else {
      rows.back().push_back(std::move(key));
    }
  }
  return rows;
}

class MOAIScreenKeyboard : public MOAIPanel {
  DECL_LUA_FACTORY(MOAIScreenKeyboard)

 public:
  explicit MOAIScreenKeyboard(MOAITextField* field = nullptr) : mField(field) {
    RTTI_SINGLE(MOAIPanel)
    SetDefaultStyle("keyboard");
  }
  void RegisterLuaClass(USLuaState& state) override {
    MOAIPanel::RegisterLuaClass(state);
    state.RefuseNew();
  }

  void AddKeys() {
    const USLuaRef letter = USLuaRef::NewTable();
    letter.Set("style", "key");
    letter.Set("minWidth", "1.7em");
    letter.Set("translate", false);
    const USLuaRef wide = USLuaRef::NewTable();
    wide.Set("style", "key");
    wide.Set("grow", 1);
    for (const std::vector<std::string>& keys : ReadKeyRows(kSmallKeys)) {
      const USRef<MOAIPanel> row = AddRow();
      std::vector<USWeak<MOAIWidget>>& buttons = mKeys.emplace_back();
      for (const std::string& key : keys) {
        const USRef<MOAIButton> made = AddWithText<MOAIButton>(*row, key, letter);
        MOAIButton* button = made;
        button->SetAction([field = mField, button] {
          if (field) field->Type(button->GetText());
        });
        buttons.emplace_back(button);
      }
    }
    const USRef<MOAIPanel> row = AddRow();
    const auto addKey = [&](const char* text, void (*act)(MOAIScreenKeyboard&)) {
      AddWithText<MOAIButton>(*row, text, wide)->SetAction([self = USWeak(this), act] {
        if (self && self->mField) act(*self);
      });
    };
    addKey("Shift", [](MOAIScreenKeyboard& self) { self.Shift(); });
    addKey("Space", [](MOAIScreenKeyboard& self) { self.mField->Type(" "); });
    addKey("Erase", [](MOAIScreenKeyboard& self) { self.mField->OnKey({keys::kBackspace}); });
    addKey("Done", [](MOAIScreenKeyboard& self) {
      self.Destroy();
      self.mField->Submit();
    });
  }

 protected:
  bool OnCommand(WidgetCommand command) override {
    if (!mField) return false;
    if (command == WidgetCommand::Erase) return mField->OnKey({keys::kBackspace});
    if (command == WidgetCommand::PreviousTab) return mField->OnKey({keys::kLeft});
    return command == WidgetCommand::NextTab && mField->OnKey({keys::kRight});
  }

 private:
  USRef<MOAIPanel> AddRow() {
    const USLuaRef options = USLuaRef::NewTable();
    options.Set("direction", "row");
    options.Set("justify", "stretch");
    options.Set("gap", "0.2em");
    options.Set("rightToLeft", false);
    return AddWithText<MOAIPanel>(*this, {}, options);
  }

  void Shift() {
    mIsShifted = !mIsShifted;
    const auto rows = ReadKeyRows(mIsShifted ? kCapitalKeys : kSmallKeys);
    for (size_t row = 0; row < std::min(rows.size(), mKeys.size()); ++row) {
      for (size_t key = 0; key < std::min(rows[row].size(), mKeys[row].size()); ++key) {
        if (mKeys[row][key]) mKeys[row][key]->SetText(rows[row][key]);
      }
    }
  }

  USWeak<MOAITextField> mField;
  std::vector<std::vector<USWeak<MOAIWidget>>> mKeys;
  bool mIsShifted = false;
};

class MOAIDialog : public MOAIPanel {
  DECL_LUA_FACTORY(MOAIDialog)

 public:
  MOAIDialog() {
    RTTI_SINGLE(MOAIPanel)
    SetDefaultStyle("dialog");
  }
  void RegisterLuaClass(USLuaState& state) override {
    MOAIPanel::RegisterLuaClass(state);
    state.RefuseNew();
  }

  std::vector<std::string> buttons{"OK"};

 protected:
  void ReadOptions(WidgetOptions& options) override {
    MOAIPanel::ReadOptions(options);
    if (GetChildCount() > 0) return;
    if (auto texts = options.FindStrings("buttons"); texts && options.Applies()) buttons = *texts;
  }
};

}  // namespace

void RegisterDialogClasses() { USLuaRegister<MOAIDialog, MOAIScreenKeyboard>(); }

USRef<MOAIPanel> OpenDialog(MOAILayer& layer, const Interface* like, std::string_view text,
                            const USLuaValue& options) {
  if (text.size() > kLongestWidgetText)
    USRefuse<"widget.textTooLong", "a widget's text is at most 64 KiB long">();
  const USRef<MOAIDialog> dialog = USNew<MOAIDialog>();
  dialog->AddToLayer(layer, options, like, [](Interface& interface) {
    interface.isModal = interface.closesOnFinish = true;
  });
  const USLuaRef message = USLuaRef::NewTable();
  message.Set("textAlign", "center");
  message.Set("maxWidth", "22em");
  message.Set("translate", USLuaRef(options)["translate"]);
  AddWithText(*dialog, text, message);
  if (dialog->buttons.empty()) return dialog.Get();
  const USRef<MOAIPanel> row = AddWithText<MOAIPanel>(*dialog, {});
  row->SetRow();
  row->SetJustify(WidgetAlign::Center);
  const USLuaRef button = USLuaRef::NewTable();
  button.Set("minWidth", "5em");
  for (const std::string& each : dialog->buttons) AddWithText<MOAIButton>(*row, each, button);
  return dialog.Get();
}

USRef<MOAIPanel> OpenScreenKeyboard(MOAITextField& field) {
  const Interface* owner = field.FindInterface();
  if (!owner || !owner->GetLayer()) return nullptr;
  const USRef<MOAIScreenKeyboard> keyboard = USNew<MOAIScreenKeyboard>(&field);
  keyboard->AddToLayer(*owner->GetLayer(), {}, owner, [&](Interface& interface) {
    interface.isModal = interface.closesOnFinish = true;
    interface.isShaded = false;
    // It leaves the field in sight.
    interface.anchor =
        owner->IsInLowerHalf(field) ? Interface::Anchor::Top : Interface::Anchor::Bottom;
    interface.CloseWith(field);
  });
  keyboard->AddKeys();
  return keyboard.Get();
}

}  // namespace tuff
