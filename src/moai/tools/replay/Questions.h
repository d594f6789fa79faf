#pragma once

#include <string_view>

// The functions by which a script asks about the world outside, or acts on it.
namespace tuff {

// Replaces them with ones that go through the context's tape.
void PutQuestionsOnTape();

std::string_view FunctionOf(std::string_view question);
// Whether replays of version 1 have its answers.
bool IsInVersion1(std::string_view function);

}  // namespace tuff
