#include "moai/gfx/GfxModule.h"

#include "moai/gfx/MOAIDebugLines.h"
#include "moai/gfx/MOAIDraw.h"
#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAIFrameBufferTexture.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIImageTexture.h"
#include "moai/gfx/MOAIIndexBuffer.h"
#include "moai/gfx/MOAIMultiTexture.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/MOAIShaderMgr.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/gfx/MOAIVertexBuffer.h"
#include "moai/gfx/MOAIVertexFormat.h"

namespace tuff {

Module GfxModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIDebugLines)
    REGISTER_LUA_CLASS(MOAIDraw)
    REGISTER_LUA_CLASS(MOAIFrameBuffer)
    REGISTER_LUA_CLASS(MOAIFrameBufferTexture)
    REGISTER_LUA_CLASS(MOAIGfxDevice)
    REGISTER_LUA_CLASS(MOAIImageTexture)
    REGISTER_LUA_CLASS(MOAIIndexBuffer)
    REGISTER_LUA_CLASS(MOAIMultiTexture)
    REGISTER_LUA_CLASS(MOAIRenderMgr)
    REGISTER_LUA_CLASS(MOAIShader)
    REGISTER_LUA_CLASS(MOAIShaderMgr)
    REGISTER_LUA_CLASS(MOAITexture)
    REGISTER_LUA_CLASS(MOAIVertexBuffer)
    REGISTER_LUA_CLASS(MOAIVertexFormat)
  }};
}

}  // namespace tuff
