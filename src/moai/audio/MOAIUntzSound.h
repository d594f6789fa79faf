#pragma once

#include <memory>
#include <string>
#include <vector>

#include "moai/audio/MOAIVolume.h"
#include "moai/files/Reloadable.h"
#include "moai/transforms/MOAITransformBase.h"

class MOAIUntzSampleBuffer;

namespace tuff {
class PlayingSounds;
class SampleReader;
class Voice;
}  // namespace tuff

// A sound that a script plays. Playing keeps it alive, unless it loops outside every scope: then
// nothing else could ever end it.
class MOAIUntzSound : public MOAIVolume, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAIUntzSound)

  enum : AttrId { ATTR_PITCH = ATTR_VOLUME + 1, ATTR_PAN };
  enum : uint32_t { EVENT_END = 1 };
  enum class Status : uint8_t { Stopped, Playing, Paused, Ended };

  static constexpr float kUsualRange = 500;
  // Where a sound comes from: an anchor's world location, or else a point.
  struct Place {
    MOAITransformBase* anchor;
    tuff::Vec2 point;
    float range;  // The distance at which it is silent.
  };

  MOAIUntzSound();
  ~MOAIUntzSound() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  // Each stops and resets the sound. A failure warns and leaves it empty.
  void LoadFile(const std::string& path, bool inMemory);
  void LoadBuffer(const MOAIUntzSampleBuffer& buffer);
  bool Reload(const tuff::FileChange& change) override;
  // Null while the sound is empty.
  tuff::Voice* GetVoice() const { return mVoice.get(); }
  size_t GetByteCount() const;

  void SetBus(MOAIUntzBus* bus) override;
  // Plays the sound in the current scope.
  void Play();
  // Plays a copy once, which lives until it ends. The volume and pitch multiply the sound's own.
  USRef<MOAIUntzSound> PlayVoice(float volume, float pitch, std::optional<float> pan,
                                 const Place* place = nullptr);
  // Stops the sound and its copies.
  void Stop();
  Status GetStatus() const;

  // Null makes it a sound of no place again.
  void SetPlace(const Place* place);
  // Sets the levels that the place gives, as the listener hears it now.
  void UpdatePlace();

 protected:
  MOAIAction* FindHomeOfEases() const override;
  float ReadVolume() const override;
  void WriteVolume(float volume) override;

 private:
  friend class tuff::PlayingSounds;

  void SetReader(std::unique_ptr<tuff::SampleReader> reader);
  void WatchForEnd();
  void SetListenerAndWatch(uint32_t eventId, USLuaFunction listener);

  std::unique_ptr<tuff::Voice> mVoice;
  std::string mPath;  // Absolute, or empty if the sound is not from a file.
  USLuaMember<MOAITransformBase> mAnchor;
  tuff::Vec2 mPoint{0};
  float mRange = 0;  // 0 if it has no place.
  USWeak<MOAIAction> mEndWatcher;
  bool mHasBeenWatched = false;
  bool mIsListedAsPlaced = false;
  bool mPrefersMemory = true;
  bool mIsKeptAlive = false;
  bool mIsCopy = false;
  std::vector<USWeak<MOAIUntzSound>> mCopies;  // Oldest first.
};

namespace tuff {

// Lets go of the sounds that playing has kept alive. Call it once a frame.
void ReleaseEndedVoices();

}  // namespace tuff
