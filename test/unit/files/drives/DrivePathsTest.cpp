// Tests Path.cpp on a stand-in for a platform that has drives, as Windows does.

#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>

#include "moai/files/Path.h"
#include "platform/Paths.h"

std::string tuff::platform::DriveOf(std::string_view path) {
  constexpr std::string_view kShare = "//server/share";
  std::string start(path.substr(0, kShare.size()));
  std::replace(start.begin(), start.end(), '\\', '/');
  if (start == kShare) return start;
  if (path.size() < 2 || path[1] != ':') return {};
  return {static_cast<char>(std::toupper(path[0])), ':'};
}

using namespace tuff;

TEST_CASE("a path that starts with a drive is absolute") {
  CHECK(CleanPath("C:/game", R"(d:\art\.\hero.png)") == "D:/art/hero.png");
  CHECK(CleanPath("C:/game", R"(\\server\share\art)") == "//server/share/art");
  CHECK(CleanPath("/", "C:/game/") == "C:/game");
  CHECK(CleanPath("C:/game", "D:") == "D:/");
}

TEST_CASE("a path without a drive stays on its base's") {
  CHECK(CleanPath("C:/game", "art") == "C:/game/art");
  CHECK(CleanPath("C:/", "art") == "C:/art");
  CHECK(CleanPath("C:/game", "/art") == "C:/art");
  CHECK(CleanPath("C:/game", "../../..") == "C:/");
  CHECK(CleanPath("//server/share/game", "../../art") == "//server/share/art");
}

TEST_CASE("going up ends at the drive's root") {
  for (const std::string root : {"/", "C:/", "//server/share/"}) {
    CHECK(IsRoot(root));
    CHECK_FALSE(IsRoot(root + "a"));
    CHECK(FolderOf(root + "a/b") == root + "a");
    CHECK(FolderOf(root + "a") == root);
    CHECK(FolderOf(root) == root);
    CHECK(IsWithin(root, root + "a"));
  }
}

TEST_CASE("there is no relative way to another drive") {
  CHECK(RelativePath("C:/game", "C:/art/x") == "../art/x");
  CHECK(RelativePath("C:/game", "D:/game") == "D:/game");
  CHECK_FALSE(IsWithin("C:/", "D:/game"));
}
