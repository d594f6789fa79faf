-- Wraps pcall, xpcall and coroutine.resume on LuaJIT, to report the errors that they catch. A wrapper in C would stop
-- LuaJIT from compiling a protected call, and from yielding across it.
-- luacheck: globals pcall xpcall coroutine.resume

---@param tickets integer[] Its first item is the next ticket.
---@param note fun(firstTicket: integer, thread: thread?)
local function install(tickets, note)
  local rawPcall, rawXpcall, rawResume = pcall, xpcall, coroutine.resume
  local function watch(firstTicket, thread, succeeded, ...)
    if not succeeded then note(firstTicket, thread) end
    return succeeded, ...
  end
  function pcall(...) return watch(tickets[1], nil, rawPcall(...)) end
  function xpcall(...) return watch(tickets[1], nil, rawXpcall(...)) end
  ---@diagnostic disable-next-line: duplicate-set-field
  function coroutine.resume(thread, ...) return watch(tickets[1], thread, rawResume(thread, ...)) end
end

-- Stripped of line numbers, the wrappers are never taken for the place of an error or a warning.
assert(loadstring(string.dump(install, true), "=[C]"))(...)
