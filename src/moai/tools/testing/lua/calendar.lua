-- Makes the date and os.clock follow the device's clock, from a fixed day.
-- luacheck: globals os
local FIRST_DAY = 946728000 -- 2000-01-01, at noon.

local date, time, getDeviceTime = os.date, os.time, MOAISim.getDeviceTime
local function now() return FIRST_DAY + math.floor(getDeviceTime()) end
os.clock = getDeviceTime
function os.time(parts) return parts and time(parts) or now() end
function os.date(format, moment) return date(format or "%c", moment or now()) end
