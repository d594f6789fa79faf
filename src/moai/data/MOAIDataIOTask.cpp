#include "moai/data/MOAIDataIOTask.h"

#include <cerrno>

#include "moai/files/FileObserver.h"
#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/TaskService.h"
#include "moai/files/WrittenFiles.h"

using tuff::Converted;
using tuff::FileTree;

void MOAIDataIOTask::SetClient(MOAIDataBuffer& buffer, USLuaFunction callback) {
  mBuffer.Set(*this, &buffer);
  mCallback.Set(*this, callback);
}

void MOAIDataIOTask::Load(std::string_view path, const MOAITaskQueue& queue,
                          std::optional<int> windowBits) {
  // This gives strict mode's warning about letter case, and completes any save to the file.
  tuff::FileSystem::Get().Locate(path);
  Submit(Direction::Load, path, queue,
         [windowBits, versions = tuff::FileVersions::Share()](const FileTree& tree,
                                                              const std::string& file) {
           const tuff::Location location = tree.Locate(file);
           versions->NoteRead(location);
           return MOAIDataBuffer::ReadFile(location, windowBits);
         });
}

void MOAIDataIOTask::Save(std::string_view path, const MOAITaskQueue& queue) {
  Submit(Direction::Save, path, queue,
         [saveable = mBuffer->CheckSaveable(), bytes = std::string(mBuffer->GetBytes()),
          versions = tuff::FileVersions::Share()](const FileTree& tree, const std::string& file) {
           if (!saveable) return Converted{{}, saveable};
           return Converted{{}, versions->WriteFile(tree.LocateForChange(file), bytes)};
         });
}

// The path is located only when its turn comes, as an earlier task may make the file.
void MOAIDataIOTask::Submit(Direction direction, std::string_view path, const MOAITaskQueue& queue,
                            Work work) {
  tuff::FileSystem& files = tuff::FileSystem::Get();
  if (direction == Direction::Save) tuff::FileObserver::NoteChange(files.GetAbsoluteFilePath(path));
  const auto outcome = std::make_shared<Converted>();
  tuff::TaskService::Task task;
  task.work = [outcome, work = std::move(work), tree = files.GetTree(),
               file = files.Resolve(path)] {
    try {
      *outcome = work(tree, file);
    } catch (const std::bad_alloc&) {
      outcome->status = tuff::Failure::FromCode(ENOMEM);
    }
  };
  task.done = [outcome, direction, name = std::string(path), self = USRef<MOAIDataIOTask>(this)] {
    self->Finish(direction, name, std::move(*outcome));
  };
  task.inBackground = queue.RunsInBackground();
  if (direction == Direction::Save) {
    task.savedFile = files.Resolve(path);
    task.doneAtExit = [outcome, name = std::string(path)] {
      std::ignore = tuff::ReportWrite(name, outcome->status);
    };
  }
  tuff::TaskService::Get().Submit(std::move(task));
}

void MOAIDataIOTask::Finish(Direction direction, std::string_view path, Converted outcome) {
  tuff::FileVersions::Get().Report();
  if (!outcome.status) {
    USWarn<"file.failed", R"(cannot {} "{}": {})">(direction == Direction::Load ? "read" : "write",
                                                   path, outcome.status.GetReason());
    // Warnings are flushed now, or the callback's first engine call would be blamed.
    USLuaRuntime::Get().GetLog().FlushWarnings();
  }
  if (!mBuffer) return;
  if (direction == Direction::Load && outcome.status) mBuffer->SetBytes(std::move(outcome.bytes));
  if (direction == Direction::Load && !outcome.status) mBuffer->NoteFailedLoad();
  mCallback.Call(*mBuffer);
  mCallback.Clear();
  mBuffer.Clear();
}
