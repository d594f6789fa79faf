#include "driver/Fuzz.h"
#include "moai/gfx/gl/GlslTranslator.h"

TUFF_FUZZ_TARGET(glsl) {
  using enum tuff::ShaderStage;
  for (const tuff::ShaderStage stage : {Vertex, Fragment}) {
    const std::string translated = tuff::TranslateGlsl(bytes, stage);
    tuff::fuzz::Require(translated.find("version") != std::string::npos, "a version is declared");
    for (const bool forEs : {false, true}) {
      tuff::fuzz::Require(tuff::AdaptGlsl(translated, forEs).find("version") != std::string::npos,
                          "the version stays");
    }
  }
  tuff::fuzz::Require(tuff::TranslateGlslName(bytes).size() >= bytes.size() / 2, "a name is kept");
}
