#include <array>
#include <cmath>

#include "moai/core/HexColor.h"
#include "moai/scene/MOAILayer.h"
#include "moai/shortcuts/MOAIIconSet.h"
#include "moai/shortcuts/MOAILabel.h"
#include "moai/shortcuts/Options.h"
#include "moai/shortcuts/Shortcuts.h"
#include "moai/text/TextPainter.h"

namespace tuff {
namespace {

TextAlignment ParseSide(const std::string& name) {
  if (name == "left") return TextAlignment::Left;
  if (name == "right") return TextAlignment::Right;
  if (name != "center")
    USRefuse<"label.align", R"(align must be "left", "center" or "right", got "{:.100}")">(name);
  return TextAlignment::Center;
}

TextAlignment ParseLevel(const std::string& name) {
  if (name == "top") return TextAlignment::Left;
  if (name == "bottom") return TextAlignment::Right;
  if (name == "baseline") return TextAlignment::Baseline;
  if (name != "center")
    USRefuse<"label.valign",
             R"(valign must be "top", "center", "baseline" or "bottom", got "{:.100}")">(name);
  return TextAlignment::Center;
}

// Reads a string, or an array of three or four numbers. The result is not premultiplied.
Color ReadTextColor(const char* name, const USLuaRef& value, const Color& fallback) {
  if (value.GetType() == LUA_TNIL) return fallback;
  const auto text = value.As<std::string>({});
  if (const std::optional<Color> hex = FindHexColor(text)) return *hex;
  const size_t count = value.GetType() == LUA_TTABLE ? value.GetLength() : 0;
  Color color(1);
  bool isValid = count == 3 || count == 4;
  for (int channel = 0; isValid && channel < static_cast<int>(count); ++channel) {
    color[channel] = value[channel + 1].As<float>(NAN);
    isValid = color[channel] >= 0 && color[channel] <= 1;
  }
  if (isValid) return color;
  USRefuse<"label.color",
           R"({} must be a colour such as "#f80", "#ff8800c0" or {{ 1, 0.5, 0 }}{})">(
      name, text.empty() ? "" : fmt::format(R"(, got "{:.100}")", text));
}

void DecorateLabel(MOAILabel& label, const Options& style, const USLuaRef& table) {
  const auto require = [&](const char* key, const char* needed) {
    if (table[key].GetType() != LUA_TNIL && table[needed].GetType() == LUA_TNIL)
      USRefuse<"label.idleOption", "{} has no effect without {}">(key, needed);
  };
  require("outlineWidth", "outline");
  require("shadowOffset", "shadow");
  require("shadowBlur", "shadow");
  const TextOutline outline{ReadTextColor("outline", table["outline"], Color(0)),
                            style.GetAmount("outlineWidth")};
  TextShadow shadow{ReadTextColor("shadow", table["shadow"], Color(0))};
  shadow.blur = style.GetAmount("shadowBlur").value_or(0);
  if (std::array<float, 2> offset{}; style.GetNumbers("shadowOffset", offset))
    shadow.offset = Vec2(offset[0], offset[1]);
  if (outline.color.a > 0) label.SetOutline(outline);
  if (shadow.color.a > 0) label.SetShadow(shadow);
}

USRef<MOAILabel> AddText(MOAILayer& layer, std::string_view text, float x, float y,
                         USLuaTable argument) {
  constexpr float kDefaultSize = 24;
  const Options style(argument, {"size", "color", "align", "valign", "width", "height",
                                 "lineSpacing", "font", "outline", "outlineWidth", "shadow",
                                 "shadowOffset", "shadowBlur", "markup", "icons", "speed"});
  const USLuaRef table(argument);
  USRef<MOAILabel> label = USNew<MOAILabel>();
  auto* font = style.GetObject<MOAIFont>("font");
  label->AffirmStyle().SetFont(font ? font : &MOAIFont::GetDefault());
  label->AffirmStyle().SetSize(CheckTextSize(style.GetAmount("size").value_or(kDefaultSize), 72));
  label->SetAnchor(ParseSide(style.GetString("align").value_or("center")),
                   style.GetAmount("width"));
  TextFrame& frame = label->EditFrame();
  frame.vertical = ParseLevel(style.GetString("valign").value_or("center"));
  frame.rect.yMax = style.GetAmount("height").value_or(frame.rect.yMax);
  frame.lineSpacing = style.GetAmount("lineSpacing").value_or(0);
  const USLuaRef markup = table["markup"];
  if (markup.GetType() != LUA_TNIL && markup.GetType() != LUA_TBOOLEAN)
    USRefuse<"label.markup", "markup must be true or false">();
  frame.hasMarkup = markup.As(false);
  if (const std::optional<float> speed = style.GetAmount("speed")) label->SetSpeed(*speed);

  // Among tags the colour is only that of the untagged text, so that it does not tint the others.
  const Color color = ReadTextColor("color", table["color"], Color(1));
  if (frame.hasMarkup) {
    label->AffirmStyle().SetColor(PackColor(Color(Vec3(color) + 0.5f / 255, 1)));
    label->SetColor(Color(color.a));
  } else {
    label->SetColor(Premultiplied(color));
  }
  DecorateLabel(*label, style, table);
  if (const USRef<MOAIIconSet> icons = MOAIIconSet::Read(table["icons"])) {
    if (!frame.hasMarkup)
      USRefuse<"label.iconsWithoutMarkup", "icons has no effect without markup = true">();
    label->SetIcons(icons.Get());
  }
  label->SetText(text);
  label->SetLoc(x, y);
  layer.InsertProp(*label);
  return label;
}

void SetTextOutline(MOAITextBox& box, USLuaValue color, std::optional<float> width) {
  if (width) RequireAmount("width", *width);
  box.SetOutline({ReadTextColor("color", USLuaRef(color), Color(0)), width});
}

void SetTextShadow(MOAITextBox& box, USLuaValue color, std::optional<float> x,
                   std::optional<float> y, float blur) {
  RequireAmount("blur", blur);
  TextShadow shadow{ReadTextColor("color", USLuaRef(color), Color(0)), {}, blur};
  const Vec2 offset(x.value_or(0), y.value_or(0));
  if (!std::isfinite(offset.x) || !std::isfinite(offset.y))
    USRefuse<"label.place", "x and y must be finite">();
  if (x || y) shadow.offset = offset;
  box.SetShadow(shadow);
}

}  // namespace

void RegisterAddText(USLuaState& state) {
  state
      .Method<&AddText>("addText", "Adds a text in any script, shown just as it is given.", "text",
                        Opt("x", 0.f), Opt("y", 0.f), Opt("style"))
      .Takes(
          "text: string, x?: number, y?: number, style?: { size?: number, "
          "color?: string|number[], align?: string, valign?: string, width?: number, "
          "height?: number, lineSpacing?: number, font?: MOAIFont, outline?: string|number[], "
          "outlineWidth?: number, shadow?: string|number[], shadowOffset?: number[], "
          "shadowBlur?: number, markup?: boolean, icons?: string|MOAISpriteDeck|table, "
          "speed?: number }");
}

void RegisterTextShortcuts(USLuaState& state) {
  state
      .Method<&SetTextOutline>("setOutline", "Outlines the glyphs; no colour removes the outline.",
                               Opt("color"), Opt("width"))
      .Takes("color?: string|number[], width?: number");
  state
      .Method<&SetTextShadow>("setShadow",
                              "Casts a shadow, offset right and up; no colour removes it.",
                              Opt("color"), Opt("x"), Opt("y"), Opt("blur", 0.f))
      .Takes("color?: string|number[], x?: number, y?: number, blur?: number");
  state
      .Method(
          "setIcons", "Sets the atlas, or the table of pictures, in which tags find icons.",
          [](MOAITextBox& self, USLuaValue icons) {
            self.SetIcons(MOAIIconSet::Read(USLuaRef(icons)).Get());
          },
          Opt("icons"))
      .Takes("icons?: string|MOAISpriteDeck|table");
}

void RegisterTextClassShortcuts(USLuaState& state) {
  state
      .Function(
          "setDefaultIcons", "Sets the icons of every text, for the names that its own lack.",
          [](USLuaValue icons) {
            DefaultIcons::Get().Replace(MOAIIconSet::Read(USLuaRef(icons)).Get());
          },
          Opt("icons"))
      .Takes("icons?: string|MOAISpriteDeck|table");
}

void StopTypewriterOf(MOAIProp& prop) {
  if (auto* box = prop.AsType<MOAITextBox>(); box && box->IsActive()) box->Stop();
}

}  // namespace tuff
