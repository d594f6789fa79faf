#include <charconv>

#include "moai/content/MapNamePattern.h"
#include "moai/content/MapReading.h"
#include "moai/files/Path.h"

namespace tuff::tiled {
namespace {

// A map of a Tiled world. Its position has y downwards.
struct WorldEntry {
  std::string path;
  Vec2 position;
  int line;
};

void AddEntry(std::vector<WorldEntry>& entries, WorldEntry entry) {
  if (entries.size() == kMaxLevels) FailAt(entry.line, "the world has over {} maps", kMaxLevels);
  entries.push_back(std::move(entry));
}

void AddMatchingMaps(ContentFiles& files, const Fields& fields, std::vector<WorldEntry>& entries) {
  fields.Require("regexp");
  const std::string text = fields.Text("regexp");
  const int line = fields.GetLine("regexp");
  MapNamePattern pattern(text, line);
  if (pattern.CountGroups() != 2) FailAt(line, "the pattern must have two groups, for x and y");
  const Vec2 multiplier(fields.Number("multiplierX", 1), fields.Number("multiplierY", 1));
  const Vec2 offset(fields.Number("offsetX", 0), fields.Number("offsetY", 0));
  const size_t before = entries.size();
  for (const std::string& name : files.ListFiles(std::string(FolderOf(files.GetCurrent())))) {
    const auto groups = pattern.Search(name);
    if (!groups) continue;
    glm::ivec2 place(0);
    for (const int axis : {0, 1}) {
      const std::string_view digits = (*groups)[axis];
      std::from_chars(digits.data(), digits.data() + digits.size(), place[axis]);
    }
    AddEntry(entries, {files.Resolve(name), Vec2(place) * multiplier + offset, line});
  }
  if (entries.size() == before)
    files.Note(line, fmt::format(R"(no file matches "{}")", Excerpt(text)));
}

std::vector<WorldEntry> ListWorldEntries(ContentFiles& files, const Fields& root) {
  constexpr size_t kMaxPatterns = 16;
  std::vector<WorldEntry> entries;
  for (const SjsonValue& value : root.List("maps")) {
    const Fields entry(value);
    entry.Require("fileName");
    AddEntry(entries, {files.Resolve(entry.Text("fileName")),
                       {entry.Number("x", 0), entry.Number("y", 0)},
                       entry.GetLine("fileName")});
  }
  if (root.List("patterns").size() > kMaxPatterns) {
    FailAt(root.GetLine("patterns"), "the world has over {} patterns", kMaxPatterns);
  }
  for (const SjsonValue& value : root.List("patterns"))
    AddMatchingMaps(files, Fields(value), entries);
  return entries;
}

void ReadTiledWorld(WorldReading& shared, const Fields& root, std::string_view wanted) {
  std::vector<MapData>& maps = shared.world.maps;
  shared.world.isWorld = wanted.empty();
  Vec2 firstCorner(0);
  for (const WorldEntry& entry : ListWorldEntries(shared.files, root)) {
    if (!wanted.empty() && NameOfMap(entry.path) != wanted) continue;
    shared.files.Read(entry.path, entry.line, ParseTiledFile,
                      [&](const Fields& map) { maps.push_back(ReadTiledMap(shared, map)); });
    if (!wanted.empty()) return;
    const Rect& screen = maps.back().geometry.screenBounds;
    const Vec2 corner(entry.position.x + screen.xMin, -entry.position.y - screen.yMax);
    if (maps.size() == 1) firstCorner = corner;
    maps.back().MoveTo(corner - firstCorner);
  }
  if (!wanted.empty()) FailForLevel(root.GetLine(), wanted);
}

void ReadAnyRoot(WorldReading& shared, const Fields& root, std::string_view wanted) {
  if (root.Has("jsonVersion") || root.Has("__header__"))
    return ReadLdtkProject(shared, root, wanted);
  if (root.Text("type") == "world" || root.Has("maps") || root.Has("patterns")) {
    return ReadTiledWorld(shared, root, wanted);
  }
  if (!wanted.empty() && wanted != NameOfMap(shared.files.GetCurrent())) {
    FailForLevel(root.GetLine(), wanted);
  }
  shared.world.maps.push_back(ReadTiledMap(shared, root));
}

void NameLevelsOfLayers(WorldReading& shared, int line) {
  for (MapData& map : shared.world.maps) {
    for (MapLayer& layer : map.layers) {
      // Each object is given to scripts with the name.
      shared.files.Spend(uint64_t{map.name.size()} * (1 + layer.objects.size()), line);
      layer.level = map.name;
    }
  }
}

}  // namespace

void FailForLevel(int line, std::string_view wanted) {
  FailAt(line, R"(there is no level called "{}")", Excerpt(wanted));
}

Result<WorldData> ReadWorld(const std::string& path, std::string_view level,
                            const ContentSource& source) {
  WorldReading shared(source);
  const bool isLdtk = FoldCase(path).ends_with(".ldtk");
  const Status status = shared.files.ReadFirst(
      path, isLdtk ? ParseLdtkFile : ParseTiledFile, [&](const Fields& root) {
        isLdtk ? ReadLdtkProject(shared, root, level) : ReadAnyRoot(shared, root, level);
        if (shared.world.isWorld) NameLevelsOfLayers(shared, root.GetLine());
      });
  if (!status) return status.GetFailure();
  shared.world.paths = shared.files.GetPaths();
  shared.world.notes = shared.files.GetNotes();
  return std::move(shared.world);
}

}  // namespace tuff::tiled
