#include <doctest/doctest.h>
#include <sys/resource.h>
#include <zip.h>

#include <csignal>
#include <filesystem>
#include <random>
#include <thread>

#include "aku/Modules.h"
#include "moai/files/Codec.h"
#include "moai/files/FileOperations.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/TaskService.h"
#include "platform/Threads.h"

namespace fs = std::filesystem;

namespace {

struct ScratchFolder {
  ScratchFolder() {
    std::string pattern = (fs::temp_directory_path() / "tuff-files-XXXXXX").string();
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    root = fs::canonical(pattern);
  }
  ~ScratchFolder() { fs::remove_all(root); }

  fs::path root;
};

// A context that works in a folder of its own and keeps its log.
struct FilesFixture : ScratchFolder {
  FilesFixture() {
    context.GetLog().SetSink([this](USLogLevel, std::string_view text) { log += text; });
    context.StartModule(tuff::FilesModule());
    context.StartModule(tuff::DataModule());
    REQUIRE(files.SetWorkingDirectory(root.string()));
  }

  void WriteZip(const char* name, const std::string& content) const {
    zip_t* archive = zip_open((root / name).c_str(), ZIP_CREATE, nullptr);
    for (const int method : {ZIP_CM_STORE, ZIP_CM_DEFLATE}) {
      zip_source_t* source = zip_source_buffer(archive, content.data(), content.size(), 0);
      const auto index = static_cast<zip_uint64_t>(
          zip_file_add(archive, method == ZIP_CM_STORE ? "stored" : "deflated", source, 0));
      zip_set_file_compression(archive, index, method, 1);
    }
    REQUIRE(zip_close(archive) == 0);
  }

  void Run(std::string_view code) { REQUIRE_MESSAGE(context.RunString(code, "=test"), log); }

  std::string log;
  MOAIContext context;
  tuff::FileSystem& files = tuff::FileSystem::Get();
};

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
  fs::remove(root / "pack.zip");

  bool storedMatches = false;
  std::thread other([&] { storedMatches = ReadsAtRandom(**stored, content); });
  CHECK(ReadsAtRandom(**deflated, content));
  other.join();
  CHECK(storedMatches);
}

TEST_CASE_FIXTURE(FilesFixture, "a write that runs out of room leaves the old file alone") {
  REQUIRE(files.WriteFile("save", "old"));
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const rlimit small{100, limit.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const tuff::Status status = files.WriteFile("save", std::string(1000, 'x'));
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, handler);

  CHECK(status.GetFailure().code == EFBIG);
  CHECK(*files.ReadFile("save") == "old");
  CHECK(files.List(".")->size() == 1);
}

TEST_CASE_FIXTURE(FilesFixture, "a write follows a link and keeps the file's permissions") {
  fs::create_symlink("cloud/save", root / "link");
  REQUIRE(files.WriteFile("link", "first"));
  const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(root / "cloud/save", permissions);
  REQUIRE(files.WriteFile("link", "second"));

  CHECK(fs::is_symlink(root / "link"));
  CHECK(*files.ReadFile("cloud/save") == "second");
  CHECK(fs::status(root / "cloud/save").permissions() == permissions);
}

TEST_CASE_FIXTURE(FilesFixture, "links neither trap a copy nor lead a deletion astray") {
  REQUIRE(files.WriteFile("outside/kept", "x"));
  REQUIRE(files.WriteFile("tree/file", "x"));
  fs::create_directory_symlink(".", root / "tree/loop");
  fs::create_directory_symlink("../outside", root / "tree/link");

  CHECK(tuff::CopyPath("tree", "twin"));
  CHECK(files.IsFile("twin/link/kept"));
  CHECK_FALSE(files.IsFolder("twin/loop"));
  CHECK(tuff::RemoveTree("tree"));
  CHECK(files.IsFile("outside/kept"));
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
    REQUIRE(tuff::FileSystem::Get().SetWorkingDirectory(root.string()));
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

TEST_CASE("inflating stops at the size limit") {
  const std::string packed = tuff::Deflate(std::string(100000, 'x')).bytes;
  CHECK(tuff::Inflate(packed, tuff::kRawDeflate, 100000).bytes.size() == 100000);
  const tuff::Converted tooLarge = tuff::Inflate(packed, tuff::kRawDeflate, 99999);
  CHECK_FALSE(tooLarge.status);
  CHECK(tooLarge.bytes.empty());
}
