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
  bool isIdentityDeclared = false;  // The identity is from tuff.json.
  bool hasFaultyProject = false;    // If true, its identity may be missing by mistake.
  // The folders in which an engine that kept no register would have put its saves.
  std::vector<std::string> formerNames;
};

// A line of the register.
struct Claim {
  std::string folder;
  std::string identity;
  bool isInherited = false;  // The folder was there before any claim to it.
  int process = 0;           // The process that holds a provisional claim; 0 for a permanent one.
  GameCopy copy;
};

// A game's claim to a per-user folder. A register beside those folders says which copies of which
// games each belongs to, so nothing is written to a game's own folder. A first claim is entered at
// once, which keeps two games that start together apart, but lasts only if the game uses the
// folder.
class UserFolder {
 public:
  // Returns the path of the per-user folder of that name, whichever game it belongs to.
  static std::string PathOf(std::string_view name);

  explicit UserFolder(const Applicant& game);
  UserFolder(const UserFolder&) = delete;
  UserFolder& operator=(const UserFolder&) = delete;
  ~UserFolder();

  std::string GetPath() const;
  // Makes the claim permanent, because the game has used the folder.
  void Confirm();

 private:
  std::string mRoot;
  Claim mClaim;
  // The root, or its nearest ancestor that existed before the claim.
  std::string mFirstExistingFolder;
};

}  // namespace tuff
