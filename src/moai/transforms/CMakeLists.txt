tuff_add_module(transforms
  SOURCES
    MOAIColor.cpp
    MOAITransform.cpp
    MOAITransform.lua.cpp
    MOAITransformBase.cpp
    TransformsModule.cpp)
