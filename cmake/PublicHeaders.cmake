# The headers that the manual offers to C++ extensions. Only these, and what they include, are
# installed. Their classes and functions are marked TUFF_API. This script sets `public_headers`.
cmake_policy(VERSION 3.24)
set(named_headers
  aku/include/aku_plugin.h
  uslua/uslua.h
  moai/core/MOAIContext.h
  moai/core/MOAIVec.h
  moai/files/Codec.h
  moai/files/FileSystem.h
  moai/files/TaskService.h
  moai/files/UserFiles.h
  moai/animation/MOAIAction.h
  moai/animation/MOAINode.h
  moai/animation/MOAITimer.h
  moai/transforms/MOAITransformBase.h
  moai/input/MOAIInputMgr.h
  moai/images/Bitmap.h
  moai/images/BitmapOps.h
  moai/images/ImageCodecs.h
  moai/images/MOAIImage.h
  moai/gfx/MOAIGfxDevice.h
  moai/gfx/MOAIShader.h
  moai/gfx/Shapes.h
  moai/gfx/USDrawBuffer.h
  moai/gfx/MOAITexture.h
  moai/gfx/VertexLayout.h
  moai/decks/MOAIDeck.h
  moai/decks/MOAISurfaceSampler2D.h
  moai/scene/MOAIPartition.h
  moai/scene/MOAIProp.h
  moai/particles/MOAIParticleEmitter.h
  moai/particles/MOAIParticleForce.h
  moai/particles/MOAIParticlePlugin.h
  moai/particles/MOAIParticleScript.h
  moai/particles/MOAIParticleState.h
  moai/particles/MOAIParticleSystem.h
  moai/movement/MOAIFlock.h
  moai/widgets/MOAIWidget.h
  moai/gameplay/MOAIEventMgr.h
  moai/gameplay/MOAIFlowNode.h
  moai/gameplay/MOAIScriptAction.h)

set(pending ${named_headers})
set(public_headers)
while(pending)
  list(POP_FRONT pending header)
  if(NOT header IN_LIST public_headers)
    list(APPEND public_headers ${header})
    file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../src/${header} included REGEX "^#include \"")
    list(TRANSFORM included REPLACE "^#include \"([^\"]+)\".*" "\\1")
    list(REMOVE_ITEM included platform/HeadersMark.h) # The build writes it.
    list(APPEND pending ${included})
  endif()
endwhile()
