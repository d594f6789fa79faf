#include <cerrno>
#include <random>

#include "moai/files/FileSystem.h"
#include "moai/tools/replay/SaveRecorder.h"
#include "moai/tools/replay/Tape.h"

namespace tuff {

Status StartRecording(const std::string& path) {
  if (Tape::Find() && Tape::Find()->IsForReplayFile())
    return Failure{EBUSY, "the game is on tape already"};
  const Result<std::shared_ptr<TapeFile>> file = TapeFile::Create(path);
  if (!file) return file.GetFailure();
  Tape& tape = Tape::Find() ? *Tape::Find() : Tape::Insert(std::random_device()());
  tape.RecordTo(*file);
  FileSystem::Get().GetTree().AddWitness(std::make_shared<SaveRecorder>(*file, path));
  (*file)->Flush();
  return (*file)->HasFailed() ? Failure{EIO, "the disk did not take it"} : Status();
}

}  // namespace tuff
