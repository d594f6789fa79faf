#include "moai/project/PackIdentity.h"

#include <fmt/format.h>

#include "moai/core/Unicode.h"
#include "moai/files/Codec.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/ZipArchive.h"
#include "moai/project/Project.h"

namespace tuff::pack {
namespace {

constexpr std::string_view kCommentStart = "Tuff pack, version ";
constexpr int kPackVersion = 2;
constexpr size_t kChecksumBytes = 6;

std::string_view FirstLineOf(std::string_view text) {
  return text.substr(0, text.find_first_of("\r\n"));
}

}  // namespace

std::string MakeIdentity(std::string_view name, std::string_view digest) {
  // An archive's comment must be UTF-8, and the identity is one line.
  if (name != FirstLineOf(name) || !IsUtf8(name) || !Project::IsFolderName(name)) name = "game";
  return fmt::format("{}-{}", name, HexEncode(digest.substr(0, kChecksumBytes)).bytes);
}

std::string_view NameInIdentity(std::string_view identity) {
  const size_t hyphen = identity.rfind('-');
  const bool hasChecksum =
      hyphen != std::string_view::npos && identity.size() - hyphen == 2 * kChecksumBytes + 1;
  return hasChecksum ? identity.substr(0, hyphen) : identity;
}

std::string ReadIdentity(const Location& game) {
  std::string text;
  if (game.archive) {
    const std::string comment = game.archive->GetComment();
    const size_t lineEnd = comment.find('\n');
    if (IsPackComment(comment) && lineEnd != std::string::npos) text = comment.substr(lineEnd + 1);
  } else {
    const Location file =
        FileSystem::Get().GetTree().Locate(JoinPath(game.path, kIdentityFileName));
    text = DecodeIfMarked(*file.ReadFile()).text;
  }
  const std::string_view identity = FirstLineOf(text);
  return Project::IsFolderName(NameInIdentity(identity)) ? std::string(identity) : std::string();
}

std::string MakeComment(std::string_view identity) {
  return fmt::format("{}{}{}{}", kCommentStart, kPackVersion, identity.empty() ? "" : "\n",
                     identity);
}

bool IsPackComment(std::string_view comment) { return comment.starts_with(kCommentStart); }

}  // namespace tuff::pack
