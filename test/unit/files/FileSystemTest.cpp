#include <doctest/doctest.h>

#include <filesystem>
#include <random>
#include <thread>

#include "FilesFixture.h"
#include "aku/Modules.h"
#include "moai/files/Codec.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/PortableNames.h"
#include "moai/files/TaskService.h"
#include "platform/Threads.h"

namespace fs = std::filesystem;

namespace {

std::string RandomLetters(size_t size) {
  std::minstd_rand random(size);
  std::string text(size, ' ');
  for (char& letter : text) letter = static_cast<char>('a' + random() % 26);
  return text;
}

bool ReadsAtRandom(tuff::InputFile& file, const std::string& content) {
  std::minstd_rand random(content.size());
  std::string piece(100000, ' ');
  for (int jump = 0; jump < 100; ++jump) {
    const size_t offset = random() % content.size();
    if (!file.Seek(static_cast<int64_t>(offset))) return false;
    const size_t size = file.Read(piece.data(), piece.size());
    if (piece.compare(0, size, content, offset, piece.size()) != 0) return false;
  }
  return file.GetStatus() && !file.Seek(1, SEEK_END) && !file.Seek(-1);
}

}  // namespace

TEST_CASE_FIXTURE(FilesFixture, "entries of one archive seek on two threads after an unmount") {
  const std::string content = RandomLetters(2000000);
  WriteZip("pack.zip", content);
  REQUIRE(files.Mount("pack", "pack.zip"));
  const auto stored = files.OpenRead("pack/stored");
  const auto deflated = files.OpenRead("pack/deflated");
  REQUIRE(stored);
  REQUIRE(deflated);
  files.Unmount("pack");
  CHECK_FALSE(tuff::platform::Remove(folder + "/pack.zip"));

  bool storedMatches = false;
  std::thread other([&] { storedMatches = ReadsAtRandom(**stored, content); });
  CHECK(ReadsAtRandom(**deflated, content));
  other.join();
  CHECK(storedMatches);
}

TEST_CASE_FIXTURE(FilesFixture, "a folder is made when a path in it is first used") {
  files.CreateOnFirstUse("data/game");
  Run("io.open('data/gamer/x')");
  CHECK_FALSE(fs::exists(root / "data"));
  Run("assert(io.open('data/game/save', 'w')):close()");
  CHECK(fs::exists(root / "data/game/save"));
}

TEST_CASE_FIXTURE(FilesFixture, "the process's working directory follows only when asked") {
  const fs::path original = fs::current_path();
  CHECK(original != root);
  WriteZip("pack.zip", "x");
  REQUIRE(files.Mount("pack.zip", "pack.zip"));
  files.SetProcessFollows(true);
  CHECK(files.SetWorkingDirectory("pack.zip"));
  CHECK(fs::current_path() == root);
  fs::current_path(original);
}

TEST_CASE_FIXTURE(FilesFixture, "a forgiven spelling warns once in strict mode, and is no error") {
  REQUIRE(files.WriteFile("art/hero.png", "x"));
  Run("assert(MOAIFileSystem.checkFileExists('Art/hero.png'))");
  CHECK(log.empty());
  context.GetLog().SetStrict(true);
  Run("for _ = 1, 2 do assert(MOAIDataBuffer.new():load('Art/hero.png')) end");
  CHECK(log ==
        "warning: \"Art/hero.png\" was taken as \"art/hero.png\"; its letter case or slashes "
        "differ\n");
  CHECK(context.GetLog().GetErrorCount() == 0);
}

TEST_CASE_FIXTURE(FilesFixture, "with a real clock, background tasks report back in order") {
  Run(R"(
    local queue = MOAITaskThread.new()
    loaded = {}
    for index = 1, 20 do
      local buffer = MOAIDataBuffer.new()
      buffer:setString(tostring(index))
      buffer:saveAsync("slot", queue)
      MOAIDataBuffer.new():loadAsync("slot", queue, function(result)
        table.insert(loaded, tonumber(result:getString()))
      end)
    end)");
  bool finished = false;
  std::thread::id worker;
  tuff::TaskService::Get().Submit(
      {.work = [&] { worker = std::this_thread::get_id(); }, .done = [&] { finished = true; }});
  for (; !finished; std::this_thread::yield()) tuff::TaskService::Get().Publish();

  CHECK((worker != std::this_thread::get_id()) == tuff::platform::CanStartThreads());
  Run("for index = 1, 20 do assert(loaded[index] == index) end");
}

TEST_CASE_FIXTURE(FilesFixture, "with a real clock, the last save to a file wins") {
  Run(R"(
    local thread, plain, buffer = MOAITaskThread.new(), MOAITaskQueue.new(), MOAIDataBuffer.new()
    local function save(path, text, queue)
      buffer:setString(text)
      if queue then buffer:saveAsync(path, queue) else buffer:save(path) end
    end
    save("first", "old", plain)
    save("first", "new", thread)
    save("large", ("x"):rep(2 ^ 22), thread)
    save("second", "old", thread)
    save("second", "new"))");
  tuff::TaskService::Get().Stop();
  Run(R"(assert(io.open("first"):read() == "new" and io.open("second"):read() == "new"))");
}

TEST_CASE_FIXTURE(ScratchFolder, "saves that are waiting when the context ends are completed") {
  {
    MOAIContext context;
    context.StartModule(tuff::FilesModule());
    context.StartModule(tuff::DataModule());
    REQUIRE(tuff::FileSystem::Get().SetWorkingDirectory(folder));
    REQUIRE(context.RunString(R"(
      local buffer = MOAIDataBuffer.new()
      buffer:setString("abc")
      buffer:saveAsync("thread", MOAITaskThread.new())
      buffer:saveAsync("plain", MOAITaskQueue.new()))",
                              "=test"));
  }
  CHECK(fs::file_size(root / "thread") == 3);
  CHECK(fs::file_size(root / "plain") == 3);
}

TEST_CASE("letter case is folded in every script, and bytes that are not UTF-8 are kept") {
  CHECK(tuff::FoldCase("ÉCOLE/Привет.PNG") == "école/привет.png");
  CHECK(tuff::FoldCase("ΟΔΟΣ") == tuff::FoldCase("οδος"));
  CHECK(tuff::FoldCase("Straße") != tuff::FoldCase("STRASSE"));
  CHECK(tuff::FoldCase("\xC9T\xC3") == "\xC9t\xC3");
}

TEST_CASE("a portable name has nothing that Windows forbids") {
  CHECK(tuff::ToPortableName("Quest: \"Why?\" <2>/3...") == "Quest Why 23");
  CHECK(tuff::ToPortableName("?") == "");
  for (const std::string name : {"con", "NUL.save", "aux .x.y", "Com1", "lpt²", "CONIN$"})
    CHECK(tuff::ToPortableName(name) == '_' + name);
  for (const char* name : {"console", "com", "com10", "com1 2", "a.con", "Épée 2", ".hidden"})
    CHECK(tuff::IsPortableName(name));
}

TEST_CASE_FIXTURE(FilesFixture, "a path may be long, and have any letters") {
  std::string path = "é Ж 日本 😀";
  for (int level = 0; level < 20; ++level) path += "/a folder with a long name";
  REQUIRE(files.WriteFile(path + "/save", "old"));
  REQUIRE(files.WriteFile(path + "/save", "new"));
  CHECK(*files.ReadFile(path + "/save") == "new");
  CHECK(files.List(path)->at(0).name == "save");
  CHECK(files.List(".")->at(0).name == "é Ж 日本 😀");
  Run("local file = io.open('" + path + "/save') assert(file:read() == 'new') file:close()");
  CHECK_FALSE(tuff::platform::RemoveAll(folder + "/é Ж 日本 😀"));
  CHECK(files.List(".")->empty());
}

TEST_CASE("inflating stops at the size limit") {
  const std::string packed = tuff::Deflate(std::string(100000, 'x')).bytes;
  CHECK(tuff::Inflate(packed, tuff::kRawDeflate, 100000).bytes.size() == 100000);
  const tuff::Converted tooLarge = tuff::Inflate(packed, tuff::kRawDeflate, 99999);
  CHECK_FALSE(tooLarge.status);
  CHECK(tooLarge.bytes.empty());
}
