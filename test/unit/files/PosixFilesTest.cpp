#include <sys/resource.h>

#include <csignal>

#include "FilesFixture.h"
#include "moai/files/FileOperations.h"

namespace fs = std::filesystem;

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
