#include "moai/content/AtlasReader.h"

namespace tuff {
namespace {

constexpr int kMaxAtlasFrames = 1 << 16;
constexpr int kMaxFrameSize = 1 << 16;
constexpr float kDefaultFrameMilliseconds = 100;

Vec2 ReadPair(const Fields& fields, std::string_view x, std::string_view y, int min) {
  return {fields.Integer(x, min, kMaxFrameSize), fields.Integer(y, min, kMaxFrameSize)};
}

AtlasFrame ReadAtlasFrame(const Fields& entry) {
  AtlasFrame frame;
  frame.corner = ReadPair(entry.Object("frame"), "x", "y", 0);
  frame.size = frame.wholeSize = ReadPair(entry.Object("frame"), "w", "h", 0);
  frame.isTurned = entry.Flag("rotated", false);
  if (entry.Has("spriteSourceSize")) {
    const Fields part = entry.Object("spriteSourceSize");
    frame.trim = {part.Number("x", 0), part.Number("y", 0)};
  }
  if (entry.Has("sourceSize")) frame.wholeSize = ReadPair(entry.Object("sourceSize"), "w", "h", 0);
  frame.pivot = frame.wholeSize / 2.f;
  for (const char* name : {"anchor", "pivot"}) {
    if (!entry.Has(name)) continue;
    const Fields pivot = entry.Object(name);
    frame.pivot = frame.wholeSize * Vec2(pivot.Number("x", 0.5f), pivot.Number("y", 0.5f));
  }
  const float milliseconds = entry.Number("duration", kDefaultFrameMilliseconds);
  if (milliseconds < 0) FailAt(entry.GetLine("duration"), "\"duration\" must not be negative");
  frame.seconds = milliseconds / 1000;
  return frame;
}

void ReadAtlasFrames(const ContentFiles& files, const SjsonValue& list, AtlasData& atlas) {
  const bool isHash = list.kind == SjsonValue::Kind::Object;
  if (!isHash) list.Require(SjsonValue::Kind::Array, "\"frames\"");
  if (list.items.empty()) FailAt(list.line, "the atlas has no frames");
  if (list.items.size() > kMaxAtlasFrames) {
    FailAt(list.line, "the atlas has over {} frames", kMaxAtlasFrames);
  }
  for (const SjsonValue& value : list.items) {
    const Fields entry(value);
    const std::string name = isHash ? value.key : entry.Text("filename");
    atlas.frameNumbers.try_emplace(name, static_cast<uint32_t>(atlas.frames.size()));
    const AtlasFrame& frame = atlas.frames.emplace_back(ReadAtlasFrame(entry));
    const glm::ivec2 end(frame.corner +
                         (frame.isTurned ? Vec2(frame.size.y, frame.size.x) : frame.size));
    const glm::ivec2 sheet = atlas.image.size;
    if (files.MeasuresImages() && (end.x > sheet.x || end.y > sheet.y)) {
      FailAt(entry.GetLine("frame"), R"(the frame "{}" reaches past the {} x {} pixels of "{}")",
             Excerpt(name), sheet.x, sheet.y, files.Name(atlas.image.path));
    }
  }
}

// Aseprite has pivots only on slices. A key holds from its frame until the next key.
void ReadSlicePivots(const Fields& meta, AtlasData& atlas) {
  std::map<size_t, Vec2> pivots;
  for (const SjsonValue& slice : meta.List("slices")) {
    for (const SjsonValue& value : Fields(slice).List("keys")) {
      const Fields key(value);
      if (!key.Has("pivot")) continue;
      pivots[static_cast<size_t>(key.Integer("frame", 0, kMaxAtlasFrames, 0))] =
          ReadPair(key.Object("bounds"), "x", "y", -kMaxFrameSize) +
          ReadPair(key.Object("pivot"), "x", "y", -kMaxFrameSize);
    }
    if (!pivots.empty()) break;
  }
  for (size_t i = 0; i < atlas.frames.size(); ++i) {
    const auto after = pivots.upper_bound(i);
    if (after != pivots.begin()) atlas.frames[i].pivot = std::prev(after)->second;
  }
}

AtlasClip ReadFrameTag(ContentFiles& files, const Fields& tag, int frameCount) {
  const int from = tag.Integer("from", 0, frameCount - 1);
  const int to = tag.Integer("to", from, frameCount - 1);
  const size_t direction =
      tag.Choice("direction", {"forward", "reverse", "pingpong", "pingpong_reverse"});
  const bool bounces = direction >= 2;
  const int repeats = tag.Integer("repeat", 0, kMaxAtlasFrames / (to - from + 1), 0);
  const int passes = repeats > 0 ? repeats : bounces ? 2 : 1;
  files.Spend(sizeof(uint32_t) * static_cast<size_t>(passes * (to - from + 1)), tag.GetLine());

  AtlasClip clip;
  clip.loops = repeats == 0;
  bool backward = direction % 2 == 1;
  for (int pass = 0; pass < passes; ++pass) {
    // The frame at which it turns is shown once.
    for (int step = bounces && pass > 0 ? 1 : 0; step <= to - from; ++step) {
      clip.frames.push_back(static_cast<uint32_t>(backward ? to - step : from + step));
    }
    if (bounces) backward = !backward;
  }
  if (bounces && clip.loops && clip.frames.size() > 1) clip.frames.pop_back();
  return clip;
}

// TexturePacker lists the names of an animation's frames.
AtlasClip ReadFrameNames(const SjsonValue& list, const AtlasData& atlas) {
  list.Require(SjsonValue::Kind::Array, "an animation");
  if (list.items.empty() || list.items.size() > kMaxAtlasFrames) {
    FailAt(list.line, "an animation must have from 1 to {} frames", kMaxAtlasFrames);
  }
  AtlasClip clip;
  for (const SjsonValue& name : list.items) {
    const auto found =
        atlas.frameNumbers.find(name.Require(SjsonValue::Kind::String, "a frame's name").text);
    if (found == atlas.frameNumbers.end()) {
      FailAt(name.line, "no frame is called \"{}\"", Excerpt(name.text));
    }
    clip.frames.push_back(found->second);
  }
  return clip;
}

void ReadAtlasRoot(ContentFiles& files, const Fields& root, AtlasData& atlas) {
  // TexturePacker's format for Phaser has the image and the frames in a list of sheets.
  const std::vector<SjsonValue>& sheets = root.List("textures");
  if (sheets.size() > 1) {
    FailAt(sheets[1].line, "an atlas has one image; export each sheet to a file of its own");
  }
  const SjsonValue& frames = (sheets.empty() ? root : Fields(sheets[0])).Require("frames");
  const Fields meta = sheets.empty() ? root.Object("meta") : Fields(sheets[0]);
  meta.Require("image");
  atlas.image.path = files.Resolve(meta.Text("image"));
  files.AddImage(atlas.image, meta.GetLine("image"));

  ReadAtlasFrames(files, frames, atlas);
  ReadSlicePivots(meta, atlas);
  for (const SjsonValue& value : meta.List("frameTags")) {
    const Fields tag(value);
    atlas.clips.try_emplace(tag.Text("name"),
                            ReadFrameTag(files, tag, static_cast<int>(atlas.frames.size())));
  }
  if (const SjsonValue* lists = root.Find("animations")) {
    for (const SjsonValue& list :
         lists->Require(SjsonValue::Kind::Object, "\"animations\"").items) {
      atlas.clips.try_emplace(list.key, ReadFrameNames(list, atlas));
    }
  }
}

}  // namespace

Result<AtlasData> ReadAtlas(const std::string& path, const ContentSource& source) {
  ContentFiles files(source);
  AtlasData atlas;
  const Status status = files.ReadFirst(
      path, ParseContentJson, [&](const Fields& root) { ReadAtlasRoot(files, root, atlas); });
  if (!status) return status.GetFailure();
  return atlas;
}

}  // namespace tuff
