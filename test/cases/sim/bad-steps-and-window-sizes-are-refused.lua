-- origin: decided
-- frames: 3
-- stderr: the step must be above 0
MOAISim.setStep(0.5)
for _, step in ipairs({ 0, -1, 0 / 0, 1 / 0 }) do MOAISim.setStep(step) end
print("step", MOAISim.getStep())
for _, side in ipairs({ 0, -1, 0 / 0, 1e6 }) do MOAISim.openWindow("bad", side, 10) end
print("resolution", MOAIEnvironment.horizontalResolution)
