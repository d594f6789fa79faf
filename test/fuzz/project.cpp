#include "moai/project/Project.h"

#include "driver/Fuzz.h"
#include "moai/files/Pattern.h"

TUFF_FUZZ_TARGET(project) {
  using tuff::Project;
  using tuff::fuzz::Require;
  tuff::ProjectSettings settings;
  for (const Project::Author author : {Project::Author::Developer, Project::Author::Player}) {
    for (const std::string& problem : Project::Read(bytes, "file", author, settings)) {
      Require(problem.starts_with("file:"), "a problem names the file");
    }
  }
  Require(settings.identity.empty() || Project::IsFolderName(settings.identity),
          "the identity cannot lead to another folder");
  Require(settings.window.width >= 0 && settings.window.width <= tuff::WindowSettings::kLargestSide,
          "the width is within its limit");
  for (const std::string& pattern : settings.leftOutOfPack) {
    Require(tuff::Pattern(pattern).Matches(pattern), "a pattern matches itself");
  }
}
