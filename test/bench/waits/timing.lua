-- What both engines' tasks share: the data that they save, and the run of one task.
local timing = {}

timing.SCALE = assert(tonumber(os.getenv("BENCH_SCALE")))
timing.LETTERS = ""
for code = 32, 126 do timing.LETTERS = timing.LETTERS .. string.char(code) end

function timing.records()
  local list = {}
  for i = 1, 2000 * timing.SCALE do
    list[i] = { name = "goblin " .. i, health = i % 97, awake = i % 3 == 0, at = { i * 0.25, i / 7 } }
  end
  return list
end

function timing.read(path)
  local file = assert(io.open(path, "rb"))
  local bytes = file:read("*a")
  file:close()
  return bytes
end

-- Returns a task that calls `load` with the path of each of the runner's files of one kind, and keeps the results.
function timing.eachFile(count, pattern, load)
  return function()
    return function()
      local kept = {}
      for i = 1, count * timing.SCALE do kept[i] = load(pattern:format(i)) end
      return kept
    end
  end
end

-- A task prepares its input, and returns the function to time.
function timing.run(tasks, clock)
  local work = tasks[os.getenv("BENCH_TASK")]()
  collectgarbage()
  local start = clock()
  work()
  print(("ms %f"):format((clock() - start) * 1000))
end

return timing
