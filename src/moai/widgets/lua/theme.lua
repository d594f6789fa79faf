-- The default theme. A game's theme has the same form, and lists only what it changes.
local LINE, CORNER = "0.07em", "0.3em"
local CONTROL, ROW = { "0.3em", "0.8em" }, { "0.3em", "0.4em" }

---@type table<string, any>
return {
  colors = {
    text = "#eef1f8",
    dim = "#98a2bb",
    accent = "#5b9dff",
    surface = "#1b2030f5",
    control = "#343d57",
    well = "#0f131e",
    line = "#46516f",
  },
  transition = 0.1,
  fadeIn = 0,
  tooltipDelay = 0.5,

  panel = { color = "surface", outline = "line", outlineWidth = LINE, radius = "0.6em", padding = "0.8em",
    gap = "0.35em" },
  dialog = { color = "surface", outline = "line", outlineWidth = LINE, radius = "0.6em", padding = "1em",
    gap = "0.8em" },
  keyboard = { color = "surface", outline = "line", outlineWidth = LINE, radius = "0.6em", padding = "0.4em",
    gap = "0.2em" },
  shade = { color = "#0009" },
  plain = { gap = "0.35em", radius = CORNER },
  list = { color = "well", radius = CORNER, padding = "0.3em", gap = "0.2em" },
  tooltip = { color = "well", outline = "line", outlineWidth = LINE, radius = CORNER, padding = { "0.3em", "0.6em" },
    size = "0.85em" },

  label = { gap = "0.4em" },
  heading = { size = "1.4em", gap = "0.4em" },
  button = { color = "control", radius = CORNER, padding = CONTROL, gap = "0.4em", selected = { color = "accent" } },
  tab = { radius = CORNER, padding = CONTROL, gap = "0.4em", textColor = "dim", hover = { textColor = "text" },
    selected = { color = "control", textColor = "text" } },
  key = { color = "control", radius = CORNER, padding = "0.1em" },
  row = { radius = CORNER, padding = ROW, gap = "0.6em", hover = { color = "#8882" }, pressed = { color = "#8882" } },
  bar = { gap = "0.6em" },

  -- These are parts of widgets.
  focus = { color = "accent", outlineWidth = "0.12em" },
  track = { color = "well", outline = "line", outlineWidth = LINE, radius = "1em" },
  fill = { color = "accent", radius = "1em" },
  knob = { color = "text", radius = "1em" },
  well = { color = "well", outline = "line", outlineWidth = LINE, radius = CORNER },
  placeholder = { textColor = "dim" },
  selection = { color = "#5b9dff66" },
  scrollbar = { color = "line", radius = "1em" },

  touchButton = { color = "#0005", outline = "#fff8", outlineWidth = "0.1em", radius = "99em", textColor = "#fff",
    pressed = { color = "#fff5" } },
  stick = { color = "#0005", outline = "#fff8", outlineWidth = "0.1em", radius = "99em",
    pressed = { color = "#0005" } },
  stickKnob = { color = "#fff8", radius = "99em" },
}
