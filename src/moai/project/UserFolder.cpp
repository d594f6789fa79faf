#include "moai/project/UserFolder.h"

#include <algorithm>
#include <iomanip>
#include <optional>
#include <sstream>

#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/PortableNames.h"
#include "moai/project/Project.h"
#include "platform/Instances.h"
#include "platform/Paths.h"

namespace tuff {
namespace {

constexpr std::string_view kRegisterName = ".games";
constexpr int kMostCopiesOfAGame = 16;

std::string GetRootOfUserFolders() {
  return FileSystem::Get().GetAbsoluteFilePath(JoinPath(platform::GetUserDataFolder(), "tuff"));
}

// A path may contain a line break but never a zero byte, so line breaks are stored as zero bytes.
std::string FormatClaim(const Claim& claim) {
  std::ostringstream out;
  out << std::quoted(claim.folder) << ' ' << std::quoted(claim.identity) << ' ' << claim.isInherited
      << ' ' << claim.process << ' ' << claim.copy;
  std::string line = out.str();
  std::replace(line.begin(), line.end(), '\n', '\0');
  return line;
}

// Returns nothing for a damaged line.
std::optional<Claim> ParseClaim(std::string line) {
  std::replace(line.begin(), line.end(), '\0', '\n');
  std::istringstream in(line);
  Claim claim;
  in >> std::quoted(claim.folder) >> std::quoted(claim.identity) >> claim.isInherited >>
      claim.process >> claim.copy;
  if (!in || !Project::IsFolderName(claim.folder)) return std::nullopt;
  return claim;
}

// The register's claims, newest first. It is locked against other processes while this object
// exists.
class Register {
 public:
  explicit Register(const std::string& root)
      : mRoot(root),
        mPath(JoinPath(root, kRegisterName)),
        mLock(root, platform::FolderLock::Patience::Wait) {
    mText = *disk::ReadFile(mPath);
    std::istringstream lines(mText);
    for (std::string line; std::getline(lines, line);) {
      if (std::optional<Claim> claim = ParseClaim(line)) mClaims.push_back(std::move(*claim));
    }
    // os.exit and a kill leave a provisional claim behind.
    for (Claim& claim : std::exchange(mClaims, {})) {
      const bool hasEnded = claim.process > 0 && !platform::IsInstanceRunning(claim.process);
      if (hasEnded) claim.process = 0;
      if (!hasEnded || HasMadeFolder(claim)) mClaims.push_back(std::move(claim));
    }
  }

  // A native module can create the folder without the engine knowing.
  bool HasMadeFolder(const Claim& claim) const {
    return !claim.isInherited && HasFolder(claim.folder);
  }

  bool HasFolder(std::string_view name) const {
    return disk::KindOf(JoinPath(mRoot, name)) != FileKind::Missing;
  }

  Claim Choose(const Applicant& game) const {
    const Claim* earlier = game.identity.empty() ? nullptr : Find([&](const Claim& claim) {
      return claim.identity == game.identity;
    });
    if (!earlier) earlier = Recognise(game);
    if (earlier) {
      return {earlier->folder, game.identity.empty() ? earlier->identity : game.identity,
              earlier->isInherited, earlier->process == 0 ? 0 : platform::GetInstanceId(),
              game.copy};
    }
    std::string folder = ChooseNewFolder(game);
    const bool isInherited = HasFolder(folder);
    return {std::move(folder), game.identity, isInherited, platform::GetInstanceId(), game.copy};
  }

  // The new claim replaces the same copy's earlier one, and the game's oldest if it has too many.
  void Enter(Claim latest) {
    int copies = 1;
    std::erase_if(mClaims, [&](const Claim& claim) {
      if (claim.folder != latest.folder || claim.process != 0 || latest.process != 0) return false;
      if (claim.copy.path != latest.copy.path && claim.copy.fileId != latest.copy.fileId)
        return ++copies > kMostCopiesOfAGame;
      return claim.identity == latest.identity;
    });
    mClaims.insert(mClaims.begin(), std::move(latest));
  }

  // Takes out a provisional claim, unless another process has taken it for abandoned already.
  void Withdraw(const Claim& own) {
    const auto found = std::ranges::find_if(mClaims, [&](const Claim& claim) {
      return claim.folder == own.folder && claim.process == own.process;
    });
    if (found != mClaims.end()) mClaims.erase(found);
  }

  // If this fails, so will the game's saves, and they say why.
  void Save() const {
    std::string text;
    for (const Claim& claim : mClaims) text += FormatClaim(claim) + '\n';
    if (mClaims.empty()) {
      std::ignore = disk::Remove(mPath);
    } else if (text != mText) {
      std::ignore = disk::WriteFile(mPath, text);
    }
  }

 private:
  template <class Test>
  const Claim* Find(Test test) const {
    const auto found = std::ranges::find_if(mClaims, test);
    return found == mClaims.end() ? nullptr : &*found;
  }

  // On Windows, a folder whose name differs only in letter case would pass for it.
  bool HasFolderSpelt(std::string_view name) const {
    return std::ranges::count(disk::List(mRoot), name, &FolderEntry::name) > 0;
  }

  bool IsClaimed(std::string_view folder) const {
    return folder == kRegisterName ||
           Find([&](const Claim& claim) { return claim.folder == folder; }) != nullptr;
  }

  // Copies that exist side by side are different games, however alike: one may have been begun
  // from the other. But a pack follows a zip that had no identity, which players often keep.
  bool CanSucceed(const Applicant& game, const Claim& earlier) const {
    // Before the register, such copies shared the folder of their name, and each has saves there.
    if (earlier.isInherited && earlier.folder == game.name) return true;
    const bool areZips =
        game.copy.kind == GameCopy::Kind::Zip && earlier.copy.kind == GameCopy::Kind::Zip;
    const Claim* latest = Find([&](const Claim& claim) { return claim.folder == earlier.folder; });
    if (areZips && !game.identity.empty()) return latest->identity.empty();
    return !Find(
        [&](const Claim& claim) { return claim.folder == earlier.folder && claim.copy.Exists(); });
  }

  const Claim* Recognise(const Applicant& game) const {
    using Likeness = GameCopy::Likeness;
    const Claim* best = nullptr;
    Likeness bestLikeness = Likeness::None;
    for (const Claim& claim : mClaims) {
      if (!claim.identity.empty() && !(game.identity.empty() && game.hasFaultyProject)) continue;
      // A declared identity names its folder, which may have had to take a number.
      if (game.isIdentityDeclared && !(claim.folder + '-').starts_with(game.identity + '-'))
        continue;
      const Likeness likeness = game.copy.CompareWith(claim.copy);
      if (likeness <= bestLikeness) continue;
      if (likeness == Likeness::SimilarScripts && !CanSucceed(game, claim)) continue;
      best = &claim;
      bestLikeness = likeness;
    }
    return best;
  }

  std::string ChooseNewFolder(const Applicant& game) const {
    // The saves from before the register may be this game's, though another found them first.
    const auto isOwnedByAnother = [&](const Claim& claim) {
      return claim.folder == game.name && !(claim.isInherited && claim.identity.empty());
    };
    if (game.isIdentityDeclared && game.name != kRegisterName && HasFolderSpelt(game.name) &&
        !Find(isOwnedByAnother)) {
      return game.name;
    }
    for (const std::string& name : game.formerNames) {
      if (Project::IsFolderName(name) && HasFolderSpelt(name) && !IsClaimed(name)) return name;
    }
    // Every system must be able to have the new folder beside the others.
    const std::string portable = ToPortableName(game.name);
    const std::string name = portable.empty() ? "game" : portable;
    std::string folder = name;
    const auto isAlike = [&](const Claim& claim) {
      return FoldCase(claim.folder) == FoldCase(folder);
    };
    for (int number = 2; IsClaimed(folder) || Find(isAlike) || HasFolder(folder); ++number)
      folder = fmt::format("{}-{}", name, number);
    return folder;
  }

  std::string mRoot;
  std::string mPath;
  platform::FolderLock mLock;
  std::string mText;
  std::vector<Claim> mClaims;
};

}  // namespace

std::string UserFolder::PathOf(std::string_view name) {
  return JoinPath(GetRootOfUserFolders(), name);
}

UserFolder::UserFolder(const Applicant& game)
    : mRoot(GetRootOfUserFolders()), mFirstExistingFolder(mRoot) {
  while (!IsRoot(mFirstExistingFolder) && disk::KindOf(mFirstExistingFolder) == FileKind::Missing)
    mFirstExistingFolder = std::string(FolderOf(mFirstExistingFolder));
  Register games(mRoot);
  mClaim = games.Choose(game);
  games.Enter(mClaim);
  games.Save();
}

UserFolder::~UserFolder() {
  if (mClaim.process == 0 || disk::KindOf(mRoot) != FileKind::Folder) return;
  Register games(mRoot);
  games.Withdraw(mClaim);
  mClaim.process = 0;
  if (games.HasMadeFolder(mClaim)) games.Enter(mClaim);
  games.Save();
  // A game that saves nothing leaves nothing behind. Only empty folders can be removed.
  std::string_view folder = mRoot;
  while (folder != mFirstExistingFolder && disk::Remove(std::string(folder)))
    folder = FolderOf(folder);
}

void UserFolder::Confirm() {
  if (mClaim.process == 0) return;
  Register games(mRoot);
  games.Withdraw(mClaim);
  mClaim.process = 0;
  games.Enter(mClaim);
  games.Save();
}

std::string UserFolder::GetPath() const { return JoinPath(mRoot, mClaim.folder); }

}  // namespace tuff
