#pragma once

#include "moai/content/MapData.h"
#include "moai/text/MOAITextBox.h"

namespace tuff::tiled {

// Lays out and draws a text object for its layer.
class MapText {
 public:
  // A null font stands for the default one.
  MapText(USLuaObject& owner, const MapObject& object, MOAIFont* font);

  // USDrawBuffer must have the layer's state. Its matrix, shader and texture are changed.
  void Draw(const Color& color, MOAIShader* shader);

 private:
  USLuaMember<MOAITextBox> mBox;  // It only keeps the layout.
  std::vector<GlyphRun> mRuns;
  Affine3D mPlacement;
};

}  // namespace tuff::tiled
