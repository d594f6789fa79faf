#include <doctest/doctest.h>

#include <filesystem>

#include "ScratchFolder.h"
#include "aku/Modules.h"
#include "moai/content/MOAISpriteDeck.h"
#include "moai/content/MOAITileMap.h"
#include "moai/files/FileSystem.h"
#include "moai/images/ImageCodecs.h"
#include "moai/sim/MOAISim.h"

namespace {

constexpr std::string_view kTileset =
    R"(<tileset tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>)";

std::string MapWith(std::string_view layers) {
  return fmt::format(R"(<map width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="set.tsx"/>{}</map>)",
                     layers);
}

std::string Layer(std::string_view name, std::string_view tiles) {
  return fmt::format(R"(<layer name="{}" width="2" height="1"><data>{}</data></layer>)", name,
                     tiles);
}

std::string AtlasWith(int width, int tagged) {
  const std::string frame = fmt::format(R"({{"frame": {{"x":0, "y":0, "w":{}, "h":8}}}})", width);
  return fmt::format(R"({{"frames": [{0}, {0}], "meta": {{"image": "sheet.png",
    "frameTags": [{{"name": "run", "from": {1}, "to": {1}}}]}}}})",
                     frame, tagged);
}

std::string PngOfWidth(int width) { return tuff::EncodePng(tuff::Bitmap(width, 8)); }

struct Project : ScratchFolder, MOAIContext {
  Project() {
    tuff::StartModules(*this);
    GetLog().SetSink([this](USLogLevel /*level*/, std::string_view text) { log += text; });
    REQUIRE(tuff::FileSystem::Get().SetWorkingDirectory(folder));
    Write("sheet.png", PngOfWidth(16));
    Write("set.tsx", kTileset);
    Write("map.tmx", MapWith(Layer("back", "1,2") + Layer("front", "2,0")));
    Write("atlas.json", AtlasWith(8, 0));
  }
  ~Project() override { GetLog().SetSink(nullptr); }

  static void Write(std::string_view name, std::string_view bytes) {
    REQUIRE(tuff::FileSystem::Get().WriteFile(name, bytes));
  }
  // Tells the object in a global, and returns whether the file was its own.
  template <class T>
  bool Save(const char* global, const std::string& name, std::string_view bytes) {
    Write(name, bytes);
    const USLuaScope scope;
    lua_getglobal(scope, global);
    const bool isOwn = scope.CheckLuaObject<T>(-1).Reload({folder + "/" + name, {}, {}});
    GetLog().FlushWarnings();
    return isOwn;
  }
  void Run(std::string_view code) { REQUIRE_MESSAGE(RunString(code, "=test"), log); }
  std::string Evaluate(const std::string& values) {
    Run("result = table.concat({" + values + "}, ' ')");
    return USLuaRef::GetGlobal("result").As<std::string>({});
  }

  std::string log;
};

}  // namespace

TEST_CASE_FIXTURE(Project, "a reloaded map keeps its props and what scripts set on them") {
  Run(R"(map, layer = MOAITileMap.load("map.tmx"), MOAILayer.new()
    map:insertProps(layer)
    back, front, reloads = map:getLayer("back"), map:getLayer("front"), 0
    front:setLoc(5, 0)
    map:setListener(MOAITileMap.EVENT_RELOAD, function() reloads = reloads + 1 end))");
  CHECK(Save<MOAITileMap>(
      "map", "map.tmx",
      MapWith(Layer("front", "1,1") + Layer("new", "0,2") + Layer("back", "2,2"))));
  CHECK(Evaluate("reloads, front:getGrid():getTile(2, 1), (front:getLoc())") == "1 1 5");
  CHECK(Evaluate("front:getPriority(), map:getLayer('new'):getPriority(), back:getPriority()") ==
        "0 1 2");

  CHECK(Save<MOAITileMap>("map", "map.tmx", MapWith(Layer("front", "1,1"))));
  CHECK(Evaluate("select('#', layer:getPartition():propList())") == "1");
  CHECK_FALSE(Save<MOAITileMap>("map", "other.tmx", "other"));
  CHECK(log.empty());
}

TEST_CASE_FIXTURE(Project, "a map that no longer loads warns and stays as it is") {
  Run(R"(map = MOAITileMap.load("map.tmx"))");
  CHECK(Save<MOAITileMap>("map", "map.tmx", MapWith(Layer("back", "1"))));
  CHECK(log.find("map.tmx:2: expected 2 tiles, got 1") != std::string::npos);
  CHECK(Evaluate("#map:getLayers(), map:getLayer('back'):getGrid():getTile(2, 1)") == "2 2");
}

TEST_CASE_FIXTURE(Project, "a map follows its tileset, its template and the size of its sheet") {
  Write("thing.tx", R"(<template><object name="old"/></template>)");
  Write("map.tmx", MapWith(R"(<objectgroup><object template="thing.tx"/></objectgroup>)"));
  Run(R"(map = MOAITileMap.load("map.tmx") texture = map:getTextures()[1])");
  CHECK(Save<MOAITileMap>("map", "thing.tx", R"(<template><object name="new"/></template>)"));
  CHECK(Save<MOAITileMap>("map", "set.tsx", R"(<tileset tilewidth="8" tileheight="8">
    <image source="sheet.png"/><tile id="0" type="ice"/></tileset>)"));
  CHECK(Evaluate("map:getObjects()[1].name, select(2, map:getTileProperties(1))") == "new ice");

  const std::string widthOfThird =
      "(function() local prop = MOAIProp.new() "
      "prop:setDeck(map:getDeck()) prop:setIndex(3) return (prop:getDims()) end)()";
  CHECK(Evaluate(widthOfThird) == "0");
  CHECK(Save<MOAITileMap>("map", "sheet.png", PngOfWidth(24)));
  CHECK(Evaluate(widthOfThird + ", tostring(texture == map:getTextures()[1])") == "8 true");
}

TEST_CASE_FIXTURE(Project, "a map follows the classes of its project file") {
  const auto project = [](int life) {
    return fmt::format(R"({{"propertyTypes": [{{"type": "class", "name": "Bat",
      "members": [{{"name": "life", "type": "int", "value": {}}}]}}]}})",
                       life);
  };
  Write("a.tiled-project", project(1));
  Write("map.tmx", MapWith(R"(<objectgroup><object type="Bat"/></objectgroup>)"));
  Run(R"(map = MOAITileMap.load("map.tmx"))");
  CHECK(Save<MOAITileMap>("map", "a.tiled-project", project(2)));
  CHECK(Evaluate("map:getObjects()[1].properties.life") == "2");
}

TEST_CASE_FIXTURE(Project, "a reloaded world keeps its levels, and shows new ones") {
  const auto level = [](std::string_view name, int value) {
    return fmt::format(R"({{"identifier": "{}", "pxWid": 8, "pxHei": 8, "layerInstances": [
      {{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 1, "__cHei": 1, "__gridSize": 8,
        "layerDefUid": 1, "intGridCsv": [{}]}}]}})",
                       name, value);
  };
  const auto project = [](std::string_view levels) {
    return fmt::format(R"({{"jsonVersion": "1.5.3", "worldLayout": "LinearHorizontal",
      "defs": {{"layers": [{{"uid": 1}}]}}, "levels": [{}]}})",
                       levels);
  };
  const std::string outside =
      R"({"identifier": "A", "pxWid": 8, "pxHei": 8, "externalRelPath": "A.ldtkl"})";
  Write("A.ldtkl", level("A", 1));
  Write("a.ldtk", project(outside));
  Run(R"(world, layer, reloads = MOAITileMap.load("a.ldtk"), MOAILayer.new(), 0
    world:insertProps(layer)
    a, walls = world:getLevel("A"), world:getLayer("Walls")
    a:setListener(MOAITileMap.EVENT_RELOAD, function() reloads = reloads + 1 end))");
  const std::string props = "(select('#', layer:getPartition():propList()))";
  CHECK(Save<MOAITileMap>("world", "A.ldtkl", level("A", 2)));
  CHECK(Evaluate("reloads, (walls:getValueAt(4, 4)), " + props) == "1 2 2");
  CHECK(Save<MOAITileMap>("world", "a.ldtk", project(level("B", 3) + "," + outside)));
  CHECK(Evaluate("(a:getBounds()), (walls:getValueAt(12, 4)), " + props) == "8 2 4");
  CHECK(Save<MOAITileMap>("world", "a.ldtk", project(level("B", 3))));
  CHECK(Evaluate("#a:getLayers(), " + props) == "0 2");
  CHECK(log.empty());
}

TEST_CASE_FIXTURE(Project,
                  "a missing picture fails only a map that uses it, and is picked up later") {
  Write("set.tsx", R"(<tileset><tile id="0"><image source="sheet.png"/></tile>
    <tile id="1"><image source="gone.png"/></tile></tileset>)");
  CHECK(Evaluate("select(2, MOAITileMap.load('map.tmx'))") ==
        R"(map.tmx:2: cannot read "gone.png": No such file or directory)");
  Write("map.tmx", MapWith(Layer("back", "1,1")));
  Run(R"(map = assert(MOAITileMap.load("map.tmx")))");
  CHECK(Save<MOAITileMap>("map", "gone.png", PngOfWidth(8)));
  CHECK(Evaluate("#map:getTextures()") == "2");
  CHECK(log.find(R"(set.tsx:2: cannot read "gone.png")") != std::string::npos);
}

TEST_CASE_FIXTURE(Project, "what a map has and Tuff lacks is named with its place") {
  Write("map.tmx", MapWith(R"(<objectgroup mode="overlay">
    <object><text bold="1">a</text></object></objectgroup>)"));
  Write("maps/a.tmj", R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": [
    {"name": "door", "type": "class", "value": {"sound": "a.ogg", "sign": "Mr. Fox", "art": "sheet.png"}}]})");
  Run(R"(assert(MOAITileMap.load("map.tmx")) door = MOAITileMap.load("maps/a.tmj"):getProperties().door)");
  CHECK(Evaluate("door.sound, door.sign, door.art") == "maps/a.ogg Mr. Fox sheet.png");
  GetLog().FlushWarnings();
  for (const char* note :
       {R"(map.tmx:2: the blend mode "overlay" is not supported)",
        "map.tmx:3: bold text is not supported",
        R"(maps/a.tmj:2: no .tiled-project gives the type of the member "sound")"}) {
    CHECK_MESSAGE(log.find(note) != std::string::npos, log);
  }
}

TEST_CASE_FIXTURE(Project, "a playing clip follows its reloaded atlas, saved before its image") {
  Run(R"(deck, prop = MOAISpriteDeck.load("atlas.json"), MOAIProp.new()
    prop:setDeck(deck) prop:playClip("run"))");
  CHECK(Save<MOAISpriteDeck>("deck", "atlas.json", AtlasWith(32, 1)));
  CHECK(Evaluate("deck:getFrameSize()") == "8 8");
  CHECK(Save<MOAISpriteDeck>("deck", "sheet.png", PngOfWidth(32)));
  MOAISim::Get().UpdateWithStep(1.0 / 60);
  CHECK(Evaluate("prop:getIndex(), deck:getFrameSize()") == "2 32 8");
}

TEST_CASE_FIXTURE(Project, "maps and atlases take their textures from the source") {
  const USRef<MOAITexture> shared = USNew<MOAITexture>();
  shared->SetBitmap(tuff::Bitmap(16, 8));
  std::vector<std::string> asked;
  tuff::ContentTextures::Get().SetSource([&](const std::string& path) {
    asked.push_back(path);
    return tuff::Result(shared);
  });
  CHECK(Evaluate("tostring(MOAITileMap.load('map.tmx'):getTextures()[1] == "
                 "MOAISpriteDeck.load('atlas.json'):getTexture())") == "true");
  CHECK(asked == std::vector(2, folder + "/sheet.png"));
}
