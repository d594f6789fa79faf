-- origin: decided
MOAIEnvironment.extend("MOAIEnvironment")
MOAISim.openWindow("extended", 64, 32)
print(MOAIEnvironment.horizontalResolution, MOAIEnvironment.verticalResolution)
