tuff_add_module(testing SOURCES MOAITest.cpp MOAITestCase.cpp ReferencePicture.cpp Repeatable.cpp)
tuff_embed_lua(testing repeatable)
