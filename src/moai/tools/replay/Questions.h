#pragma once

#include <string_view>

// The functions by which a script asks about the world outside, or acts on it.
namespace tuff {

// Wraps those functions, so that the context's tape records their results or supplies them.
void PutQuestionsOnTape();

std::string_view FunctionOf(std::string_view question);
// Whether replays of version 1 have the function's results.
bool IsInVersion1(std::string_view function);

}  // namespace tuff
