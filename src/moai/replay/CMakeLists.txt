tuff_add_module(replay SOURCES Recorder.cpp Replayer.cpp RunState.cpp Tape.cpp TapeFormat.cpp)
