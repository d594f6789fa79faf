tuff_add_module(shortcuts
  SOURCES
    CameraShortcuts.cpp CoroutineShortcuts.cpp Jukebox.cpp LayerShortcuts.cpp
    MOAICameraFollower.cpp MOAIEffect.cpp MOAILabel.cpp
    Options.cpp PropShortcuts.cpp ShortcutsModule.cpp Stage.cpp)
