-- A class has one name. Using the one that a later Moai gave it says which.
-- origin: decided
-- exit: 1
-- stderr: Tuff leaves out MOAITextLabel: it is a later name of MOAITextBox
print(MOAIGraphicsProp, MOAITextLabel)
MOAITextLabel.new()
