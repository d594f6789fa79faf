#pragma once

#include "moai/audio/SampleReader.h"
#include "moai/files/InputFile.h"

namespace tuff {

// Reads a sound file. What is left of a damaged one is read, with one warning.
class SoundDecoder : public SampleReader {
 public:
  // Chooses the decoder by content. Refuses (see USRefuse) a file that it cannot read.
  static std::unique_ptr<SoundDecoder> Open(InputFilePtr file, std::string name);

  int64_t Read(int64_t firstFrame, int64_t frameCount, float* samples) final;
  std::string TakeWarning() final;
  bool IsDamaged() const { return mDamaged; }
  // Refuses if there are no frames, or too many for memory.
  std::shared_ptr<SampleData> ReadAll();

 protected:
  explicit SoundDecoder(InputFilePtr file) : mFile(std::move(file)) {}

  virtual bool Seek(int64_t frame) = 0;
  // Up to `frameCount` frames; 0 at the end or on failure.
  virtual int64_t Decode(int64_t frameCount, float* samples) = 0;

  InputFilePtr mFile;
  bool mDamaged = false;
  // How many frames the declared length may be off by in an undamaged file.
  int64_t mLengthTolerance = 0;

 private:
  std::string mName;
  int64_t mCursor = 0;
  bool mWarned = false;
};

// Refuses the call if the file has Ogg Vorbis headers that would take libvorbis too much stack or
// memory: it trusts their numbers. Other damage is left for it to find. Reads the whole file, and
// goes back to the start.
void CheckVorbisLimits(InputFile& file);

// Each takes a file at its start.
std::unique_ptr<SoundDecoder> OpenVorbisDecoder(InputFilePtr file);
std::unique_ptr<SoundDecoder> OpenSndfileDecoder(InputFilePtr file);

}  // namespace tuff
