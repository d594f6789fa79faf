#include "moai/looks/MOAITransition.h"

#include "moai/gfx/Detour.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/looks/Looks.h"
#include "moai/looks/MOAIPass.h"
#include "moai/looks/TransitionGlsl.h"
#include "moai/shortcuts/Options.h"

namespace {

USRef<MOAIFragmentShader> LoadTransition(const std::string& nameOrPath) {
  constexpr std::pair<std::string_view, std::string_view> kBuiltIn[] = {
      {"fade", tuff::kFadeGlsl},
      {"dip", tuff::kDipGlsl},
      {"wipe", tuff::kWipeGlsl},
      {"iris", tuff::kIrisGlsl},
      {"dissolve", tuff::kDissolveGlsl}};
  USRef<MOAIFragmentShader> shader = USNew<MOAIFragmentShader>();
  if (tuff::IsShaderPath(nameOrPath)) {
    shader->LoadFile(nameOrPath);
    return shader;
  }
  for (const auto& [name, glsl] : kBuiltIn) {
    if (name != nameOrPath) continue;
    shader->LoadText(glsl, nameOrPath);
    shader->Set("softness", {0.05f});
    shader->Set("center", {0.5f, 0.5f});
    shader->Set("rows", {36});
    return shader;
  }
  USRefuse<"transition.unknown",
           "\"{:.100}\" is not a shader's path, nor one of fade, dip, wipe, iris and dissolve">(
      nameOrPath);
}

}  // namespace

MOAITransition::MOAITransition() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIAction)
  RTTI_EXTEND(MOAIRenderable)
  RTTI_END
}

USRef<MOAITransition> MOAITransition::Begin(const std::string& nameOrPath, float seconds,
                                            USLuaTable uniforms) {
  tuff::RequireAmount("seconds", seconds);
  if (MOAIRenderMgr::Get().IsRendering())
    USRefuse<"transition.inDrawing", "a transition cannot begin during drawing">();
  const USRef<MOAIFragmentShader> shader = LoadTransition(nameOrPath);
  shader->SetAllFromLua(USLuaRef(uniforms));
  USRef<MOAITransition> transition = USNew<MOAITransition>();
  transition->mShader.Set(*transition, shader.Get());
  transition->mLength = seconds;
  transition->TakePicture();

  MOAIFrameBuffer& window = MOAIGfxDevice::Get().GetFrameBuffer();
  const USRef<MOAIAction> earlier(USCast<MOAIAction>(window.GetCover()));
  window.SetCover(transition.Get());
  transition->Start(&MOAIActionMgr::Get().AffirmRoot());
  if (earlier) earlier->Stop();
  return transition;
}

void MOAITransition::TakePicture() {
  MOAIRenderMgr::Get().RepeatLastFrame([&] {
    using tuff::BlendFactor;
    MOAIGfxDevice& device = MOAIGfxDevice::Get();
    mPicture = tuff::Surface(device.GetWindowSize());
    tuff::Detour detour;
    if (!detour.Begin(mPicture, {.clear = tuff::Color(0), .keepsCoverage = false})) return;
    device.GetFrameBuffer().DrawContents();
    // The window is opaque whatever its alpha is. No texture reads as opaque black.
    tuff::DrawPicture(nullptr, tuff::PixelsOf(mPicture.GetSize()),
                      {tuff::BlendOf(BlendFactor::One, BlendFactor::One)});
  });
}

void MOAITransition::Render() {
  if (!mPicture || !mShader || !USDrawBuffer::Get().IsDrawing()) return;
  const float progress = IsDone() ? 1 : mTime / mLength;
  mShader->Set("progress", {progress});
  tuff::PictureLook look{{}, mShader};
  // A shader that does not compile leaves a plain fade.
  if (mShader->PrepareToDraw() == 0) look.color = tuff::Color(1 - progress);
  tuff::DrawPicture(mPicture.GetTexture(), tuff::PixelsOf(MOAIGfxDevice::Get().GetViewSize()),
                    look);
}

void MOAITransition::OnStop() {
  mPicture = {};
  MOAIFrameBuffer& window = MOAIGfxDevice::Get().GetFrameBuffer();
  if (window.GetCover() == this) window.SetCover(nullptr);
}

void MOAITransition::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.RefuseNew();
}

void tuff::RegisterTransitionShortcuts(USLuaState& state) {
  state.Function<&MOAITransition::Begin>("transition",
                                         "Goes from the last frame to those that follow, by fade, "
                                         "dip, wipe, iris, dissolve or a file.",
                                         Opt("effect", "fade"), Opt("seconds", 0.4f),
                                         Opt("uniforms"));
}
