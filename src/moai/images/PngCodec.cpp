#include <png.h>

#include <cstdio>
#include <cstring>

#include "moai/images/ImageCodecs.h"
#include "moai/images/PixelFormats.h"
#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : mUnread(bytes),
        mPng(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, OnError, OnWarning)),
        mInfo(png_create_info_struct(mPng)) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&mPng, &mInfo, nullptr); }

  Bitmap Read() {
    if (!mInfo) throw std::bad_alloc();
    png_set_read_fn(mPng, this, OnRead);
    Protect([&] {
      // Skips every chunk but the pixels' own and tRNS, as libpng would inflate and keep gigabytes
      // of text.
      png_set_keep_unknown_chunks(mPng, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(mPng, mInfo);
    });
    CheckDeclaredSize();
    const bool hasKey = HasColorKey();
    int passes = 0;
    Protect([&] { passes = RequestEightBitChannels(); });
    Bitmap bitmap(png_get_image_width(mPng, mInfo), png_get_image_height(mPng, mInfo), GetFormat());
    Protect([&] {
      for (int pass = 0; pass < passes; ++pass) {
        for (int y = 0; y < bitmap.GetHeight(); ++y) {
          png_read_row(mPng, bitmap.GetAddress(0, y), nullptr);
        }
      }
      png_read_end(mPng, nullptr);
    });
    bitmap.SetGrey(bitmap.GetFormat() == ColorFormat::A8);
    if (hasKey && bitmap.GetFormat() == ColorFormat::RGBA8888) ClearKeyedPixels(bitmap);
    return bitmap;
  }

 private:
  // libpng jumps out of `step` on an error, so it must hold nothing that has a destructor.
  template <class Step>
  void Protect(const Step& step) {
    if (setjmp(png_jmpbuf(mPng)) == 0) return step();  // NOLINT(*-err52-cpp, *-setjmp-longjmp)
    if (mEndedEarly) USRefuse<"png.endsEarly", "the PNG data ends early">();
    USRefuse<"png.damaged", "the PNG data is damaged: {}">(mError);
  }

  // A few bytes must not be able to claim a gigabyte.
  void CheckDeclaredSize() const {
    constexpr double kBestDeflateRatio = 1032;
    const double storedBytes =
        static_cast<double>(png_get_rowbytes(mPng, mInfo)) * png_get_image_height(mPng, mInfo);
    if (storedBytes > static_cast<double>(mUnread.size()) * kBestDeflateRatio) {
      USRefuse<"png.endsEarly", "the PNG data ends early">();
    }
  }

  bool HasColorKey() const {
    return (png_get_color_type(mPng, mInfo) & ~PNG_COLOR_MASK_COLOR) == 0 &&
           png_get_valid(mPng, mInfo, PNG_INFO_tRNS) != 0;
  }

  // The key's own colour would glow in an image that is drawn without being premultiplied.
  static void ClearKeyedPixels(Bitmap& bitmap) {
    ForEachPixel(bitmap, [](uint8_t* pixel) {
      if (pixel[3] == 0) std::memset(pixel, 0, 3);
    });
  }

  // Returns the number of passes over the rows.
  int RequestEightBitChannels() {
    // libpng turns a palette into RGB, grey of few bits into 8, and a colour key into alpha.
    png_set_expand(mPng);
    if (png_get_color_type(mPng, mInfo) == PNG_COLOR_TYPE_GRAY_ALPHA || HasColorKey()) {
      png_set_gray_to_rgb(mPng);
    }
    png_set_strip_16(mPng);
    const int passes = png_set_interlace_handling(mPng);
    png_read_update_info(mPng, mInfo);
    return passes;
  }

  ColorFormat GetFormat() const {
    const size_t pixelSize = png_get_rowbytes(mPng, mInfo) / png_get_image_width(mPng, mInfo);
    for (const ColorFormat format : {ColorFormat::A8, ColorFormat::RGB888, ColorFormat::RGBA8888}) {
      if (BytesPerPixel(format) == pixelSize) return format;
    }
    USRefuse<"png.pixelSize", "the PNG has pixels of {} bytes">(pixelSize);
  }

  static void OnRead(png_structp png, png_bytep target, size_t size) {
    auto& self = *static_cast<PngReader*>(png_get_io_ptr(png));
    if (size > self.mUnread.size()) {
      self.mEndedEarly = true;
      png_longjmp(png, 1);
    }
    std::memcpy(target, self.mUnread.data(), size);
    self.mUnread.remove_prefix(size);
  }

  static void OnError(png_structp png, png_const_charp message) {
    auto& self = *static_cast<PngReader*>(png_get_error_ptr(png));
    std::snprintf(self.mError, sizeof self.mError, "%s", message);
    png_longjmp(png, 1);
  }

  // libpng's warnings concern chunks that Tuff does not use.
  static void OnWarning(png_structp /*png*/, png_const_charp /*message*/) {}

  std::string_view mUnread;
  bool mEndedEarly = false;
  char mError[256] = {};
  png_structp mPng;
  png_infop mInfo;
};

}  // namespace

Bitmap DecodePng(std::string_view bytes) { return PngReader(bytes).Read(); }

std::string EncodePng(const Bitmap& bitmap) {
  if (bitmap.IsEmpty()) USRefuse<"image.empty", "the image is empty">();
  const ColorFormat format = bitmap.GetFormat();
  if (format == ColorFormat::RGB565) return EncodePng(bitmap.Converted(ColorFormat::RGB888));
  if (BytesPerPixel(format) == 2) return EncodePng(bitmap.Converted(ColorFormat::RGBA8888));

  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(bitmap.GetWidth());
  image.height = static_cast<png_uint_32>(bitmap.GetHeight());
  image.format = format == ColorFormat::A8       ? PNG_FORMAT_GRAY
                 : format == ColorFormat::RGB888 ? PNG_FORMAT_RGB
                                                 : PNG_FORMAT_RGBA;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.GetData(), 0, nullptr)) {
    USRefuse<"png.writeFailed", "cannot make a PNG of {} x {}: {}">(image.width, image.height,
                                                                    image.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace tuff
