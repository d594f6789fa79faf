#pragma once

#include <span>

#include "moai/content/AtlasReader.h"

// What the readers of the atlas formats share. They throw an SjsonError.
namespace tuff {

constexpr int kMaxAtlasFrames = 1 << 16;
constexpr int kMaxFrameSize = 1 << 16;

class AtlasReading {
 public:
  explicit AtlasReading(const ContentSource& from) : source(from), files(from) {}

  bool Exists(const std::string& file) const;
  // The clean path of an image that the current file names.
  std::string FindImage(std::string_view written) const;
  // Adds a sheet that shares the image's ordinary texture, and returns its number.
  uint32_t AddSheet(std::string image, int line);
  // The same, for an image that is premultiplied already.
  uint32_t AddPremultipliedSheet(const std::string& image, int line);
  // Returns the image's pixels as the file has them.
  Bitmap DecodeSheet(const std::string& image, int line);
  // Adds clear sheets with room for the frames, and places the frames in them.
  void AddSheetsFor(std::span<AtlasFrame> frames, int line);

  // Refuses a frame that does not lie in its image.
  void CheckFrame(std::string_view name, const AtlasFrame& frame, const ContentImage& image,
                  int line) const;
  // Returns the frame's number. A name that comes again stays with its first frame.
  uint32_t AddFrame(const std::string& name, const AtlasFrame& frame, int line);
  // Adds a clip of those frames, unless it has one of that name.
  void AddClip(const std::string& name, std::span<const uint32_t> frames);
  // Adds a clip for each name, of its frames in the order of their keys.
  void AddNumberedClips(const std::map<std::string, std::multimap<int, uint32_t>>& animations);
  // Adds a slice that only this frame has.
  void AddSlice(const std::string& name, uint32_t frame, const AtlasSliceKey& key);
  // The line may be 0 for a binary file.
  void Warn(int line, std::string_view text);
  void WarnOfUnsupported(const SjsonValue& member);

  const ContentSource& source;
  ContentFiles files;
  AtlasData atlas;
  std::string path;  // The file that is being read.
};

// A name such as "run 12.png", split at its last number.
struct NumberedName {
  explicit NumberedName(std::string_view name);

  std::string_view stem;  // Without the separators before the number.
  std::optional<int> number;
  std::string_view ending;  // From the dot.
};

// For the formats that are turned into a tree of values, and read as JSON is.
SjsonValue MakeAtlasValue(SjsonValue::Kind kind, int line, std::string_view key = {},
                          std::string_view text = {});
// The units for each pixel of a sheet that was exported at its member "scale".
Vec2 ReadSheetScale(const Fields& sheet);

SjsonValue ParseAtlasJson(std::string bytes);
void ReadJsonAtlas(AtlasReading& reading, const Fields& root);
SjsonValue ParseGdxAtlas(std::string bytes);
void ReadGdxAtlas(AtlasReading& reading, const Fields& root);
SjsonValue ParseStarlingAtlas(std::string bytes);
void ReadStarlingAtlas(AtlasReading& reading, const Fields& root);
void ReadAsepriteAtlas(AtlasReading& reading, std::string_view bytes, std::string_view layer);

// The corners of a triangle, in a sheet's pixels.
using SheetTriangle = std::array<Vec2, 3>;
// Moves frames from an image to sheets of their own, leaving out all that is outside their
// triangles. A frame without any is moved whole.
void CutOutFrames(AtlasReading& reading, const Bitmap& image, std::span<AtlasFrame> frames,
                  std::span<const std::vector<SheetTriangle>> triangles, int line);

}  // namespace tuff
