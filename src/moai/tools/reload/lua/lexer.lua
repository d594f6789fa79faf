-- Splits Lua source into tokens. The source must be known to compile.
local lexer = {}

---@class Tokens
---@field source string
---@field words string[] # the text of each token
---@field lines integer[] # where each begins
---@field starts integer[] # the position of its first byte

local keywords = {}
for word in ([[and break do else elseif end false for function if in local nil not or repeat return then true
  until while]]):gmatch("%a+") do
  keywords[word] = true
end

local pairedSymbols = { ["=="] = true, ["~="] = true, ["<="] = true, [">="] = true, [".."] = true, ["::"] = true }

---@param word string?
---@return boolean
function lexer.isName(word)
  return word ~= nil and not keywords[word] and word:find("^[%a_\128-\255][%w_\128-\255]*$") ~= nil
end

---@param source string
---@param at integer
---@return integer? last # of the long bracket that opens at `at`, if one does
local function endOfLongBracket(source, at)
  local level = source:match("^%[(=*)%[", at)
  return level and select(2, source:find("]" .. level .. "]", at, true))
end

---@param source string
---@param at integer
---@return integer last
local function endOfQuoted(source, at)
  local stops = "[\\" .. source:sub(at, at) .. "]"
  local last = source:find(stops, at + 1)
  while source:sub(last, last) == "\\" do last = source:find(stops, last + 2) end
  return last
end

---@param source string
---@param at integer
---@return integer last
local function endOfNumber(source, at)
  local _, last = source:find("^[%w.]+", at)
  local exponent = source:find("^0[xX]", at) and "^[pP][+-]%w*" or "^[eE][+-]%w*"
  return select(2, source:find(exponent, last)) or last
end

---@param source string
---@param at integer
---@return integer last
local function endOfToken(source, at)
  local _, last = source:find("^[%a_\128-\255][%w_\128-\255]*", at)
  if last then return last end
  if source:find("^%.?%d", at) then return endOfNumber(source, at) end
  if source:find("^[\"']", at) then return endOfQuoted(source, at) end
  if source:find("^%.%.%.", at) then return at + 2 end
  return endOfLongBracket(source, at) or pairedSymbols[source:sub(at, at + 1)] and at + 1 or at
end

---@param source string
---@return Tokens
function lexer.split(source)
  local words, lines, starts = {}, {}, {}
  local line, lineEnd = 1, source:find("[\r\n]")
  local at = source:find("%S")
  while at do
    local last
    if source:find("^%-%-", at) then
      last = endOfLongBracket(source, at + 2) or source:find("[\r\n]", at) or #source
    else
      while lineEnd and lineEnd < at do
        local isPair = source:find("^\r\n", lineEnd) or source:find("^\n\r", lineEnd)
        line, lineEnd = line + 1, source:find("[\r\n]", lineEnd + (isPair and 2 or 1))
      end
      last = endOfToken(source, at)
      local index = #words + 1
      words[index], lines[index], starts[index] = source:sub(at, last), line, at
    end
    at = source:find("%S", last + 1)
  end
  return { source = source, words = words, lines = lines, starts = starts }
end

return lexer
