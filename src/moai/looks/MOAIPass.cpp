#include "moai/looks/MOAIPass.h"

#include "moai/looks/MOAICanvas.h"
#include "moai/looks/PassGlsl.h"

using tuff::Detour;
using tuff::Surface;

void tuff::Filter(Detour& detour, const Surface& input, const Surface& output, MOAIShader* shader) {
  if (!detour.Begin(output, {})) return;
  DrawPicture(input.GetTexture(), PixelsOf(output.GetSize()),
              {BlendOf(BlendFactor::One, BlendFactor::Zero), shader});
}

namespace {

Surface Halve(Detour& detour, const Surface& picture, MOAIShader* shader) {
  Surface half((picture.GetSize() + 1) / 2);
  tuff::Filter(detour, picture, half, shader);
  return half;
}

// A wide blur is a narrow one of a smaller picture, so its cost does not grow with its width.
// `sigma` is in the picture's pixels.
Surface BlurSurface(Detour& detour, Surface picture, float sigma) {
  constexpr float kUnseenSigma = 0.2f;
  constexpr float kWidestSigma = 4;
  if (!(sigma > kUnseenSigma)) return picture;
  while (sigma > kWidestSigma && std::min(picture.GetSize().x, picture.GetSize().y) > 2) {
    picture = Halve(detour, picture, nullptr);
    sigma /= 2;
  }
  MOAIFragmentShader& gauss = tuff::GetBuiltInShader<tuff::kGaussGlsl>();
  gauss.Set("sigma", {std::min(sigma, kWidestSigma)});
  for (const float x : {1.f, 0.f}) {
    const Surface blurred(picture.GetSize());
    gauss.Set("axis", {x, 1 - x});
    tuff::Filter(detour, picture, blurred, &gauss);
    picture = blurred;
  }
  return picture;
}

}  // namespace

MOAIPass::MOAIPass(MOAICanvas* canvas) : mCanvas(canvas) { RTTI_SINGLE(MOAIFragmentShader) }

void MOAIPass::LoadEffect(const std::string& nameOrPath) {
  const auto is = [&](std::string_view name, std::string_view glsl, Kind kind) {
    if (name != nameOrPath) return false;
    LoadText(glsl, nameOrPath);
    mKind = kind;
    return true;
  };
  if (tuff::IsShaderPath(nameOrPath)) {
    LoadFile(nameOrPath);
  } else if (is("bloom", tuff::kBloomGlsl, Kind::Bloom)) {
    Set("threshold", {0.7f});
    Set("strength", {1});
    Set("radius", {24});
  } else if (is("blur", tuff::kBlurGlsl, Kind::Blur)) {
    Set("radius", {8});
  } else if (is("grade", tuff::kGradeGlsl, Kind::Plain)) {
    for (const char* name : {"brightness", "contrast", "saturation", "amount"}) Set(name, {1});
    Set("tint", {1, 1, 1});
  } else if (is("vignette", tuff::kVignetteGlsl, Kind::Plain)) {
    Set("strength", {0.6f});
    Set("radius", {0.4f});
    Set("softness", {0.6f});
    Set("center", {0.5f, 0.5f});
  } else if (is("crt", tuff::kCrtGlsl, Kind::Crt)) {
    Set("curvature", {0.04f});
    Set("scanlines", {0.35f});
    Set("fringe", {0.3f});
  } else {
    USRefuse<"pass.unknown",
             "\"{:.100}\" is not a shader's path, nor one of bloom, blur, grade, vignette and crt">(
        nameOrPath);
  }
}

void MOAIPass::Remove() {
  if (mCanvas) mCanvas->RemovePass(*this);
}

std::array<Surface, 2> MOAIPass::DrawInputs(Detour& detour, const Surface& picture,
                                            float pixelsPerUnit) {
  if (mKind != Kind::Bloom && mKind != Kind::Blur) return {};
  // A Gaussian has almost ended at two sigmas.
  const float sigma = GetNumber("radius") * pixelsPerUnit / 2;
  Surface narrow;
  Surface wide;
  if (mKind == Kind::Blur) {
    wide = BlurSurface(detour, picture, sigma);
  } else {
    MOAIFragmentShader& bright = tuff::GetBuiltInShader<tuff::kBrightGlsl>();
    bright.Set("threshold", {GetNumber("threshold")});
    const auto sigmaIn = [&](const Surface& smaller) {
      return sigma * static_cast<float>(smaller.GetSize().x) /
             static_cast<float>(picture.GetSize().x);
    };
    narrow = Halve(detour, picture, &bright);
    narrow = BlurSurface(detour, narrow, sigmaIn(narrow) / 4);
    wide = BlurSurface(detour, narrow, sigmaIn(narrow));
  }
  LendTexture("narrow_", narrow.GetTexture());
  LendTexture("wide_", wide.GetTexture());
  return {narrow, wide};
}

void MOAIPass::RegisterLuaFuncs(USLuaState& state) {
  MOAIFragmentShader::RegisterLuaFuncs(state);
  state.Method<&MOAIPass::IsEnabled>("isEnabled", "Returns whether its canvas uses it.");
  state.Method<&MOAIPass::Remove>("remove", "Takes the pass out of its canvas.");
  state.Method(
      "setEnabled", "Turns the pass on or off. One that is off costs nothing.",
      [](MOAIPass& self, bool isEnabled) { self.mIsEnabled = isEnabled; }, Opt("enabled", true),
      kUSLuaLeaf);
}
