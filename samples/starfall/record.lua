-- The best score, kept in the folder that the engine gives the game.
local record = {}

local PATH = MOAIEnvironment.documentDirectory .. "/record.txt"
local FORMAT = "starfall 1\nbest %d\n"
local PATTERN = "^starfall 1%s+best (%d+)"

---@return integer
function record.load()
  local file = io.open(PATH)
  if not file then return 0 end
  local best = (file:read("*a") or ""):match(PATTERN)
  file:close()
  if best then return tonumber(best) end
  -- It may be from a later version, so it is not written over.
  os.rename(PATH, PATH .. ".unread")
  MOAILogMgr.log(PATH .. " is not a score that this version can read; it is kept as record.txt.unread\n")
  return 0
end

---@param best integer
function record.save(best)
  -- A buffer replaces the file in one step, so a crash cannot leave half of it.
  local buffer = MOAIDataBuffer.new()
  buffer:setString(FORMAT:format(best))
  if not buffer:save(PATH) then MOAILogMgr.log("cannot save the best score in " .. PATH .. "\n") end
end

return record
