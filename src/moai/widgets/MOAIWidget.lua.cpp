#include "moai/widgets/MOAIWidget.h"

#include "moai/gfx/USDrawBuffer.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/MOAIPanel.h"
#include "moai/widgets/Widgets.h"
#include "uslua/USLuaEmbedded.h"

using tuff::Interface;
using tuff::Interfaces;

namespace {

constexpr std::string_view kWidgetWaitSource =
#include "waiting_for_widgets.lua.inc"
    ;

int PollWidget(lua_State* L) {
  const USLuaState state(L);
  const auto* widget = state.GetLuaObject<MOAIWidget>(1);
  if (!widget) return 0;
  Interface* interface = widget->FindInterface();
  if (!interface) return state.PushAll(nullptr, 0);
  const int count = interface->Poll();
  return state.PushAll(interface->IsOpen() ? &interface->GetRoot() : nullptr, count,
                       interface->GetResult());
}

struct WidgetWaiting : tuff::Service<WidgetWaiting> {
  USLuaRef wait = tuff::CompileLua(kWidgetWaitSource, "=MOAIWidget")
                      .Call(tuff::RefTo(PollWidget))
                      .value_or(USLuaRef());
};

Interface& RequireInterface(const MOAIWidget& widget) {
  Interface* interface = widget.FindInterface();
  if (!interface) USRefuse<"widget.noLayer", "the widget is in no layer">();
  return *interface;
}

// Brings the widget's size and matrix up to date.
MOAIWidget& LaidOut(MOAIWidget& widget) {
  if (Interface* interface = widget.FindInterface()) interface->LayOut();
  widget.ForceUpdate();
  return widget;
}

void FocusWidget(MOAIWidget& widget) {
  Interface& interface = RequireInterface(widget);
  interface.LayOut();
  if (!widget.CanTakeFocus())
    USRefuse<"widget.notFocusable", "the widget is hidden, disabled, or not focusable">();
  interface.SetFocus(&widget);
}

bool HasFocusNow(MOAIWidget& widget) {
  if (Interface* interface = LaidOut(widget).FindInterface()) interface->AffirmFocus();
  return widget.HasFocus();
}

void BindWidgetTree(USLuaState& state) {
  state.Method<&MOAIWidget::Find>(
      "find", "Returns the widget in this one that has an id, or else shows a text.", "name");
  state.Method<&MOAIWidget::GetPanel>("getPanel", "Returns the panel that it is in.");
  state.Method<&FocusWidget>("focus", "Gives it the focus, and scrolls it into view.");
  state.Method<&HasFocusNow>("hasFocus", "Returns whether keys and gamepads operate it.");
  state.Method(
      "finish", "Ends the waits on its interface with an id; nil is as the player's \"back\".",
      [](MOAIWidget& self, const std::optional<std::string>& id) {
        RequireInterface(self).Finish(id);
      },
      Opt("id"));
  state.SetField(-1, "wait", WidgetWaiting::Get().wait);
  state.Field("wait", "fun(self: MOAIWidget): string?",
              "Suspends the coroutine until a button is chosen, and returns its id; nil is back.");
}

void BindWidgetLayout(USLuaState& state) {
  state.Method("getSize", "Returns its width and height.",
               [](MOAIWidget& self) { return LaidOut(self).GetSize(); });
  state.Method(
      "getWindowRect", "Returns its left, top, right and bottom in the window's pixels.",
      [](MOAIWidget& self) { return RequireInterface(LaidOut(self)).GetWindowRect(self); });
  state.Method<&MOAIWidget::SetShown>("setVisible", "Shows it, or hides it and closes its gap.",
                                      Opt("visible", true));
}

}  // namespace

void MOAIWidget::RegisterLuaClass(USLuaState& state) {
  MOAIProp2D::RegisterLuaClass(state);
  if (&GetRttiType() != &USTypeInfo::Of<MOAIWidget>()) return;
  state
      .Function(
          "setTheme", "Sets the theme of all interfaces that lack their own; nil is the default.",
          [](USLuaValue theme) { Interfaces::Get().SetTheme(*MOAITheme::From(theme)); },
          Opt("theme"))
      .Takes("theme?: table|string|MOAITheme");
  state.Function(
      "setLanguage", "Sets the translations of all widgets' texts, and their direction.",
      [](MOAITextBundle* strings, bool rightToLeft) {
        Interfaces::Get().SetLanguage(strings, rightToLeft);
      },
      Opt("strings"), Opt("rightToLeft", false));
  state
      .Function(
          "setControls", "Sets the keys and buttons of the commands that the table lists.",
          [](USLuaTable controls) { Interfaces::Get().keys.SetControls(controls); }, "controls")
      .Takes("controls: table<string, string[]>");
  state.Function<&tuff::FindWidget>(
      "find", "Returns the widget of any interface that has an id, or else shows a text.", "name");
  state.Function("getFocus", "Returns the widget that keys and gamepads operate.", [] {
    const Interface* focused = Interfaces::Get().FindFocused();
    return focused ? focused->GetFocus() : nullptr;
  });
  state.Function("getLayoutCount", "Returns how often any widget has been measured or arranged.",
                 [] { return static_cast<double>(Interfaces::Get().layoutCount); });
}

void MOAIWidget::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp2D::RegisterLuaFuncs(state);
  BindWidgetTree(state);
  BindWidgetLayout(state);
  state.Method(
      "set", "Changes any of its options. Returns self.",
      [](MOAIWidget& self, USLuaTable options) {
        self.Configure(options);
        return &self;
      },
      "options");
  state.Method<&MOAIWidget::GetId>("getId", "Returns its id, which may be empty.");
  state.Method<&MOAIWidget::GetText>("getText", "Returns its text, before translation.");
  state.Method<&MOAIWidget::SetText>("setText", "Sets its text.", "text");
  state.Method<&MOAIWidget::IsEnabled>("isEnabled", "Returns whether it and its panels are.");
  state
      .Method(
          "getValue", "Returns its value, if it has one.",
          [](MOAIWidget& self, USLuaArgs args) {
            self.PushValue(args.state);
            return USLuaPushed{1};
          },
          kUSLuaStack)
      .Returns("any");
  state.Method(
      "setValue", "Sets its value, and calls no callback.",
      [](MOAIWidget& self, USLuaValue value) {
        const USLuaScope scope;
        self.PushValue(scope);
        if (scope.IsNil(-1)) USRefuse<"widget.noValue", "a {} has no value">(self.TypeName());
        if (!value) USRefuse<"widget.nilValue", "the value cannot be nil">();
        self.SetValue(value);
      },
      "value");
  state
      .Method(
          "drawBox", "Fills a rounded rectangle about a point, from the widget's onDraw.",
          [](MOAIWidget& self, float x, float y, float width, float height, USLuaValue color,
             float radius) {
            if (!self.mHookPainter)
              USRefuse<"widget.notDrawing", "it works only in the widget's onDraw">();
            tuff::WidgetOptions options(self, {}, self.mThemeData->colors, false);
            options.SetOnly("color", color);
            const tuff::Color fill = options.FindColor("color").value_or(tuff::Color(1));
            const tuff::Vec2 center = self.GetSize() / 2.f + tuff::Vec2(x, -y);
            const tuff::DrawingState hookState = USDrawBuffer::Get().GetState();
            self.mHookPainter->Resume();
            self.mHookPainter->FillBox({center.x - width / 2, center.y - height / 2,
                                        center.x + width / 2, center.y + height / 2},
                                       fill, std::max(0.f, radius));
            USDrawBuffer::Get().SetState(hookState);
          },
          "x", "y", "width", "height", Opt("color"), Opt("radius", 0.f))
      .Takes(
          "x: number, y: number, width: number, height: number, color?: string|number[], "
          "radius?: number");
}
