#include <ogg/ogg.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "moai/audio/SoundDecoder.h"
#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

constexpr size_t kMaxStreams = 1024;
constexpr long kMaxCodebookEntries = 1L << 16U;
constexpr long kMaxValuesInFile = 1L << 26U;

// Finds every page, even one inside another, as a decoder that seeks may land on any.
class PageFinder {
 public:
  explicit PageFinder(InputFile& file) : mFile(file) { ogg_sync_init(&mSync); }
  PageFinder(const PageFinder&) = delete;
  PageFinder& operator=(const PageFinder&) = delete;
  ~PageFinder() { ogg_sync_clear(&mSync); }

  bool Next(ogg_page& page) {
    for (; FindCapturePattern(); ++mCursor) {
      const long size = ReadPage(page);
      if (size <= 0) continue;
      if (mCursor < mEndOfLastPage)
        USRefuse<"ogg.nestedPage", "it has an Ogg page inside another">();
      mEndOfLastPage = mCursor++ + size;
      return true;
    }
    return false;
  }

 private:
  static constexpr std::string_view kCapturePattern = "OggS";
  static constexpr size_t kLargestPage = 65307;

  // Returns the bytes from the cursor on: more than any page has, unless the file ends first.
  std::string_view Peek() {
    constexpr size_t kBytesAtOnce = size_t{1} << 18U;
    if (!mHasEnded && mWindowStart + std::ssize(mWindow) - mCursor < int64_t{kLargestPage}) {
      mWindow.erase(0, static_cast<size_t>(mCursor - mWindowStart));
      mWindowStart = mCursor;
      const size_t kept = mWindow.size();
      mWindow.resize(kept + kBytesAtOnce);
      mWindow.resize(kept + mFile.Read(&mWindow[kept], kBytesAtOnce));
      mHasEnded = mWindow.size() < kept + kBytesAtOnce;
    }
    return std::string_view(mWindow).substr(static_cast<size_t>(mCursor - mWindowStart));
  }

  // Moves the cursor to the next place where a page may start.
  bool FindCapturePattern() {
    for (std::string_view bytes = Peek(); bytes.size() >= kCapturePattern.size(); bytes = Peek()) {
      const size_t found = bytes.find(kCapturePattern);
      mCursor += static_cast<int64_t>(std::min(found, bytes.size() - kCapturePattern.size() + 1));
      if (found != std::string_view::npos) return true;
    }
    return false;
  }

  // Returns the size of the page at the cursor. It is 0 or less unless libogg accepts the page.
  long ReadPage(ogg_page& page) {
    constexpr size_t kBytesAtOnce = 4096;
    ogg_sync_reset(&mSync);
    long size = 0;
    for (std::string_view left = Peek(); size == 0 && !left.empty();) {
      char* buffer = ogg_sync_buffer(&mSync, kBytesAtOnce);
      if (!buffer) throw std::bad_alloc();
      const size_t count = left.copy(buffer, kBytesAtOnce);
      left.remove_prefix(count);
      ogg_sync_wrote(&mSync, static_cast<long>(count));
      size = ogg_sync_pageseek(&mSync, &page);
    }
    return size;
  }

  InputFile& mFile;
  ogg_sync_state mSync{};
  std::string mWindow;  // The file's bytes from mWindowStart on.
  int64_t mWindowStart = 0;
  bool mHasEnded = false;
  int64_t mCursor = 0;
  int64_t mEndOfLastPage = 0;
};

// The list of codebooks that opens a setup header: section 3.2.1 of the Vorbis I specification.
class CodebookReader {
 public:
  explicit CodebookReader(std::span<unsigned char> bytes) {
    oggpack_readinit(&mBits, bytes.data(), static_cast<int>(bytes.size()));
  }

  // Returns how many values they unpack to.
  int64_t CheckAll() {
    constexpr long kStartOfCodebook = 0x564342;
    int64_t values = 0;
    for (long left = Read(8) + 1; left > 0 && Read(24) == kStartOfCodebook; --left) {
      const long dimensions = std::max(Read(16), 0L);
      const long entries = std::max(Read(24), 0L);
      if (entries > kMaxCodebookEntries)
        USRefuse<"ogg.codebookEntries", "a Vorbis codebook has over {} entries">(
            kMaxCodebookEntries);
      values += int64_t{entries} * std::max(dimensions, 1L);
      SkipLengths(entries);
      SkipVectors(entries, dimensions);
    }
    return values;
  }

 private:
  // Returns -1 once the packet has run out.
  long Read(int bits) { return oggpack_read(&mBits, bits); }

  void SkipLengths(long entries) {
    if (Read(1) == 0) {
      const bool isSparse = Read(1) != 0;
      for (long entry = 0; entry < entries; ++entry) {
        if (!isSparse || Read(1) != 0) Read(5);
      }
      return;
    }
    Read(5);
    for (long left = entries, run = 0; left > 0 && run >= 0; left -= run) {
      run = Read(static_cast<int>(std::bit_width(static_cast<unsigned long>(left))));
    }
  }

  void SkipVectors(long entries, long dimensions) {
    constexpr long kLattice = 1;
    const long type = Read(4);
    if (type <= 0) return;
    Read(32);
    Read(32);
    const auto bits = static_cast<int>(Read(4) + 1);
    Read(1);
    int64_t count =
        type == kLattice ? WholeRoot(entries, dimensions) : int64_t{entries} * dimensions;
    while (count > 0 && Read(bits) >= 0) --count;
  }

  static long WholeRoot(long number, long degree) {
    long root = 0;
    while (degree > 0 && std::pow(root + 1, degree) <= static_cast<double>(number)) ++root;
    return root;
  }

  oggpack_buffer mBits{};
};

// The three packets with which a logical stream begins.
class StreamHeaders {
 public:
  explicit StreamHeaders(int serial) { ogg_stream_init(&mStream, serial); }
  StreamHeaders(const StreamHeaders&) = delete;
  StreamHeaders& operator=(const StreamHeaders&) = delete;
  ~StreamHeaders() { ogg_stream_clear(&mStream); }

  bool AreRead() const { return mPacketsLeft == 0; }

  // Returns how many values the codebooks that this page completes unpack to.
  int64_t Add(ogg_page& page) {
    constexpr std::string_view kSetup = "\x05vorbis";
    ogg_stream_pagein(&mStream, &page);
    int64_t values = 0;
    ogg_packet packet;
    for (int result = 0; !AreRead() && (result = ogg_stream_packetout(&mStream, &packet)) != 0;) {
      if (result < 0) continue;
      --mPacketsLeft;
      const std::span bytes(packet.packet, static_cast<size_t>(packet.bytes));
      if (bytes.size() > kSetup.size() && std::equal(kSetup.begin(), kSetup.end(), bytes.begin()))
        values += CodebookReader(bytes.subspan(kSetup.size())).CheckAll();
    }
    return values;
  }

 private:
  ogg_stream_state mStream{};
  int mPacketsLeft = 3;
};

}  // namespace

void CheckVorbisLimits(InputFile& file) {
  PageFinder pages(file);
  std::map<int, StreamHeaders> unfinished;
  size_t streams = 0;
  int64_t values = 0;
  for (ogg_page page; pages.Next(page);) {
    const int serial = ogg_page_serialno(&page);
    if (ogg_page_bos(&page) != 0) {
      if (++streams > kMaxStreams)
        USRefuse<"ogg.streamCount", "it has over {} Ogg streams">(kMaxStreams);
      if (!unfinished.try_emplace(serial, serial).second)
        USRefuse<"ogg.streamTwice", "an Ogg stream starts twice">();
    }
    const auto stream = unfinished.find(serial);
    if (stream == unfinished.end()) continue;
    values += stream->second.Add(page);
    if (values > kMaxValuesInFile)
      USRefuse<"ogg.codebookValues", "its Vorbis codebooks have over {} values">(kMaxValuesInFile);
    if (stream->second.AreRead()) unfinished.erase(stream);
  }
  file.Seek(0);
}

}  // namespace tuff
