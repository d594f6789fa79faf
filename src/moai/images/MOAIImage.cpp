#include "moai/images/MOAIImage.h"

#include "moai/core/Math.h"
#include "moai/data/MOAIDataBuffer.h"
#include "moai/images/BitmapOps.h"
#include "moai/images/ImageFiles.h"

using tuff::Bitmap;
using tuff::ColorFormat;
using tuff::ImageFilter;

namespace {

void BindImageContents(USLuaState& state) {
  state.Method(
      "init", "Makes the image this size, with every pixel zero.",
      [](MOAIImage& self, size_t width, size_t height, ColorFormat format) {
        self.SetBitmap(Bitmap(static_cast<int>(width), static_cast<int>(height), format));
      },
      "width", "height", Opt("colorFmt", ColorFormat::RGBA8888), kUSLuaLeaf);
  state.Method(
      "load", "Loads a PNG or JPEG file; on failure the image is 0 x 0.",
      [](MOAIImage& self, const std::string& path, uint32_t transform) {
        self.SetBitmap(tuff::LoadBitmap(path, transform));
      },
      "filename", Opt("transform", 0));
  state.Method(
      "loadFromBuffer", "Decodes a PNG or JPEG from a buffer; on failure the image is 0 x 0.",
      [](MOAIImage& self, const MOAIDataBuffer& buffer, uint32_t transform) {
        self.SetBitmap(tuff::LoadBitmapFromMemory(buffer.GetBytes(), transform));
      },
      "buffer", Opt("transform", 0));
  state.Method(
      "writePNG", "Saves the image as a PNG file, creating missing folders.",
      [](MOAIImage& self, const std::string& path) { tuff::SavePng(self.GetBitmap(), path); },
      "filename");
  state.Method(
      "getSize", "The width and height in pixels.",
      [](MOAIImage& self) {
        return std::pair(self.GetBitmap().GetWidth(), self.GetBitmap().GetHeight());
      },
      kUSLuaLeaf);
  state.Method(
      "getFormat", "The COLOR_FMT_ constant of the pixels.",
      [](MOAIImage& self) { return self.GetBitmap().GetFormat(); }, kUSLuaLeaf);
  state.Method(
      "compare", "Whether another image has the same size and about the same share of each colour.",
      [](MOAIImage& self, const MOAIImage& other) {
        return tuff::HaveSimilarColors(self.GetBitmap(), other.GetBitmap());
      },
      "other", kUSLuaLeaf);
}

void BindImagePixels(USLuaState& state) {
  state.Method(
      "getColor32", "A pixel as R + 2^8 G + 2^16 B + 2^24 A.",
      [](MOAIImage& self, int x, int y) { return self.GetBitmap().GetColor(x, y); }, "x", "y",
      kUSLuaLeaf);
  state.Method(
      "getRGBA", "A pixel's four channels, from 0 to 1.",
      [](MOAIImage& self, int x, int y) {
        return tuff::UnpackColor(self.GetBitmap().GetColor(x, y));
      },
      "x", "y", kUSLuaLeaf);
  state.Method(
      "setColor32", "Sets a pixel from R + 2^8 G + 2^16 B + 2^24 A.",
      [](MOAIImage& self, int x, int y, uint32_t color) { self.GetBitmap().SetColor(x, y, color); },
      "x", "y", "color", kUSLuaLeaf);
  state.Method(
      "setRGBA", "Sets a pixel from channels between 0 and 1.",
      [](MOAIImage& self, int x, int y, float r, float g, float b, float a) {
        self.GetBitmap().SetColor(x, y, tuff::PackColor(tuff::Float4{r, g, b, a}));
      },
      "x", "y", "r", "g", "b", Opt("a", 1.f), kUSLuaLeaf);
}

void BindImageDrawing(USLuaState& state) {
  state.Method(
      "fillRect", "Sets the pixels of a rectangle to one colour.",
      [](MOAIImage& self, int xMin, int yMin, int xMax, int yMax, float r, float g, float b,
         float a) {
        tuff::FillRect(self.GetBitmap(), {xMin, yMin, xMax, yMax},
                       tuff::PackColor(tuff::Float4{r, g, b, a}));
      },
      "xMin", "yMin", "xMax", "yMax", Opt("r", 0.f), Opt("g", 0.f), Opt("b", 0.f), Opt("a", 0.f),
      kUSLuaLeaf);
  state.Method(
      "fillCircle", "Sets the pixels of a disc to one colour.",
      [](MOAIImage& self, int x, int y, int radius, float r, float g, float b, float a) {
        if (radius < 0)
          USRefuse<"value.negativeRadius", "the radius must not be negative, got {}">(radius);
        tuff::FillCircle(self.GetBitmap(), x, y, radius, tuff::PackColor(tuff::Float4{r, g, b, a}));
      },
      "x", "y", "radius", Opt("r", 0.f), Opt("g", 0.f), Opt("b", 0.f), Opt("a", 0.f), kUSLuaLeaf);
  state.Method(
      "copyBits", "Copies a block of pixels from an image of the same format.",
      [](MOAIImage& self, const MOAIImage& source, int srcX, int srcY, int destX, int destY,
         int width, int height) {
        if (self.GetBitmap().GetFormat() != source.GetBitmap().GetFormat()) {
          USRefuse<"image.formatsDiffer",
                   "the images' formats differ; copyRect converts between them">();
        }
        tuff::CopyBits(self.GetBitmap(), source.GetBitmap(),
                       tuff::PixelRect{0, 0, width, height}.Moved(srcX, srcY), destX, destY);
      },
      "source", "srcX", "srcY", "destX", "destY", "width", "height", kUSLuaLeaf);
  state.Method(
      "copyRect", "Copies a rectangle from an image, scaling, mirroring and converting it.",
      [](MOAIImage& self, const MOAIImage& source, int srcXMin, int srcYMin, int srcXMax,
         int srcYMax, int xMin, int yMin, std::optional<int> xMax, std::optional<int> yMax,
         ImageFilter filter) {
        const tuff::PixelRect from{srcXMin, srcYMin, srcXMax, srcYMax};
        const tuff::PixelRect to{xMin, yMin, xMax ? *xMax : xMin + from.Sorted().Width(),
                                 yMax ? *yMax : yMin + from.Sorted().Height()};
        tuff::CopyRect(self.GetBitmap(), source.GetBitmap(), from, to, filter);
      },
      "source", "srcXMin", "srcYMin", "srcXMax", "srcYMax", "destXMin", "destYMin", Opt("destXMax"),
      Opt("destYMax"), Opt("filter", ImageFilter::Linear), kUSLuaLeaf);
  state.Method(
      "bleedRect", "Repeats a rectangle's border one pixel outwards.",
      [](MOAIImage& self, int xMin, int yMin, int xMax, int yMax) {
        tuff::BleedRect(self.GetBitmap(), {xMin, yMin, xMax, yMax});
      },
      "xMin", "yMin", "xMax", "yMax", kUSLuaLeaf);
  state.Method(
      "convertToGrayScale", "Turns every pixel grey, keeping its alpha.",
      [](MOAIImage& self) { tuff::ConvertToGrayScale(self.GetBitmap()); }, kUSLuaLeaf);
}

void BindImageCopies(USLuaState& state) {
  state.Method("copy", "A new image with the same pixels.",
               [](MOAIImage& self) { return MOAIImage::Of(self.GetBitmap()); });
  state.Method(
      "convertColors", "A new image in another format.",
      [](MOAIImage& self, ColorFormat format) {
        return MOAIImage::Of(self.GetBitmap().Converted(format));
      },
      "colorFmt");
  state.Method(
      "padToPow2", "A new image, padded right and below to powers of two.",
      [](MOAIImage& self) { return MOAIImage::Of(self.GetBitmap().PaddedToPowerOfTwo()); });
  state.Method(
      "resize", "A new image, scaled to this size.",
      [](MOAIImage& self, size_t width, size_t height, ImageFilter filter) {
        return MOAIImage::Of(tuff::Resized(self.GetBitmap(), static_cast<int>(width),
                                           static_cast<int>(height), filter));
      },
      "width", "height", Opt("filter", ImageFilter::Linear));
  state.Method(
      "resizeCanvas", "A new image of this rectangle, which is zero where it reaches outside.",
      [](MOAIImage& self, int xMin, int yMin, int xMax, int yMax) {
        return MOAIImage::Of(tuff::Cropped(self.GetBitmap(), {xMin, yMin, xMax, yMax}));
      },
      "xMin", "yMin", "xMax", "yMax");
  state.MethodOverload(
      "resizeCanvas", "A new image of this size, cropped or padded right and below.",
      [](MOAIImage& self, size_t width, size_t height) {
        return MOAIImage::Of(tuff::Cropped(
            self.GetBitmap(), {0, 0, static_cast<int>(width), static_cast<int>(height)}));
      },
      "width", "height");
}

}  // namespace

MOAIImage::MOAIImage() { RTTI_SINGLE(USLuaObject) }

USRef<MOAIImage> MOAIImage::Of(Bitmap bitmap) {
  USRef<MOAIImage> image = USNew<MOAIImage>();
  image->SetBitmap(std::move(bitmap));
  return image;
}

void MOAIImage::SetBitmap(Bitmap bitmap) {
  // The old pixels are freed here, so only growth is news to the collector.
  if (bitmap.GetByteCount() > mBitmap.GetByteCount()) {
    USLuaRuntime::Get().AddMemoryPressure(bitmap.GetByteCount() - mBitmap.GetByteCount());
  }
  mBitmap = std::move(bitmap);
}

void MOAIImage::RegisterLuaClass(USLuaState& state) {
  state.Constant("COLOR_FMT_A_8", ColorFormat::A8);
  state.Constant("COLOR_FMT_RGB_888", ColorFormat::RGB888);
  state.Constant("COLOR_FMT_RGB_565", ColorFormat::RGB565);
  state.Constant("COLOR_FMT_RGBA_5551", ColorFormat::RGBA5551);
  state.Constant("COLOR_FMT_RGBA_4444", ColorFormat::RGBA4444);
  state.Constant("COLOR_FMT_RGBA_8888", ColorFormat::RGBA8888);
  state.Constant("FILTER_LINEAR", ImageFilter::Linear);
  state.Constant("FILTER_NEAREST", ImageFilter::Nearest);
  state.Constant("POW_TWO", Bitmap::kPowTwo);
  state.Constant("QUANTIZE", Bitmap::kQuantize);
  state.Constant("TRUECOLOR", Bitmap::kTrueColor);
  state.Constant("PREMULTIPLY_ALPHA", Bitmap::kPremultiplyAlpha);
  // No call takes or returns these, but scripts may name them.
  state.Constant("PIXEL_FMT_TRUECOLOR", 0);
  state.Constant("PIXEL_FMT_INDEX_4", 1);
  state.Constant("PIXEL_FMT_INDEX_8", 2);
}

void MOAIImage::RegisterLuaFuncs(USLuaState& state) {
  BindImageContents(state);
  BindImagePixels(state);
  BindImageDrawing(state);
  BindImageCopies(state);
}
