#include "moai/particles/PexFile.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "moai/core/Parsing.h"
#include "moai/data/XmlFile.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

namespace tuff {
namespace {

void WarnOfPexFault(std::string_view path, const TextFault& fault) {
  USWarn(R"("{}", line {}: {})", path, fault.line, fault.cause);
}

// Reads the settings of one document. As in Moai, the last element of a name counts. An
// attribute whose name is not known is taken by its position.
class PexReader {
 public:
  PexReader(std::string_view path, const XmlFile& file) : mPath(path), mFile(file) {}

  std::string_view ReadText(const char* name) const { return Find(name).first_attribute().value(); }
  float ReadNumber(const char* name) const { return ReadNumbers<1>(name, {"value"})[0]; }
  Vec2 ReadVector(const char* name) const {
    const std::array<float, 2> numbers = ReadNumbers<2>(name, {"x", "y"});
    return {numbers[0], numbers[1]};
  }
  PexFile::Varied ReadVaried(const char* name, const char* varianceName) const {
    return {ReadNumber(name), ReadNumber(varianceName)};
  }

  std::array<PexFile::Varied, 4> ReadColor(const char* name, const char* varianceName) const {
    constexpr std::array<std::string_view, 4> kChannels{"red", "green", "blue", "alpha"};
    const std::array<float, 4> values = ReadNumbers(name, kChannels);
    const std::array<float, 4> variances = ReadNumbers(varianceName, kChannels);
    std::array<PexFile::Varied, 4> color;
    for (size_t i = 0; i < color.size(); ++i) color[i] = {values[i], variances[i]};
    return color;
  }

  BlendFactor ReadBlendFactor(const char* name, BlendFactor fallback) const {
    // OpenGL's numbers from GL_SRC_COLOR on.
    constexpr int32_t kFirstNumber = 0x300;
    using enum BlendFactor;
    constexpr std::array kFactors{SrcColor,         OneMinusSrcColor, SrcAlpha,
                                  OneMinusSrcAlpha, DstAlpha,         OneMinusDstAlpha,
                                  DstColor,         OneMinusDstColor, SrcAlphaSaturate};
    const int32_t number = ToInt(ReadNumber(name));
    if (number == 0 || number == 1) return number == 0 ? Zero : One;
    if (number >= kFirstNumber && number - kFirstNumber < std::ssize(kFactors)) {
      return kFactors[static_cast<size_t>(number - kFirstNumber)];
    }
    Warn(Find(name), fmt::format("{} is {}, which is not an OpenGL blend factor", name, number));
    return fallback;
  }

 private:
  pugi::xml_node Find(const char* name) const {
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
  const PexReader reader(path, xml);

  PexFile file;
  file.texturePath = files.GetAbsoluteFolderPath(FolderOf(files.GetAbsoluteFilePath(path)));
  file.texturePath += reader.ReadText("texture");
  file.sourceFactor = reader.ReadBlendFactor("blendFuncSource", BlendFactor::One);
  file.destinationFactor =
      reader.ReadBlendFactor("blendFuncDestination", BlendFactor::OneMinusSrcAlpha);
  file.maxParticles = ToInt(reader.ReadNumber("maxParticles"));
  file.duration = reader.ReadNumber("duration");
  file.positionVariance = reader.ReadVector("sourcePositionVariance");
  // The irregular capitals are Particle Designer's.
  file.lifespan = reader.ReadVaried("particleLifeSpan", "particleLifespanVariance");
  file.angle = reader.ReadVaried("angle", "angleVariance");
  file.start = {reader.ReadColor("startColor", "startColorVariance"),
                reader.ReadVaried("startParticleSize", "startParticleSizeVariance"),
                reader.ReadVaried("rotationStart", "rotationStartVariance")};
  file.finish = {reader.ReadColor("finishColor", "finishColorVariance"),
                 reader.ReadVaried("finishParticleSize", "FinishParticleSizeVariance"),
                 reader.ReadVaried("rotationEnd", "rotationEndVariance")};
  file.isRadial = ToInt(reader.ReadNumber("emitterType")) != 0;
  file.gravity = reader.ReadVector("gravity");
  file.speed = reader.ReadVaried("speed", "speedVariance");
  file.radialAcceleration = reader.ReadVaried("radialAcceleration", "radialAccelVariance");
  file.tangentialAcceleration =
      reader.ReadVaried("tangentialAcceleration", "tangentialAccelVariance");
  file.maxRadius = reader.ReadVaried("maxRadius", "maxRadiusVariance");
  file.minRadius = reader.ReadNumber("minRadius");
  file.degreesPerSecond = reader.ReadVaried("rotatePerSecond", "rotatePerSecondVariance");
  return file;
}

}  // namespace tuff
