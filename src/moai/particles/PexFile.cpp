#include "moai/particles/PexFile.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <set>

#include "moai/core/Parsing.h"
#include "moai/data/XmlFile.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/particles/PexPicture.h"

namespace tuff {
namespace {

void WarnOfPexFault(std::string_view path, const TextFault& fault) {
  USWarn<"pex.problem", R"("{}", line {}: {})">(path, fault.line, fault.cause);
}

// Reads the settings of one document. As in Moai, the last element of a name counts. An
// attribute whose name is not known is taken by its position.
class PexReader {
 public:
  PexReader(std::string_view path, const XmlFile& file) : mPath(path), mFile(file) {}

  // Editors differ in their capitals. Returns the first spelling, unless only the second is there.
  const char* Either(const char* name, const char* other) const {
    const bool hasFirst = !Find(name).empty();
    return Find(other) && !hasFirst ? other : name;
  }

  float ReadNumber(const char* name) const { return ReadNumbers<1>(name, {"value"})[0]; }
  Vec2 ReadVector(const char* name) const {
    const std::array<float, 2> numbers = ReadNumbers<2>(name, {"x", "y"});
    return {numbers[0], numbers[1]};
  }
  PexFile::Varied ReadVaried(const char* name, const char* varianceName) const {
    return {ReadNumber(name), std::abs(ReadNumber(varianceName))};
  }

  std::array<PexFile::Varied, 4> ReadColor(const char* name, const char* varianceName) const {
    constexpr std::array<std::string_view, 4> kChannels{"red", "green", "blue", "alpha"};
    const std::array<float, 4> values = ReadNumbers(name, kChannels);
    const std::array<float, 4> variances = ReadNumbers(varianceName, kChannels);
    std::array<PexFile::Varied, 4> color;
    for (size_t i = 0; i < color.size(); ++i) color[i] = {values[i], std::abs(variances[i])};
    return color;
  }

  BlendFactor ReadBlendFactor(const char* name, BlendFactor fallback) const {
    // OpenGL's numbers from GL_SRC_COLOR on.
    constexpr int32_t kFirstNumber = 0x300;
    // The editors draw on an opaque screen, and a window's alpha may be 0. So the three factors
    // that read the destination's alpha are replaced by what they come to when it is 1.
    using enum BlendFactor;
    constexpr std::array kFactors{SrcColor, OneMinusSrcColor, SrcAlpha, OneMinusSrcAlpha, One, Zero,
                                  DstColor, OneMinusDstColor, Zero};
    const int32_t number = ToInt(ReadNumber(name));
    if (number == 0 || number == 1) return number == 0 ? Zero : One;
    if (number >= kFirstNumber && number - kFirstNumber < std::ssize(kFactors)) {
      return kFactors[static_cast<size_t>(number - kFirstNumber)];
    }
    Warn(Find(name), fmt::format("{} is {}, which is not an OpenGL blend factor", name, number));
    return fallback;
  }

  // A file of the texture's name comes before an embedded picture.
  void ReadTexture(PexFile& file) const {
    const pugi::xml_node element = Find("texture");
    const pugi::xml_attribute data = element.attribute("data");
    pugi::xml_attribute name = element.attribute("name");
    if (!name && element.first_attribute() != data) name = element.first_attribute();
    FileSystem& files = FileSystem::Get();
    const std::string folder =
        files.GetAbsoluteFolderPath(FolderOf(files.GetAbsoluteFilePath(mPath)));
    file.texturePath = folder + name.value();
    if (files.IsFile(file.texturePath)) return;
    // The name may have the artist's own folders in it.
    if (std::string beside = folder + std::string(NameOf(name.value())); files.IsFile(beside)) {
      file.texturePath = std::move(beside);
    } else if (*data.value() != 0) {
      Result<Bitmap> picture = DecodePexPicture(data.value());
      if (!picture) Warn(element, "the embedded texture cannot be read: " + picture.GetReason());
      file.picture = std::move(*picture);
    }
  }

  // Warns of the settings that have not been asked for, unless they are off.
  void WarnOfTheRest() {
    // The place of an effect is the game's to choose.
    mKnown.insert({"sourcePosition", "absolutePosition", "configName"});
    constexpr int kMostWarnings = 8;
    int count = 0;
    for (const pugi::xml_node element : mFile.GetRoot().children()) {
      const std::string_view value = element.attribute("value").as_string("1");
      const bool isOff =
          value.find_first_not_of("0. ") == std::string_view::npos || value == "false";
      if (element.type() != pugi::node_element || isOff) continue;
      if (!mKnown.insert(element.name()).second) continue;
      Warn(element, fmt::format("{:.60} is not supported, and has no effect", element.name()));
      if (++count == kMostWarnings) return;
    }
  }

 private:
  pugi::xml_node Find(const char* name) const {
    mKnown.insert(name);
    const pugi::xml_node last = mFile.GetRoot().last_child();
    return std::string_view(last.name()) == name ? last : last.previous_sibling(name);
  }

  template <size_t kCount>
  std::array<float, kCount> ReadNumbers(const char* name,
                                        const std::array<std::string_view, kCount>& order) const {
    const pugi::xml_node element = Find(name);
    std::array<float, kCount> numbers{};
    pugi::xml_attribute attribute = element.first_attribute();
    for (size_t i = 0; attribute; ++i, attribute = attribute.next_attribute()) {
      const auto named = std::find(order.begin(), order.end(), std::string_view(attribute.name()));
      if (named != order.end()) {
        numbers[static_cast<size_t>(named - order.begin())] = ToNumber(element, attribute.value());
      } else if (i < kCount && !element.attribute(order[i].data())) {
        numbers[i] = ToNumber(element, attribute.value());
      }
    }
    return numbers;
  }

  float ToNumber(pugi::xml_node element, std::string_view text) const {
    std::string_view digits = text.substr(0, text.find_last_not_of(' ') + 1);
    digits.remove_prefix(std::min(digits.find_first_not_of(" +"), digits.size()));
    float number = 0;
    if (ParseReal(digits, number) && std::isfinite(number)) return number;
    if (!std::isfinite(number)) number = 0;
    Warn(element, fmt::format(R"({} has "{}", not a number like 1.5; {} is used)", element.name(),
                              text, number));
    return number;
  }

  void Warn(pugi::xml_node element, std::string_view problem) const {
    WarnOfPexFault(mPath, {mFile.GetLine(element), std::string(problem)});
  }

  std::string_view mPath;
  const XmlFile& mFile;
  mutable std::set<std::string_view> mKnown;
};

}  // namespace

std::optional<PexFile> PexFile::Load(std::string_view path) {
  FileSystem& files = FileSystem::Get();
  Result<std::string> bytes = files.ReadFile(path);
  if (!bytes) {
    WarnUnreadable(path, bytes.GetReason());
    return std::nullopt;
  }
  const XmlFile xml(std::move(*bytes), pugi::parse_default);
  if (xml.GetFault()) {
    WarnOfPexFault(path, xml.GetFault());
    return std::nullopt;
  }
  PexReader reader(path, xml);

  PexFile file;
  reader.ReadTexture(file);
  file.sourceFactor = reader.ReadBlendFactor("blendFuncSource", BlendFactor::One);
  file.destinationFactor =
      reader.ReadBlendFactor("blendFuncDestination", BlendFactor::OneMinusSrcAlpha);
  file.maxParticles = ToInt(reader.ReadNumber("maxParticles"));
  file.duration = reader.ReadNumber("duration");
  file.positionVariance = glm::abs(reader.ReadVector("sourcePositionVariance"));
  file.lifespan =
      reader.ReadVaried(reader.Either("particleLifeSpan", "particleLifespan"),
                        reader.Either("particleLifespanVariance", "particleLifeSpanVariance"));
  file.angle = reader.ReadVaried("angle", "angleVariance");
  file.start = {reader.ReadColor("startColor", "startColorVariance"),
                reader.ReadVaried("startParticleSize", "startParticleSizeVariance"),
                reader.ReadVaried("rotationStart", "rotationStartVariance")};
  file.finish = {
      reader.ReadColor("finishColor", "finishColorVariance"),
      reader.ReadVaried("finishParticleSize",
                        reader.Either("FinishParticleSizeVariance", "finishParticleSizeVariance")),
      reader.ReadVaried("rotationEnd", "rotationEndVariance")};
  file.isRadial = ToInt(reader.ReadNumber("emitterType")) != 0;
  file.gravity = reader.ReadVector("gravity");
  file.speed = reader.ReadVaried("speed", "speedVariance");
  file.radialAcceleration = reader.ReadVaried(
      "radialAcceleration", reader.Either("radialAccelVariance", "radialAccelerationVariance"));
  file.tangentialAcceleration =
      reader.ReadVaried("tangentialAcceleration",
                        reader.Either("tangentialAccelVariance", "tangentialAccelerationVariance"));
  file.maxRadius = reader.ReadVaried("maxRadius", "maxRadiusVariance");
  file.minRadius = reader.ReadVaried("minRadius", "minRadiusVariance");
  file.degreesPerSecond = reader.ReadVaried("rotatePerSecond", "rotatePerSecondVariance");
  if (reader.ReadNumber("yCoordFlipped") < 0) file.FlipY();
  reader.WarnOfTheRest();
  return file;
}

void PexFile::FlipY() {
  for (float* value : {&angle.value, &gravity.y, &tangentialAcceleration.value,
                       &degreesPerSecond.value, &start.rotation.value, &finish.rotation.value}) {
    *value = 0 - *value;
  }
}

}  // namespace tuff
