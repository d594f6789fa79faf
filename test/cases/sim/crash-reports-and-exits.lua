-- origin: decided
-- exit: 1
-- stderr: main.lua:5
print("before")
MOAISim.crash()
print("after")
