#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// libFuzzer's entry. It runs the target that TUFF_FUZZ_TARGET names in the environment.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

// Begins the target of NAME.cpp: a function of `bytes` that must return, whatever they are.
#define TUFF_FUZZ_TARGET(name)                                              \
  static void Fuzz_##name(std::string_view bytes);                          \
  static const tuff::fuzz::Registration kTarget_##name(#name, Fuzz_##name); \
  static void Fuzz_##name(std::string_view bytes)

// While a target runs there is a current context, with every module and a silent log. Its working
// directory is a scratch folder.
namespace tuff::fuzz {

using Target = void (*)(std::string_view bytes);

struct Registration {
  Registration(const char* name, Target target);
};

// Makes the input a finding unless the claim holds.
void Require(bool holds, const char* claim);

// Returns the path of a file with this content.
std::string WriteInput(std::string_view bytes);

// Runs a Lua chunk with the bytes as `...`. A Lua error makes the input a finding.
void RunLua(const char* chunk, std::string_view bytes);

}  // namespace tuff::fuzz
