#include "moai/decks/MOAIGfxQuad2D.h"

#include "moai/decks/QuadBindings.h"
#include "moai/gfx/USDrawBuffer.h"

MOAIGfxQuad2D::MOAIGfxQuad2D() {
  RTTI_SINGLE(MOAIDeck)
  EnableFastPaths();
}

void MOAIGfxQuad2D::Draw(uint32_t /*item*/, tuff::Vec3 offset, tuff::Vec2 scale) {
  USDrawBuffer::Get().DrawQuad(mItem.quad, offset, scale);
}

std::span<const tuff::DeckQuad> MOAIGfxQuad2D::BuildQuadTable() {
  // A table would bypass a subclass's overrides.
  if (!HasFastPaths()) return {};
  return {&mItem, 1};
}

void tuff::OneQuadDeck::SetPositions(const TexturedQuad::Corners& corners) {
  mItem.SetPositions(corners);
  MarkEdited();
}

void tuff::OneQuadDeck::SetUVs(const TexturedQuad::Corners& corners) {
  mItem.quad.uvs = corners;
  MarkUVsEdited();
}

void tuff::OneQuadDeck::TransformPositions(const Affine3D& matrix) {
  SetPositions(TransformCorners(matrix, mItem.quad.positions));
}

void tuff::OneQuadDeck::TransformUVs(const Affine3D& matrix) {
  SetUVs(TransformCorners(matrix, mItem.quad.uvs));
}

void MOAIGfxQuad2D::RegisterLuaClass(USLuaState& state) {
  // Other names for MOAITexture.GL_LINEAR and GL_NEAREST.
  state.Constant("FILTER_BILERP", 122);
  state.Constant("FILTER_POINT", 125);
}

void MOAIGfxQuad2D::RegisterLuaFuncs(USLuaState& state) {
  MOAIDeck::RegisterLuaFuncs(state);
  tuff::QuadBindings<MOAIGfxQuad2D>::Register(state);
}
