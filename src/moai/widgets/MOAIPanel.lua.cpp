#include "moai/widgets/MOAIPanel.h"

#include "moai/widgets/Dialogs.h"
#include "moai/widgets/Interface.h"
#include "moai/widgets/MOAIBinding.h"
#include "moai/widgets/MOAIList.h"
#include "moai/widgets/MOAITabs.h"
#include "moai/widgets/MOAITextField.h"
#include "moai/widgets/TouchControls.h"

namespace {

// A table in the wrong place would be ignored after a warning, and make a widget without options.
const USLuaValue& RequireOptions(const USLuaValue& options) {
  if (options && options.GetType() != LUA_TTABLE)
    USRefuse<"panel.options", "the options must be a table, got {}">(
        options.state.Describe(options.index));
  return options;
}

template <class T>
USRef<T> AddMade(MOAIPanel& panel, USRef<T> widget, const USLuaValue& options) {
  panel.Add(*widget, RequireOptions(options));
  return widget;
}

template <class T>
USRef<T> AddUntitled(MOAIPanel& panel, USLuaValue options) {
  return AddMade(panel, USNew<T>(), options);
}

template <class T>
USRef<T> AddTitled(MOAIPanel& panel, std::string_view text, USLuaValue options) {
  USRef<T> widget = USNew<T>();
  widget->SetText(text);
  return AddMade(panel, std::move(widget), options);
}

template <class T>
USRef<T> AddTouchControl(MOAIPanel& panel, const std::string& action, USLuaValue options) {
  USRef<T> control = USNew<T>();
  control->SetActionName(action);
  return AddMade(panel, std::move(control), options);
}

USRef<MOAIImageWidget> AddImageWidget(MOAIPanel& panel, USLuaValue source, USLuaValue options) {
  if (!source) USRefuse<"panel.noPicture", "the picture cannot be nil">();
  USRef<MOAIImageWidget> image = USNew<MOAIImageWidget>();
  const USLuaScope scope;
  lua_newtable(scope);
  scope.SetField(-1, "icon", source);
  image->Configure({scope, scope.GetTop()});
  return AddMade(panel, std::move(image), options);
}

USRef<MOAITextField> AddTextField(MOAIPanel& panel, const std::string& value, USLuaValue options) {
  USRef<MOAITextField> field = USNew<MOAITextField>();
  field->SetFirstValue(value);
  return AddMade(panel, std::move(field), options);
}

USRef<MOAIBinding> AddBindingRow(MOAIPanel& panel, std::string_view text, const std::string& action,
                                 USLuaValue options) {
  USRef<MOAIBinding> row = USNew<MOAIBinding>();
  row->SetText(text);
  row->SetActionName(action);
  return AddMade(panel, std::move(row), options);
}

USRef<MOAIList> AddRowList(MOAIPanel& panel, double count, USLuaFunction makeRow,
                           USLuaValue options) {
  USRef<MOAIList> list = USNew<MOAIList>();
  list->SetCount(count);
  list->SetRowMaker(makeRow);
  return AddMade(panel, std::move(list), options);
}

USRef<MOAIPanel> AddDialogOver(MOAIPanel& panel, std::string_view text, USLuaValue options) {
  const tuff::Interface* interface = panel.FindInterface();
  if (!interface || !interface->GetLayer()) USRefuse<"panel.noLayer", "the panel is in no layer">();
  return tuff::OpenDialog(*interface->GetLayer(), interface, text, RequireOptions(options));
}

template <class T>
void BindTitled(USLuaState& state, const char* name, const char* doc) {
  state.Method<&AddTitled<T>>(name, doc, "text", Opt("options"))
      .Takes("text: string, options?: table");
}

void BindContainers(USLuaState& state) {
  state
      .Method<&AddUntitled<MOAIPanel>>("addPanel", "Adds a column, a row or a grid.",
                                       Opt("options"))
      .Takes("options?: table");
  state
      .Method<&AddUntitled<MOAITabs>>("addTabs", "Adds a row of tabs over their pages.",
                                      Opt("options"))
      .Takes("options?: table");
  state
      .Method<&AddRowList>("addList",
                           "Adds a list whose function fills each row that comes in view.", "count",
                           "fillRow", Opt("options"))
      .Takes("count: integer, fillRow: fun(row: MOAIPanel, index: integer), options?: table");
  state
      .Method<&AddDialogOver>("addDialog", "Opens a modal question over the panel, in its theme.",
                              "text", Opt("options"))
      .Takes("text: string, options?: table");
  state
      .Method(
          "addWidget", "Adds a widget of any class, and returns it.",
          [](MOAIPanel& self, MOAIWidget& widget, USLuaValue options) {
            return AddMade(self, USRef(&widget), options);
          },
          "widget", Opt("options"))
      .Takes("widget: MOAIWidget, options?: table");
}

MOAIPanel& LaidOutPanel(MOAIPanel& panel) {
  if (tuff::Interface* interface = panel.FindInterface()) interface->LayOut();
  return panel;
}

template <class T, tuff::Interface::Anchor kAnchor>
USRef<T> AddTouchRoot(MOAILayer& layer, const std::string& action, USLuaValue options) {
  USRef<T> control = USNew<T>();
  control->SetActionName(action);
  control->AddToLayer(layer, RequireOptions(options), nullptr, [](tuff::Interface& interface) {
    interface.anchor = kAnchor;
    interface.takesFocus = false;
  });
  return control;
}

}  // namespace

void MOAIPanel::RegisterScrolling(USLuaState& state) {
  state.Method("getScroll", "Returns how far it is scrolled, and how far it can be.",
               [](MOAIPanel& self) {
                 LaidOutPanel(self);
                 return std::pair(self.mScroll, self.mMostScroll);
               });
  state.Method(
      "setScroll", "Scrolls to a distance from its start, or as near as it can.",
      [](MOAIPanel& self, double distance) { LaidOutPanel(self).SetScroll(distance); }, "distance");
  state.Method("getChildren", "Returns an array of its widgets.", [](MOAIPanel& self) {
    LaidOutPanel(self);
    return std::vector<MOAIWidget*>(self.mChildren.begin(), self.mChildren.end());
  });
}

void MOAIPanel::RegisterLuaFuncs(USLuaState& state) {
  MOAIWidget::RegisterLuaFuncs(state);
  RegisterScrolling(state);
  BindContainers(state);
  state.Method<&MOAIPanel::Clear>("clear", "Destroys its widgets.");
  BindTitled<MOAIWidget>(state, "addLabel", "Adds a text, which wraps if it must.");
  BindTitled<MOAIButton>(state, "addButton", "Adds a button.");
  BindTitled<MOAIToggle>(state, "addToggle", "Adds a switch.");
  BindTitled<MOAISlider>(state, "addSlider", "Adds a number that the player slides.");
  BindTitled<MOAIChoice>(state, "addChoice", "Adds a value that is one of a list.");
  state.Method<&AddUntitled<MOAIBar>>("addBar", "Adds a bar that shows a number.", Opt("options"))
      .Takes("options?: table");
  state.Method<&AddImageWidget>("addImage", "Adds a picture.", "source", Opt("options"))
      .Takes("source: string|MOAITextureBase|MOAIDeck, options?: table");
  state
      .Method<&AddTextField>("addField", "Adds a line of text that the player edits.",
                             Opt("value", ""), Opt("options"))
      .Takes("value?: string, options?: table");
  state
      .Method<&AddBindingRow>("addBinding", "Adds a row that rebinds a named action.", "text",
                              "action", Opt("options"))
      .Takes("text: string, action: string, options?: table");
  state
      .Method<&AddTouchControl<MOAITouchStick>>("addStick", "Adds a stick that a finger tilts.",
                                                "action", Opt("options"))
      .Takes("action: string, options?: table");
  state
      .Method<&AddTouchControl<MOAITouchButton>>(
          "addTouchButton", "Adds a button that a finger holds.", "action", Opt("options"))
      .Takes("action: string, options?: table");
}

void MOAIPanel::RegisterLayerFuncs(USLuaState& state) {
  using enum tuff::Interface::Anchor;
  state
      .Method(
          "addPanel", "Starts an interface, which lasts until the current scope stops.",
          [](MOAILayer& self, USLuaValue options) {
            USRef<MOAIPanel> panel = USNew<MOAIPanel>();
            panel->SetDefaultStyle("panel");
            panel->AddToLayer(self, RequireOptions(options));
            return panel;
          },
          Opt("options"))
      .Takes("options?: table");
  state
      .Method(
          "addDialog", "Opens a modal question, which closes when it is answered.",
          [](MOAILayer& self, std::string_view text, USLuaValue options) {
            return tuff::OpenDialog(self, nullptr, text, RequireOptions(options));
          },
          "text", Opt("options"))
      .Takes("text: string, options?: table");
  state
      .Method<&AddTouchRoot<MOAITouchStick, BottomLeft>>(
          "addStick", "Adds a stick with which a finger holds a vector action.", "action",
          Opt("options"))
      .Takes("action: string, options?: table");
  state
      .Method<&AddTouchRoot<MOAITouchButton, BottomRight>>(
          "addTouchButton", "Adds a button with which a finger holds a button action.", "action",
          Opt("options"))
      .Takes("action: string, options?: table");
}
