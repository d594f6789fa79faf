#include "moai/decks/MOAIMesh.h"

#include "moai/gfx/MOAIIndexBuffer.h"
#include "moai/gfx/MOAIVertexBuffer.h"
#include "moai/gfx/USDrawBuffer.h"

using tuff::Primitive;

MOAIMesh::MOAIMesh() {
  RTTI_SINGLE(MOAIDeck)
  SetDefaultShader(tuff::ShaderPreset::Mesh);
}

void MOAIMesh::Draw(uint32_t /*item*/, tuff::Vec3 /*offset*/, tuff::Vec2 /*scale*/) {
  if (!mVertices) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetPenWidth(mPenWidth);
  buffer.SetPointSize(mPointSize);
  buffer.DrawMesh(mPrimitive, *mVertices, mIndices, mElementLimit);
}

tuff::Box MOAIMesh::GetBounds(uint32_t /*item*/) {
  if (mBounds) return *mBounds;
  if (!mVertices) return {};
  mVertices->GetBoundsStamp().NoteMeasured();
  return mVertices->GetBounds();
}

uint64_t MOAIMesh::GetShapeStamp() const {
  return std::max(MOAIDeck::GetShapeStamp(), mVertices ? mVertices->GetBoundsStamp().Get() : 0);
}

void MOAIMesh::SetIndexBuffer(MOAIIndexBuffer* indices) { mIndices.Set(*this, indices); }

void MOAIMesh::RegisterLuaClass(USLuaState& state) {
  state.Constant("GL_POINTS", Primitive::Points);
  state.Constant("GL_LINES", Primitive::Lines);
  state.Constant("GL_LINE_LOOP", Primitive::LineLoop);
  state.Constant("GL_LINE_STRIP", Primitive::LineStrip);
  state.Constant("GL_TRIANGLES", Primitive::Triangles);
  state.Constant("GL_TRIANGLE_FAN", Primitive::TriangleFan);
  state.Constant("GL_TRIANGLE_STRIP", Primitive::TriangleStrip);
}

void MOAIMesh::RegisterLuaFuncs(USLuaState& state) {
  MOAIDeck::RegisterLuaFuncs(state);
  state.Method(
      "setVertexBuffer", "Sets the vertices to draw and, if it is given, their format.",
      [](MOAIMesh& self, MOAIVertexBuffer* vertices, MOAIVertexFormat* format) {
        if (vertices && format) vertices->SetFormat(format);
        self.mVertices.Set(self, vertices);
        self.MarkEdited();
      },
      Opt("vertexBuffer"), Opt("format"));
  state.Method<&MOAIMesh::SetElementLimit>(
      "setTotalElements", "Draws only the first so many vertices or indices.", "count", kUSLuaLeaf);
  state.Method(
      "setBounds", "Replaces the vertex buffer's box.",
      [](MOAIMesh& self, float x0, float y0, float z0, float x1, float y1, float z1) {
        self.mBounds = tuff::Box{{x0, y0, z0}, {x1, y1, z1}}.Sorted();
        self.MarkEdited();
      },
      "xMin", "yMin", "zMin", "xMax", "yMax", "zMax", kUSLuaLeaf);
  state.Method<&MOAIMesh::SetIndexBuffer>(
      "setIndexBuffer", "Sets the order of the vertices; nil is as written.", Opt("indexBuffer"));
  state.Method<&MOAIMesh::SetPrimType>("setPrimType", "Chooses points, lines or triangles.",
                                       "primType", kUSLuaLeaf);
  state.Method<&MOAIMesh::SetPenWidth>("setPenWidth", "Sets the width of lines, in pixels.",
                                       "penWidth", kUSLuaLeaf);
  state.Method<&MOAIMesh::SetPointSize>("setPointSize", "Sets the size of points, in pixels.",
                                        "pointSize", kUSLuaLeaf);
}
