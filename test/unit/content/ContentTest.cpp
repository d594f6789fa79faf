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
