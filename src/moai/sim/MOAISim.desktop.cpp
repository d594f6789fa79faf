// MOAISim's part in the desktop around the window: the cursor's picture, links and dropped files.

#include "moai/sim/MOAISim.h"

#include <algorithm>

#include "moai/files/FileSystem.h"
#include "moai/images/ImageCodecs.h"
#include "moai/images/MOAIImage.h"
#include "moai/sim/HostCallbacks.h"

namespace {

void ShowCursorPicture(const tuff::Bitmap& picture, int hotX, int hotY) {
  constexpr int kLargestSide = 128;  // Browsers ignore a larger one.
  const int width = picture.GetWidth();
  const int height = picture.GetHeight();
  if (picture.IsEmpty() || std::max(width, height) > kLargestSide) {
    USRefuse<"cursor.size", "each side of a cursor must be from 1 to {} pixels, got {} by {}">(
        kLargestSide, width, height);
  }
  if (!picture.Contains(hotX, hotY))
    USRefuse<"cursor.hotSpot", "the hot spot {}, {} is outside the {} by {} pixels">(hotX, hotY,
                                                                                     width, height);
  if (const auto set = tuff::HostCallbacks::Get().setCursor)
    set(picture.Converted(tuff::ColorFormat::RGBA8888).GetData(), width, height, hotX, hotY);
}

void SetCursorFromImage(MOAIImage* image, int hotX, int hotY) {
  if (image) return ShowCursorPicture(image->GetBitmap(), hotX, hotY);
  if (const auto set = tuff::HostCallbacks::Get().setCursor) set(nullptr, 0, 0, 0, 0);
}

void SetCursorFromFile(const std::string& path, int hotX, int hotY) {
  const tuff::Result<std::string> bytes = tuff::FileSystem::Get().ReadFile(path);
  if (!bytes)
    USRefuse<"file.unreadable", "cannot read \"{}\": {}", USLogId::FileNotFound>(path,
                                                                                 bytes.GetReason());
  const tuff::DecodedImage image = tuff::DecodeImage(*bytes);
  if (!image.error.empty())
    USRefuse<"file.unreadable", "cannot read \"{}\": {}", USLogId::FileNotFound>(path, image.error);
  ShowCursorPicture(image.bitmap, hotX, hotY);
}

// Any other scheme could run a program or open a file of the player's.
bool HasOpenableScheme(std::string_view url) {
  const auto isSame = [](char lower, char letter) {
    return letter == lower || (letter >= 'A' && letter <= 'Z' && letter - 'A' + 'a' == lower);
  };
  const auto has = [&](std::string_view scheme) {
    return url.size() > scheme.size() &&
           std::equal(scheme.begin(), scheme.end(), url.begin(), isSame);
  };
  return has("http://") || has("https://") || has("mailto:");
}

// The system puts the URL on a command line, where a quote or a space could end it.
std::string EscapeForOpener(std::string_view url) {
  constexpr std::string_view kUnsafe = "\"<>\\^`{|}";
  std::string escaped;
  for (const char letter : url) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool isSafe = byte > ' ' && byte <= '~' && kUnsafe.find(letter) == std::string_view::npos;
    escaped += isSafe ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return escaped;
}

bool OpenInBrowser(const std::string& url) {
  constexpr size_t kLongestUrl = size_t{8} << 10U;
  if (url.size() > kLongestUrl)
    USRefuse<"url.tooLong", "the URL is longer than the limit of 8 KiB">();
  if (!HasOpenableScheme(url))
    USRefuse<"url.scheme", R"(a URL must start with http://, https:// or mailto:, got "{:.100}")">(
        url);
  const auto open = tuff::HostCallbacks::Get().openUrl;
  return open && open(EscapeForOpener(url).c_str());
}

}  // namespace

void MOAISim::BindDesktop(USLuaState& state) {
  state.Constant("EVENT_FILE_DROP", EVENT_FILE_DROP);
  state.Function<&SetCursorFromImage>(
      "setCursor", "Gives the cursor a picture and its pixel that points; nil is the system's.",
      Opt("image"), Opt("hotX", 0), Opt("hotY", 0));
  state.FunctionOverload<&SetCursorFromFile>("setCursor", "The same with a picture's file.",
                                             "filename", Opt("hotX", 0), Opt("hotY", 0));
  state.Function<&OpenInBrowser>(
      "openURL", "Opens an http, https or mailto link, and returns whether a program took it.",
      "url");
}
