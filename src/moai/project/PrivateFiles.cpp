#include "moai/project/PrivateFiles.h"

#include <algorithm>
#include <array>

#include "moai/core/Unicode.h"
#include "moai/files/Disk.h"
#include "moai/files/Pattern.h"

namespace tuff::pack {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kKey = "a key";
constexpr std::string_view kCredentials = "credentials";
constexpr size_t kMostBytesSearched = size_t{4} << 20U;
constexpr size_t kHeadSize = 1024;

struct NameRule {
  Pattern pattern;
  std::string_view reason;
  bool takesFolders = false;
};

const auto& GetNameRules() {
  static const auto kRules = std::to_array<NameRule>({
      {Pattern(
           "{*~,#*#,*.{bak,bak1,bak2,bak.*,bkp,backup,old,orig,rej,swp,swo,tmp,autosave,blend?},"
           "*{-,_}backup,backup,backups,backup{ ,-,_,}20??*}"),
       "a backup", true},
      {Pattern("{*.sync-conflict-*,*conflicted copy*,*.lua.{save,save.?,1,2,3},*-autosave.*,"
               "*{ - copy, copy, (copy),-backup,_backup,.old}.lua,"
               "*backup*.{zip,tar,gz,tgz,xz,7z,rar}}"),
       "a backup"},
      {Pattern(
           "{*{ (?), copy ?, copy (?), (another copy), (??? copy)}.lua,*.lua{.bk,.prev,_old,-old},"
           "*.{{conflict,unreadable}-{?,??,???},unfinished}}"),
       "a backup"},
      {Pattern("*.replay.{gz,xz,bz2,zst,zip,7z}"), "a recording"},
      {Pattern("*.{actual,diff}.png"), "left by a test"},
      {Pattern("{thumbs.db,desktop.ini,__macosx}"), "left by a file manager", true},
      {Pattern("{*.{key,p8,p12,pfx,jks,keystore,ppk,kdbx,gpg,keychain,mobileprovision},"
               "id_{rsa,dsa,ecdsa,ed25519}{,.pub,_*}}"),
       kKey},
      {Pattern("{*.{env,token,secret},{,*-,*_}{credentials,creds,netrc},ssfn*,"
               "{,*-,*_}{password,secret,token,cookies}.txt,"
               "{credentials,secrets,passwords,api{,-,_}key{,s}}"
               ".{json,txt,yml,yaml,toml,ini,cfg,conf,csv,xml,properties},"
               "{key,*keystore,signing}.properties,env.{local,prod,production},"
               "{client_secret,service-account,service_account}*.json}"),
       kCredentials},
  });
  return kRules;
}

struct Signature {
  size_t offset;
  std::string_view bytes;
  std::string_view reason;
};

constexpr auto kSignatures = std::to_array<Signature>({
    {0, "Tuff replay\t", "a recording"},
    {0, R"([{"pid":1,"ph":"M","name":"process_name")", "a trace"},
    {0, "# Netscape HTTP Cookie File", kCredentials},
    {0, "PuTTY-User-Key-File-", kKey},
    {0, "\xfe\xed\xfe\xed\0\0\0"sv, kKey},              // A Java key store.
    {0, "\x03\xd9\xa2\x9a", kCredentials},              // KeePass.
    {4, "\x02\x01\x03\x30\x82", kKey},                  // PKCS #12.
    {4, "\x02\x01\0\x30\x0d\x06\x09\x2a\x86"sv, kKey},  // PKCS #8 in DER.
    {4, "\x02\x01\0\x02\x82"sv, kKey},                  // PKCS #1 in DER.
});

// The tokens of well-known services start with these, here in lower case.
constexpr auto kSecretPrefixes =
    std::to_array<std::string_view>({"age-secret-key-1", "ghp_", "gho_", "github_pat_", "glpat-",
                                     "xoxb-", "xoxp-", "sk_live_", "sk-proj-", "sk-ant-"});
// A setting whose name ends with one of these holds a secret.
constexpr auto kSecretNames = std::to_array<std::string_view>(
    {"api_key", "apikey", "api-key", "client_secret", "secret_access_key", "private_key",
     "access_token", "auth_token", "authtoken", "refresh_token", "storepassword", "keypassword"});
// Games use these words too, so the value must look random.
constexpr auto kDoubtfulNames =
    std::to_array<std::string_view>({"secret", "secret_key", "secretkey", "token", "password"});
// An environment variable whose name ends like this holds a secret, however short its value.
constexpr auto kSecretVariables =
    std::to_array<std::string_view>({"API_KEY=", "SECRET=", "SECRET_KEY=", "SECRET_ACCESS_KEY=",
                                     "_TOKEN=", "PASSWORD=", "storePassword=", "keyPassword="});

// Whether `test` holds for what follows some occurrence of `word`.
template <class Test>
bool IsFollowedBy(std::string_view text, std::string_view word, Test test) {
  constexpr size_t kMostBytesTested = 256;
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if (test(text.substr(at + word.size(), kMostBytesTested))) return true;
  }
  return false;
}

std::string_view TokenAt(std::string_view text) {
  return text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+/=_-."));
}

bool StartsWithLongToken(std::string_view text) {
  constexpr size_t kShortestLongToken = 20;
  return TokenAt(text).size() >= kShortestLongToken;
}

// Returns the token after `": "` or the like, or "" if nothing is assigned.
std::string_view AssignedTokenAt(std::string_view text) {
  const size_t value = std::min(text.find_first_not_of(" \t\"':=>"), text.size());
  const bool isAssigned = text.substr(0, value).find_first_of(":=>") != std::string_view::npos;
  return isAssigned ? TokenAt(text.substr(value)) : std::string_view();
}

bool IsAssignedAToken(std::string_view text) {
  constexpr size_t kShortestToken = 6;  // Longer than "null" and "false".
  return AssignedTokenAt(text).size() >= kShortestToken;
}

// Names and paths seldom go from letters to digits and back several times.
bool IsAssignedARandomToken(std::string_view text) {
  constexpr int kFewestChanges = 5;
  const std::string_view token = AssignedTokenAt(text);
  int changes = 0;
  for (size_t at = 1; at < token.size(); ++at) {
    const auto [lower, higher] = std::minmax(token[at - 1], token[at]);
    if (lower >= '0' && lower <= '9' && higher >= 'a') ++changes;
  }
  return changes >= kFewestChanges;
}

// Tests what follows "://" for a login, as in "ftp://name:password@host". A password that is a
// variable, such as $PASS, is not a secret.
bool StartsWithLogin(std::string_view text) {
  const std::string_view authority = text.substr(0, text.find_first_of("/ \t\r\n\"'"));
  const size_t colon = authority.find(':');
  const size_t at = authority.find('@');
  return at != std::string_view::npos && colon < at &&
         !TokenAt(authority.substr(colon + 1)).empty();
}

// A script that only names the header, as a parser does, has no key after it.
bool HasPrivateKey(std::string_view lowerCase) {
  const auto isBody = [](std::string_view rest) {
    return rest.starts_with('\n') || rest.starts_with('\r') ||
           (rest.starts_with("\\n") && !TokenAt(rest.substr(2)).empty());
  };
  return IsFollowedBy(lowerCase, "private key-----", isBody) ||
         IsFollowedBy(lowerCase, "private key block-----", isBody);
}

template <class Words, class Test>
bool HasAny(std::string_view text, const Words& words, Test test) {
  return std::ranges::any_of(words,
                             [&](std::string_view word) { return IsFollowedBy(text, word, test); });
}

std::string_view JudgeText(std::string_view path, const std::string& text) {
  std::string lowerCase = text;
  for (char& letter : lowerCase) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  if (HasPrivateKey(lowerCase)) return kKey;
  if (HasAny(lowerCase, kSecretPrefixes, StartsWithLongToken)) return kCredentials;
  // A script's key to a web service is one that the game needs on the player's machine.
  if (path.ends_with(".lua")) return {};
  const auto isValue = [](std::string_view rest) { return !rest.empty() && rest[0] > '$'; };
  const bool hasSecret = HasAny(lowerCase, kSecretNames, IsAssignedAToken) ||
                         HasAny(lowerCase, kDoubtfulNames, IsAssignedARandomToken) ||
                         HasAny(text, kSecretVariables, isValue) ||
                         IsFollowedBy(lowerCase, "://", StartsWithLogin);
  return hasSecret ? kCredentials : std::string_view();
}

std::string ReadMore(InputFile& file, size_t most) {
  std::string bytes(std::min<uint64_t>(most, file.GetLength() - file.GetCursor()), '\0');
  bytes.resize(file.Read(bytes.data(), bytes.size()));
  return bytes;
}

}  // namespace

std::string_view JudgeName(std::string_view path, bool isFolder) {
  for (const NameRule& rule : GetNameRules()) {
    if ((rule.takesFolders || !isFolder) && rule.pattern.MatchesNameOrPath(path))
      return rule.reason;
  }
  return {};
}

std::string_view JudgeContent(std::string_view path, const std::string& diskPath) {
  const Result<InputFilePtr> file = disk::OpenRead(diskPath);
  if (!file) return {};  // Writing the archive reports it.
  const std::string head = ReadMore(**file, kHeadSize);
  for (const Signature& signature : kSignatures) {
    if (head.size() > signature.offset &&
        std::string_view(head).substr(signature.offset).starts_with(signature.bytes)) {
      return signature.reason;
    }
  }
  const bool isText = DecodeIfMarked(head).text.find('\0') == std::string::npos;
  const std::string text =
      isText ? DecodeIfMarked(head + ReadMore(**file, kMostBytesSearched)).text : "";
  if (const std::string_view reason = JudgeText(path, text); !reason.empty()) return reason;
  // A game may need certificates and public keys.
  const bool isPublic = text.find("-----BEGIN CERTIFICATE") != std::string::npos ||
                        text.find("PUBLIC KEY-----") != std::string::npos;
  return path.ends_with(".pem") && !isPublic ? kKey : std::string_view();
}

}  // namespace tuff::pack
