tuff_add_module(profiler SOURCES MOAIProfiler.cpp TraceFile.cpp)
tuff_embed_lua(profiler overlay)
