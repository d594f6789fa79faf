#include <thread>

#include "FilesFixture.h"
#include "moai/files/Path.h"

namespace platform = tuff::platform;

namespace {

// The C library's streams let nobody replace their file, as a virus scanner's handle may not.
std::FILE* HoldAsScanner(const std::string& path) { return std::fopen(path.c_str(), "rb"); }

}  // namespace

TEST_CASE_FIXTURE(FilesFixture, "a write waits for a scanner that holds the file") {
  REQUIRE(files.WriteFile("save", "old"));
  std::FILE* held = HoldAsScanner(folder + "/save");
  REQUIRE(held);
  std::thread scanner([&] {
    while (platform::ListFolder(folder).size() == 1) std::this_thread::yield();  // For the draft.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    std::fclose(held);
  });
  CHECK(files.WriteFile("save", "new"));
  scanner.join();
  CHECK(*files.ReadFile("save") == "new");
}

TEST_CASE_FIXTURE(FilesFixture, "a file that stays held keeps its content, and no draft is left") {
  REQUIRE(files.WriteFile("save", "old"));
  std::FILE* held = HoldAsScanner(folder + "/save");
  CHECK_FALSE(files.WriteFile("save", "new"));
  std::fclose(held);
  CHECK(*files.ReadFile("save") == "old");
  CHECK(files.List(".")->size() == 1);
}

TEST_CASE("drives and shares have one spelling, and can be mirrored in a folder") {
  CHECK(tuff::CleanPath("C:/game", R"(d:\art\..\hero.png)") == "D:/hero.png");
  CHECK(tuff::CleanPath("C:/game", R"(\\server\share\..\art)") == "//server/share/art");
  CHECK(platform::FromNative(LR"(\\?\UNC\server\share\a)") == "//server/share/a");
  CHECK(platform::FromNative(LR"(\\?\c:\a)") == "C:/a");
  for (const std::string path : {"C:/", "C:/a/b", "//server/share/a"}) {
    CHECK(platform::DriveOf(platform::DriveToFolders(path)).empty());
    CHECK(platform::FoldersToDrive(platform::DriveToFolders(path)) == path);
  }
}
