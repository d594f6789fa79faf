#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

#include "moai/content/MapReading.h"
#include "moai/files/Codec.h"

namespace tuff::tiled {
namespace {

std::vector<uint32_t> ReadCsvTiles(const SjsonValue& data, size_t count) {
  constexpr std::string_view kSeparators = ", \t\r\n";
  std::vector<uint32_t> indices;
  indices.reserve(std::min(count, data.text.size()));
  int line = data.line;
  const char* end = data.text.data() + data.text.size();
  for (const char* at = data.text.data(); at != end;) {
    if (kSeparators.find(*at) != std::string_view::npos) {
      if (*at++ == '\n') ++line;
      continue;
    }
    uint32_t gid = 0;
    const std::from_chars_result read = std::from_chars(at, end, gid);
    if (read.ec != std::errc()) {
      const std::string_view rest(at, end);
      FailAt(line, "a tile must be a whole number below 2^32, got \"{}\"",
             Excerpt(rest.substr(0, rest.find_first_of(kSeparators))));
    }
    if (indices.size() == count) FailAt(line, "expected {} tiles, got more", count);
    indices.push_back(ToIndex(gid, line));
    at = read.ptr;
  }
  return indices;
}

std::string DecompressZstd(std::string_view packed, size_t count, int line) {
  std::string bytes(count * 4, '\0');
  const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  const ZSTD_ErrorCode error = ZSTD_getErrorCode(size);
  if (error == ZSTD_error_dstSize_tooSmall) FailAt(line, "expected {} tiles, got more", count);
  if (error != ZSTD_error_no_error) FailAt(line, "bad tile data: {}", ZSTD_getErrorString(error));
  bytes.resize(size);
  return bytes;
}

std::vector<uint32_t> RequireCount(std::vector<uint32_t> indices, size_t count, int line) {
  if (indices.size() != count) FailAt(line, "expected {} tiles, got {}", count, indices.size());
  return indices;
}

std::vector<uint32_t> ReadBase64Tiles(const Fields& layer, const SjsonValue& data, size_t count) {
  const bool isCompressed = !layer.Text("compression").empty();
  const bool isZstd = layer.Choice("compression", {"zlib", "gzip", "zstd"}) == 2;
  Converted decoded = Base64Decode(data.text);
  if (decoded.status && isZstd) {
    decoded.bytes = DecompressZstd(decoded.bytes, count, data.line);
  } else if (decoded.status && isCompressed) {
    constexpr int kZlibOrGzip = 15 + 32;
    // The limit is generous, so that the error for a layer of the wrong size can count its tiles.
    decoded = Inflate(decoded.bytes, kZlibOrGzip, count * 8 + 65536);
  }
  if (!decoded.status) FailAt(data.line, "bad tile data: {}", decoded.status.GetReason());
  if (decoded.bytes.size() % 4 != 0) FailAt(data.line, "the tile data ends within a tile");
  std::vector<uint32_t> indices(decoded.bytes.size() / 4);
  for (size_t i = 0; i < indices.size(); ++i) {
    uint32_t gid = 0;
    for (size_t byte = 0; byte < 4; ++byte) {
      gid |= uint32_t{static_cast<unsigned char>(decoded.bytes[i * 4 + byte])} << (8 * byte);
    }
    indices[i] = ToIndex(gid, data.line);
  }
  return indices;
}

}  // namespace

uint32_t ToIndex(double flaggedGid, int line) {
  constexpr std::array<std::pair<uint32_t, uint32_t>, 4> kFlags{{{1U << 31U, kTileXFlip},
                                                                 {1U << 30U, kTileYFlip},
                                                                 {1U << 29U, kTileDiagonal},
                                                                 {1U << 28U, kTileTurn120}}};
  if (flaggedGid < 0 || flaggedGid > UINT32_MAX) FailAt(line, "{} is no gid", flaggedGid);
  const auto written = static_cast<uint32_t>(flaggedGid);
  uint32_t index = written & kTileItemMask;
  if (index > kMaxGid) FailAt(line, "the gid {} is past the limit of {}", index, kMaxGid);
  if (index == 0) return 0;
  for (const auto& [theirs, ours] : kFlags) index |= (written & theirs) != 0 ? ours : 0;
  return index;
}

std::vector<uint32_t> ReadGids(const SjsonValue& data, size_t count) {
  using Kind = SjsonValue::Kind;
  if (data.kind == Kind::String) return RequireCount(ReadCsvTiles(data, count), count, data.line);
  std::vector<uint32_t> indices;
  for (const SjsonValue& gid : data.Require(Kind::Array, fmt::format("\"{}\"", data.key)).items) {
    indices.push_back(ToIndex(gid.Require(Kind::Number, "a tile").number, gid.line));
  }
  return RequireCount(std::move(indices), count, data.line);
}

std::vector<uint32_t> ReadTileData(const Fields& layer, const Fields& block, size_t count) {
  const SjsonValue& data = block.Require("data");
  if (data.kind != SjsonValue::Kind::String || layer.Choice("encoding", {"csv", "base64"}) == 0) {
    return ReadGids(data, count);
  }
  return RequireCount(ReadBase64Tiles(layer, data, count), count, data.line);
}

}  // namespace tuff::tiled
