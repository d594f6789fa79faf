#pragma once

#include <moai/decks/MOAIDeck.h>
#include <moai/gfx/MOAIShader.h>
#include <moai/gfx/USDrawBuffer.h>
#include <moai/gfx/VertexLayout.h>

#include <array>

// A deck with a shader and a vertex format of its own. Item n is n rings in a unit cell.
class RingDeck : public MOAIDeck {
  DECL_LUA_FACTORY(RingDeck)

  RingDeck() {
    RTTI_SINGLE(MOAIDeck)
    // A layout's slots count from 0, and a shader's from 1.
    mLayout.Append(0, tuff::ComponentType::Float, 2).Append(1, tuff::ComponentType::Float, 3);

    const USRef<MOAIShader> shader = USNew<MOAIShader>();
    shader->SetVertexAttribute(1, "position");
    shader->SetVertexAttribute(2, "ring");
    shader->ReserveUniforms(2);
    shader->DeclareUniform(1, "toClip", MOAIShader::UNIFORM_WORLD_VIEW_PROJ, 0);
    shader->DeclareUniform(2, "color", MOAIShader::UNIFORM_PEN_COLOR, 0);
    shader->Load(kVertexSource, kFragmentSource);
    SetShader(shader);  // MOAIDeck::Bind then gives it to the buffer.
  }

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override {
    const auto corner = [&](float x, float y) {
      return Vertex{tuff::Vec2(offset) + scale * tuff::Vec2(x, y) / 2.f, {x, y, item}};
    };
    const std::array vertices{corner(-1, -1), corner(1, -1), corner(1, 1),
                              corner(-1, -1), corner(1, 1),  corner(-1, 1)};
    USDrawBuffer::Get().DrawPrimitives(tuff::Primitive::Triangles, mLayout,
                                       std::as_bytes(std::span(vertices)));
  }

  tuff::Box GetBounds(uint32_t /*item*/) override { return tuff::Box::Of({-0.5, -0.5, 0.5, 0.5}); }

 private:
  struct Vertex {
    tuff::Vec2 position;
    tuff::Vec3 ring;  // The place within the cell, and the number of rings.
  };

  static constexpr const char* kVertexSource = R"(
    attribute vec4 position;
    attribute vec3 ring;
    uniform mat4 toClip;
    varying vec3 at;
    void main() { gl_Position = position * toClip; at = ring; }
  )";
  static constexpr const char* kFragmentSource = R"(
    uniform vec4 color;
    varying vec3 at;
    void main() {
      float radius = length(at.xy);
      gl_FragColor = color * step(radius, 1.0) * step(0.5, fract(radius * at.z));
    }
  )";

  tuff::VertexLayout mLayout;
};
