#pragma once

#include <cstddef>
#include <vector>

class b2Contact;
class b2ContactManager;
class b2World;

namespace tuff::box2d {

// Takes the place of b2World::Step for one world. The outcome is the library's own, but a large
// world reaches it much sooner. It has no sub-stepping, and picks the contacts that can have an
// impact once in a step.
class Stepper {
 public:
  void Step(b2World& world, float seconds, int velocityIterations, int positionIterations);

  // Call it before fixtures leave the world. For each piece of each, the library searches all that
  // were made or moved since the last step, so if those are many this pairs them up early.
  static void PrepareRemoval(b2World& world);

 private:
  void UpdateContacts(b2ContactManager& manager);
  void CopyNewContacts(const b2ContactManager& manager);
  void SelectForImpacts();

  // A copy of the world's list. Between steps it may go stale, and only guides the prefetching.
  std::vector<b2Contact*> mContacts;
  std::vector<b2Contact*> mFormerContacts;
  std::vector<size_t> mSelected;  // Places in mContacts.
};

}  // namespace tuff::box2d
