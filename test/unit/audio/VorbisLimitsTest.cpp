#include <ogg/ogg.h>

#include <fstream>

#include "AudioTest.h"

namespace {

// A page with a valid checksum, whose body is one segment.
std::string MakeOggPage(std::string body) {
  std::string header = "OggS" + std::string(22, '\0') + '\1' + static_cast<char>(body.size());
  ogg_page page{reinterpret_cast<unsigned char*>(header.data()), static_cast<long>(header.size()),
                reinterpret_cast<unsigned char*>(body.data()), static_cast<long>(body.size())};
  ogg_page_checksum_set(&page);
  return header + body;
}

}  // namespace

TEST_CASE_FIXTURE(AudioTest, "an Ogg page inside another is refused wherever it lies in the file") {
  const std::string nested = MakeOggPage(MakeOggPage("inner"));
  // It claims more bytes than the file has left.
  const std::string falseStart = "OggS" + std::string(22, '\0') + std::string(256, '\xff');
  for (const std::string& before :
       {std::string(), falseStart, std::string(262000, 'O'), std::string(600000, 'g')}) {
    const std::string name = std::to_string(before.size()) + ".ogg";
    const auto path = Write(name, Ramp(1000), SF_FORMAT_OGG | SF_FORMAT_VORBIS);
    std::ofstream(path, std::ios::app | std::ios::binary) << before << nested;
    Run("MOAIUntzSound.new():load('" + name + "')");
    CHECK(TakeLog().find("an Ogg page inside another") != std::string::npos);
  }
}
