#include <csetjmp>
#include <cstdio>
#include <cstring>
// jpeglib.h needs <cstdio> before it, and jerror.h needs jpeglib.h.
#include <jpeglib.h>
// Message codes.
#include <jerror.h>

#include "moai/images/ImageCodecs.h"
#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

constexpr uint32_t kExifUpright = 1;

// Exif is a TIFF file, and its first directory has the orientation.
uint32_t ReadOrientation(std::string_view tiff) {
  constexpr uint32_t kOrientationTag = 0x112;
  constexpr size_t kEntrySize = 12;
  const bool isBigEndian = tiff.starts_with("MM");
  const auto read = [&](uint64_t offset, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size && offset + size <= tiff.size(); ++i) {
      number = number << 8U | static_cast<uint8_t>(tiff[offset + (isBigEndian ? i : size - 1 - i)]);
    }
    return number;
  };
  const uint64_t directory = read(4, 4);
  for (size_t i = 0; i < read(directory, 2); ++i) {
    const uint64_t entry = directory + 2 + i * kEntrySize;
    if (read(entry, 2) == kOrientationTag) return read(entry + 8, 2);
  }
  return kExifUpright;
}

// A camera stores its sensor's rows, and notes in Exif which way up they go. `exif` is the content
// of an APP1 segment; if it is damaged or of another kind, the bitmap stays as it is.
void ApplyExifOrientation(std::string_view exif, Bitmap& bitmap) {
  constexpr std::string_view kSignature("Exif\0\0", 6);
  if (!exif.starts_with(kSignature)) return;
  const uint32_t orientation = ReadOrientation(exif.substr(kSignature.size()));
  if (orientation <= kExifUpright || orientation > 8) return;

  // From 5 on, stored rows are shown as columns. In each four, the first stored pixel is shown at
  // the top left, top right, bottom right and bottom left.
  const bool transposes = orientation >= 5;
  const uint32_t corner = (orientation - 1) % 4;
  const int width = transposes ? bitmap.GetHeight() : bitmap.GetWidth();
  const int height = transposes ? bitmap.GetWidth() : bitmap.GetHeight();
  Bitmap shown(width, height, bitmap.GetFormat());
  for (int y = 0; y < height; ++y) {
    const int down = corner >= 2 ? height - 1 - y : y;
    for (int x = 0; x < width; ++x) {
      const int across = corner == 1 || corner == 2 ? width - 1 - x : x;
      std::memcpy(shown.GetAddress(x, y),
                  transposes ? bitmap.GetAddress(down, across) : bitmap.GetAddress(across, down),
                  BytesPerPixel(bitmap.GetFormat()));
    }
  }
  bitmap = std::move(shown);
}

class JpegReader {
 public:
  explicit JpegReader(std::string_view bytes) : mBytes(bytes) {
    mJpeg.err = jpeg_std_error(&mErrors);
    mJpeg.client_data = this;
    mErrors.error_exit = OnError;
    mErrors.emit_message = OnMessage;
    mProgress.progress_monitor = OnProgress;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&mJpeg); }

  Bitmap Read() {
    Protect([&] {
      jpeg_create_decompress(&mJpeg);
      mJpeg.progress = &mProgress;
      jpeg_mem_src(&mJpeg, reinterpret_cast<const unsigned char*>(mBytes.data()), mBytes.size());
      jpeg_save_markers(&mJpeg, JPEG_APP0 + 1, UINT16_MAX);
      jpeg_read_header(&mJpeg, TRUE);
    });
    CheckDeclaredSize();
    Bitmap bitmap(mJpeg.image_width, mJpeg.image_height, ColorFormat::RGB888);
    // libjpeg does not convert CMYK to RGB.
    const bool hasInks = mJpeg.out_color_space == JCS_CMYK;
    if (!hasInks) mJpeg.out_color_space = JCS_RGB;
    std::vector<uint8_t> inks(hasInks ? size_t{4} * mJpeg.image_width : 0);
    Protect([&] {
      jpeg_start_decompress(&mJpeg);
      for (int y = 0; y < bitmap.GetHeight(); ++y) {
        JSAMPROW row = inks.empty() ? bitmap.GetAddress(0, y) : inks.data();
        jpeg_read_scanlines(&mJpeg, &row, 1);
        ConvertInks(inks, bitmap.GetAddress(0, y));
      }
    });
    ApplyExifOrientation(FindExif(), bitmap);
    return bitmap;
  }

 private:
  // Each scan is a pass over the whole image, and may take only a few bytes. Encoders write ten.
  static constexpr int kMaxScans = 500;

  // libjpeg jumps out of `step` on an error, so it must hold nothing that has a destructor.
  template <class Step>
  void Protect(const Step& step) {
    if (setjmp(mJump) == 0) return step();  // NOLINT(*-err52-cpp, *-setjmp-longjmp)
    if (mJpeg.input_scan_number > kMaxScans)
      USRefuse<"jpeg.scans", "the JPEG has over {} scans">(kMaxScans);
    if (mErrors.msg_code == JWRN_JPEG_EOF) USRefuse<"jpeg.endsEarly", "the JPEG data ends early">();
    char message[JMSG_LENGTH_MAX] = {};
    mErrors.format_message(reinterpret_cast<j_common_ptr>(&mJpeg), message);
    USRefuse<"jpeg.damaged", "the JPEG data is damaged: {}">(message);
  }

  // A few bytes must not be able to claim a gigabyte. Huffman coding spends at least a bit on each
  // block of 64 samples; arithmetic coding has no such floor.
  void CheckDeclaredSize() const {
    if (mJpeg.arith_code) return;
    double blocks = 0;
    for (int i = 0; i < mJpeg.num_components; ++i) {
      const jpeg_component_info& component = mJpeg.comp_info[i];
      blocks += static_cast<double>(component.width_in_blocks) * component.height_in_blocks;
    }
    if (blocks > static_cast<double>(mBytes.size()) * 8)
      USRefuse<"jpeg.endsEarly", "the JPEG data ends early">();
  }

  // XMP uses the same marker.
  std::string_view FindExif() const {
    for (jpeg_saved_marker_ptr marker = mJpeg.marker_list; marker; marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (data.starts_with("Exif")) return data;
    }
    return {};
  }

  void ConvertInks(const std::vector<uint8_t>& inks, uint8_t* rgb) const {
    // Adobe's programs store the amount of paper that shows, others the amount of ink.
    const auto paper = [&](size_t i) { return mJpeg.saw_Adobe_marker ? inks[i] : 255 - inks[i]; };
    for (size_t pixel = 0; pixel < inks.size(); pixel += 4) {
      for (size_t i = 0; i < 3; ++i) {
        *rgb++ = static_cast<uint8_t>(paper(pixel + i) * paper(pixel + 3) / 255);
      }
    }
  }

  static void OnError(j_common_ptr jpeg) {
    auto& self = *static_cast<JpegReader*>(jpeg->client_data);
    std::longjmp(self.mJump, 1);  // NOLINT(*-err52-cpp, *-setjmp-longjmp)
  }

  // libjpeg only warns about missing pixels, and paints them grey.
  static void OnMessage(j_common_ptr jpeg, int /*level*/) {
    const int code = jpeg->err->msg_code;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER) OnError(jpeg);
  }

  static void OnProgress(j_common_ptr jpeg) {
    const auto& self = *static_cast<JpegReader*>(jpeg->client_data);
    if (self.mJpeg.input_scan_number > kMaxScans) OnError(jpeg);
  }

  std::string_view mBytes;
  jpeg_decompress_struct mJpeg{};
  jpeg_error_mgr mErrors{};
  jpeg_progress_mgr mProgress{};
  std::jmp_buf mJump{};
};

}  // namespace

Bitmap DecodeJpeg(std::string_view bytes) { return JpegReader(bytes).Read(); }

}  // namespace tuff
