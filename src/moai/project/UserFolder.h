#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "moai/project/GameCopy.h"

namespace tuff {

// What is known of a game that asks for its per-user folder.
struct Applicant {
  GameCopy copy;
  std::string name;      // What a new folder is called, unless that is taken.
  std::string identity;  // From tuff.json or from `pack`. Games that have the same share a folder.
  bool isIdentityDeclared = false;  // In tuff.json.
  bool hasFaultyProject = false;    // So its identity may be missing by mistake.
  // The folders in which an engine that kept no register would have put its saves.
  std::vector<std::string> formerNames;
};

// A line of the register.
struct Claim {
  std::string folder;
  std::string identity;
  bool isInherited = false;  // The folder was there before any claim to it.
  int process = 0;           // If the claim is provisional, the process that it ends with.
  GameCopy copy;
};

// A game's claim to a per-user folder. A register beside those folders says which copies of which
// games each belongs to, so nothing is written to a game's own folder. A first claim is entered at
// once, which keeps two games that start together apart, but lasts only if the game uses the
// folder.
class UserFolder {
 public:
  // Where a folder of that name is, whoever it belongs to.
  static std::string PathOf(std::string_view name);

  explicit UserFolder(const Applicant& game);
  UserFolder(const UserFolder&) = delete;
  UserFolder& operator=(const UserFolder&) = delete;
  ~UserFolder();

  std::string GetPath() const;
  // The game has used the folder.
  void Confirm();

 private:
  std::string mRoot;
  Claim mClaim;
  std::string mFirstExistingFolder;  // The root or one above it, before the claim.
};

}  // namespace tuff
