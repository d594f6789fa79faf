// A widget's options, its place in the tree, and its input.

#include "moai/widgets/MOAIWidget.h"

#include "moai/core/Hooks.h"
#include "moai/gameplay/Components.h"
#include "moai/sim/MOAISim.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/MOAIPanel.h"

using tuff::WidgetAlign;
using tuff::WidgetCommand;
using tuff::WidgetOptions;
using tuff::WidgetPointer;

namespace {

// Callbacks may destroy any of these, so they are listed first.
std::vector<MOAIPanel*> ListPanelsRound(const MOAIWidget& widget) {
  std::vector<MOAIPanel*> panels;
  for (MOAIPanel* panel = widget.GetPanel(); panel; panel = panel->GetPanel())
    panels.push_back(panel);
  return panels;
}

}  // namespace

MOAIWidget::MOAIWidget() {
  RTTI_SINGLE(MOAIProp2D)
  SetMask(CAN_DRAW | CAN_DRAW_DEBUG);
}

MOAIWidget::~MOAIWidget() = default;

void MOAIWidget::Configure(const USLuaValue& table) {
  const USLuaRef option = mInterface ? USLuaRef(table)["theme"] : USLuaRef();
  if (option.GetType() == LUA_TNIL) return ConfigureFor(GetTheme(), table);
  const USLuaScope scope;
  scope.Push(option);
  const USRef<MOAITheme> theme = MOAITheme::From({scope, scope.GetTop()});
  ConfigureFor(*theme, table);
  mInterface->SetTheme(*theme);
}

void MOAIWidget::ConfigureFor(MOAITheme& theme, const USLuaValue& table) {
  const tuff::ThemeData& data = *theme.GetData();
  for (const bool applies : {false, true}) {
    WidgetOptions options(*this, table, data.colors, applies);
    const std::optional<std::string> style = options.FindString("style");
    if (style && !data.styles.contains(*style))
      options.Refuse("style", "the name of a style of the theme");
    if (style && applies) mStyleName = *style;
    ReadOptions(options);
    if (!applies) options.RefuseUnknownKeys();
  }
  RestyleTree();
  StoreValue();
}

void MOAIWidget::ReadOptions(WidgetOptions& options) {
  options.Text("id", mId);
  options.Text("text", mText);
  options.Text("tooltip", mTooltip);
  options.Flag("translate", mTranslates);
  options.Flag("enabled", mIsEnabled);
  options.Flag("selected", mIsSelected);
  options.Flag("focusable", mIsFocusable);
  options.Flag("rightToLeft", mOwnDirection);
  if (const std::optional<bool> visible = options.FindFlag("visible"); visible && options.Applies())
    SetShown(*visible);

  if (const auto icon = options.FindPicture("icon"); icon && options.Applies()) {
    mIcon = *icon;
    mIconDeck.Set(*this, mIcon.deck);
  }
  if (MOAIFont* font = options.FindFont("font"); font && options.Applies())
    mOwnFont.Set(*this, font);
  options.Length("size", mOwnTextSize);
  options.Colour("color", mOwnColor);
  options.Colour("textColor", mTextColor);
  options.Choice<WidgetAlign>("textAlign", mTextAlign, {"start", "center", "end"});

  options.Length("width", mFixedSize[0]);
  options.Length("height", mFixedSize[1]);
  options.Length("minWidth", mLeastSize[0]);
  options.Length("minHeight", mLeastSize[1]);
  options.Length("maxWidth", mMostSize[0]);
  options.Length("maxHeight", mMostSize[1]);
  options.Length("gap", mGap);
  options.Insets("padding", mPadding);
  options.Choice<WidgetAlign>("alignSelf", mAlignSelf, {"start", "center", "end", "stretch"});
  if (options.Number("grow", mGrow) < 0) options.Refuse("grow", "0 or more");

  options.Callback("onChange", mOnChange);
  options.Callback("onCommit", mOnCommit);
  options.Callback("onClick", mOnClick);
  options.Callback("onCommand", mOnCommand);
  options.Callback("onPointer", mOnPointer);
  options.Callback("onDraw", mOnDraw);
  if (mInterface) mInterface->ReadOptions(options);
}

void MOAIWidget::SetValue(const USLuaValue& value) {
  static const tuff::WidgetPalette kNoColors;
  for (const bool applies : {false, true}) {
    WidgetOptions options(*this, {}, kNoColors, applies);
    options.SetOnly("value", value);
    ReadValue(options);
  }
  StoreValue();
}

void MOAIWidget::StoreValue() {
  const USLuaHeld* data = mId.empty() || !mPanel ? nullptr : GetPanel()->FindData();
  if (!data) return;
  const USLuaScope scope;
  data->Push(scope);
  PushValue(scope);
  if (scope.IsType(-2, LUA_TTABLE) && !scope.IsNil(-1))
    scope.SetField(-2, mId, USLuaValue{scope, scope.GetTop()});
}

void MOAIWidget::ReportChange(bool isFinal) {
  const std::vector<MOAIPanel*> panels = ListPanelsRound(*this);
  const std::string id = mId;
  StoreValue();
  const USLuaScope scope;
  PushValue(scope);
  const USLuaValue value{scope, scope.GetTop()};
  mOnChange.Call(value);
  for (const MOAIPanel* panel : panels) panel->mOnChange.Call(id, value);
  if (!isFinal) return;
  mOnCommit.Call(value);
  for (const MOAIPanel* panel : panels) panel->mOnCommit.Call(id, value);
}

void MOAIWidget::ReportCommit() {
  const std::vector<MOAIPanel*> panels = ListPanelsRound(*this);
  const USLuaScope scope;
  PushValue(scope);
  const USLuaValue value{scope, scope.GetTop()};
  mOnCommit.Call(value);
  for (const MOAIPanel* panel : panels) panel->mOnCommit.Call(mId, value);
}

void MOAIWidget::SetText(std::string_view text) {
  if (text == mText) return;
  if (text.size() > tuff::kLongestWidgetText)
    USRefuse<"widget.textTooLong", "a widget's text is at most 64 KiB long">();
  mText = text;
  mNeedsStyle = true;
  Invalidate();
}

void MOAIWidget::SetShown(bool shown) {
  SetVisible(shown);
  if (std::exchange(mIsShown, shown) != shown) Invalidate();
}

MOAIPanel* MOAIWidget::GetPanel() const { return static_cast<MOAIPanel*>(mPanel.Get()); }

tuff::Interface* MOAIWidget::FindInterface() const {
  const MOAIWidget* root = this;
  while (root->mPanel) root = root->mPanel;
  return root->mInterface.get();
}

MOAITheme& MOAIWidget::GetTheme() const {
  const tuff::Interface* interface = FindInterface();
  return interface ? interface->GetTheme() : tuff::Interfaces::Get().GetTheme();
}

bool MOAIWidget::IsWithin(const MOAIWidget& ancestor) const {
  return this == &ancestor || (mPanel && mPanel->IsWithin(ancestor));
}

bool MOAIWidget::IsShown() const {
  return IsActiveNow() && (mPanel ? mPanel->IsShown() : GetPartition() != nullptr);
}

bool MOAIWidget::IsEnabled() const { return mIsEnabled && (!mPanel || mPanel->IsEnabled()); }

bool MOAIWidget::CanTakeFocus() const {
  return mIsFocusable.value_or(WantsFocus()) && IsEnabled() && IsShown();
}

bool MOAIWidget::HasFocus() const {
  const tuff::Interface* interface = FindInterface();
  return interface && interface->GetFocus() == this && tuff::Interfaces::Get().HasKeys(*interface);
}

MOAIWidget* MOAIWidget::FindWhere(const std::function<bool(MOAIWidget&)>& test) {
  if (test(*this)) return this;
  // The test may run a script, which may change the children.
  for (size_t index = 0; index < mChildren.size(); ++index) {  // NOLINT(modernize-loop-convert)
    MOAIWidget* child = mChildren[index];
    if (MOAIWidget* found = child ? child->FindWhere(test) : nullptr) return found;
  }
  return nullptr;
}

MOAIWidget* MOAIWidget::Find(std::string_view name) {
  if (name.empty()) return nullptr;
  if (tuff::Interface* interface = FindInterface()) interface->LayOut();
  if (MOAIWidget* found = FindWhere([&](MOAIWidget& each) { return each.mId == name; }))
    return found;
  // A heading often has the text of a button.
  for (const bool mustTakePresses : {true, false}) {
    MOAIWidget* found = FindWhere([&](MOAIWidget& each) {
      return (each.mText == name || each.Translate(each.mText) == name) && each.IsShown() &&
             (!mustTakePresses || each.WantsPresses());
    });
    if (found) return found;
  }
  return nullptr;
}

void MOAIWidget::AddToLayer(MOAILayer& layer, const USLuaValue& options,
                            const tuff::Interface* like,
                            const std::function<void(tuff::Interface&)>& prepare) {
  if (mPanel || mInterface)
    USRefuse<"widget.addedTwice", "the widget has already been added to a panel or a layer">();
  mInterface = std::make_unique<tuff::Interface>(*this, layer);
  if (like) mInterface->Imitate(*like);
  if (prepare) prepare(*mInterface);
  try {
    Configure(options);
  } catch (const USLuaRefusal&) {
    mInterface.reset();
    throw;
  }
  mInterface->Open();
}

void MOAIWidget::Destroy() { tuff::Components::Get().Destroy(*this); }

void MOAIWidget::OnPropDestroyed(MOAIProp& prop) {
  auto* widget = USCast<MOAIWidget>(&prop);
  if (!widget) return;
  if (MOAIPanel* panel = widget->GetPanel()) panel->Remove(*widget);
  if (widget->mInterface) widget->mInterface->Close();
  if (auto* panel = USCast<MOAIPanel>(widget)) panel->Clear();
}

bool MOAIWidget::WantsPresses() const { return IsInteractive() || mIsFocusable.value_or(false); }

MOAIWidget* MOAIWidget::FindAt(tuff::Vec3 worldPoint) {
  const std::optional<tuff::Affine3D> toModel = mLocalToWorldMtx.Inverse();
  if (!IsActiveNow() || !mStyle || !toModel) return nullptr;
  const tuff::Vec2 point(toModel->TransformPoint(worldPoint));
  const bool isInside =
      std::abs(point.x) <= GetSize().x / 2 && std::abs(point.y) <= GetSize().y / 2;
  const auto* panel = USCast<MOAIPanel>(this);
  const bool scrolls = panel && panel->Overflows();
  for (size_t index = isInside || !scrolls ? mChildren.size() : 0; index-- > 0;) {
    if (MOAIWidget* found = mChildren[index] ? mChildren[index]->FindAt(worldPoint) : nullptr)
      return found;
  }
  const bool hasBox = mStyle->normal.color.a > 0 || (mOwnColor && ColorsItsBox());
  return isInside && (hasBox || scrolls || WantsPresses() || !mTooltip.empty()) ? this : nullptr;
}

bool MOAIWidget::HandleCommand(WidgetCommand command) {
  if (mOnCommand) {
    const USLuaScope scope;
    const char* name = tuff::kWidgetCommandNames.at(static_cast<size_t>(command));
    if (!mOnCommand.CallForResults(scope, 1, *this, name) || lua_toboolean(scope, -1) != 0)
      return true;
  }
  bool isTaken = false;
  tuff::RunHook(*this, "OnCommand", [&] { isTaken = OnCommand(command); });
  return isTaken;
}

bool MOAIWidget::OnCommand(WidgetCommand command) {
  if (command != WidgetCommand::Accept || !IsInteractive()) return false;
  mActivatedAt = GetTime();
  tuff::RunHook(*this, "OnActivate", [this] { OnActivate(); });
  return true;
}

void MOAIWidget::HandlePointer(const WidgetPointer& pointer) {
  constexpr std::array kPhaseNames{"down", "move", "up", "cancel"};
  mIsPressed = pointer.phase <= WidgetPointer::Phase::Move &&
               (pointer.isInside || KeepsDrag(0) || mOnPointer);
  // A script's widget has the space of its own drawing: from the centre, with y upwards.
  const tuff::Vec2 point = GetOwnToModel().TransformPoint(pointer.point);
  mOnPointer.Call(*this, kPhaseNames.at(static_cast<size_t>(pointer.phase)), point);
  tuff::RunHook(*this, "OnPointer", [&] { OnPointer(pointer); });
}

void MOAIWidget::OnPointer(const WidgetPointer& pointer) {
  if (pointer.phase == WidgetPointer::Phase::Up && pointer.isInside)
    tuff::RunHook(*this, "OnActivate", [this] { OnActivate(); });
}

void MOAIWidget::OnActivate() {
  if (!HasClickCallback()) return;
  PlayThemeSound(tuff::WidgetSound::Accept);
  if (mAction) mAction();
  mOnClick.Call(*this);
}

void MOAIWidget::PlayThemeSound(tuff::WidgetSound sound) const {
  const std::string path = GetTheme().GetData()->sounds.at(static_cast<size_t>(sound));
  if (path.empty()) return;
  // The sound outlasts a menu that its button closes.
  const MOAIActionMgr::OnBehalfOf outsideScopes(MOAIActionMgr::Get().AffirmRoot());
  tuff::CallAsScript("MOAIUntzSystem", "playSound", path);
}

std::string_view MOAIWidget::Translate(std::string_view text) const {
  return mTranslates ? tuff::Interfaces::Get().Translate(text) : text;
}

double MOAIWidget::GetTime() { return MOAISim::Get().GetElapsedTime(); }
