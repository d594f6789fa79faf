#pragma once

#include <array>
#include <memory>
#include <optional>

#include "moai/decks/GridPainter.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/scene/MOAIPartition.h"
#include "moai/scene/MOAIProp.h"
#include "moai/scene/MOAIScissorRect.h"

struct MOAIProp::Extras {
  std::optional<tuff::Box> bounds;
  USLuaMember<MOAIGfxState> texture;
  USLuaMember<MOAIShader> shader;
  USLuaMember<MOAIDeckRemapper> remapper;
  USLuaMember<MOAITransformBase> uvTransform;
  USLuaMember<MOAIScissorRect> scissor;
  USLuaMember<MOAIGrid> grid;
  std::unique_ptr<tuff::GridPainter> gridPainter;
  USLuaMember<MOAIProp> mask;
  bool isMaskInverted = false;
  bool billboard = false;
  int32_t look = tuff::Sprite::kPlain;

  // A look of one object has that object's number, which no other has while the prop holds it.
  int32_t NumberLook() const {
    const std::array<const USLuaObject*, 5> parts{texture.Get(), shader.Get(), remapper.Get(),
                                                  uvTransform.Get(), scissor.Get()};
    int32_t number = tuff::Sprite::kPlain;
    for (const USLuaObject* part : parts) {
      if (!part) continue;
      const int32_t key = USLuaObjectTable::GetHandleKey(*part);
      if (number != tuff::Sprite::kPlain || key == 0) return tuff::Sprite::kUnlikeAny;
      number = key;
    }
    return number;
  }
};
