#include "moai/core/MOAIContext.h"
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
#include "moai/gfx/MOAIShaderProgram.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/gfx/MOAIVertexBuffer.h"
#include "moai/gfx/MOAIVertexFormat.h"

namespace tuff {

Module GfxModule() {
  return {.start = USLuaRegister<MOAIDebugLines, MOAIDraw, MOAIFrameBuffer, MOAIFrameBufferTexture,
                                 MOAIGfxDevice, MOAIImageTexture, MOAIIndexBuffer, MOAIMultiTexture,
                                 MOAIRenderMgr, MOAIShader, MOAIShaderMgr, MOAIShaderProgram,
                                 MOAITexture, MOAIVertexBuffer, MOAIVertexFormat>};
}

}  // namespace tuff
