// Box2D keeps its contacts in a linked list. It walks that three times in a step, waiting for
// memory at each link, and once more after each impact. So each phase is shown only the part that
// it needs. The list and the phases are private, and this file alone is compiled without access
// control.
#include "moai/box2d/Stepper.h"

#include <box2d/b2_contact.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <span>
#include <utility>

#include "uslua/USPrefetch.h"

namespace tuff::box2d {
namespace {

constexpr size_t kContactsPerSlice = 16;
constexpr size_t kContactsAhead = 32;

bool StopsFastBodies(const b2Body& body) {
  return body.GetType() != b2_dynamicBody || body.IsBullet();
}

bool CanHaveImpact(const b2Contact& contact) {
  return (StopsFastBodies(*contact.m_nodeA.other) || StopsFastBodies(*contact.m_nodeB.other)) &&
         !contact.GetFixtureA()->IsSensor() && !contact.GetFixtureB()->IsSensor();
}

// Follows a walk of the list in the last step's copy of it, and asks the cache for what lies ahead.
class Scout {
 public:
  explicit Scout(std::span<b2Contact* const> former) : mLeft(former) {}

  void Pass(const b2Contact* contact) {
    const auto near = mLeft.first(std::min(mLeft.size(), kContactsAhead));
    const auto found = std::find(near.begin(), near.end(), contact);
    if (found == near.end()) return;
    mLeft = mLeft.subspan(static_cast<size_t>(found - near.begin()) + 1);
    if (mLeft.size() > kContactsAhead)
      USPrefetch(reinterpret_cast<uintptr_t>(mLeft[kContactsAhead]), sizeof(b2Contact));
  }

 private:
  std::span<b2Contact* const> mLeft;
};

// While this lives, the list goes from `first` to `last`. The library may destroy any of those.
class Slice {
 public:
  Slice(b2Contact*& head, b2Contact& first, b2Contact& last)
      : mHead(head),
        mFormerHead(std::exchange(head, &first)),
        mBefore(first.m_prev),
        mAfter(std::exchange(last.m_next, nullptr)) {}
  Slice(const Slice&) = delete;
  Slice& operator=(const Slice&) = delete;

  ~Slice() {
    b2Contact* last = mBefore;
    for (b2Contact* contact = mHead; contact; contact = contact->m_next) last = contact;
    if (mBefore) mHead = mFormerHead;
    (last ? last->m_next : mHead) = mAfter;
    if (mAfter) mAfter->m_prev = last;
  }

 private:
  b2Contact*& mHead;
  b2Contact* mFormerHead;
  b2Contact* mBefore;
  b2Contact* mAfter;
};

// While this lives, the list has only some of its contacts. The library may put new ones in front,
// but must destroy none.
class Selection {
 public:
  // `places` rise, and are in `all`, which is the whole list.
  Selection(b2Contact*& head, std::span<b2Contact* const> all, std::span<const size_t> places)
      : mHead(head), mAll(all), mPlaces(places) {
    b2Contact** link = &head;
    for (const size_t place : places) {
      *link = all[place];
      link = &all[place]->m_next;
    }
    *link = nullptr;
  }
  Selection(const Selection&) = delete;
  Selection& operator=(const Selection&) = delete;

  ~Selection() {
    const b2Contact* firstSelected = mPlaces.empty() ? nullptr : mAll[mPlaces.front()];
    b2Contact* lastNew = nullptr;
    for (b2Contact* contact = mHead; contact != firstSelected; contact = contact->m_next) {
      lastNew = contact;
    }
    for (const size_t place : mPlaces) {
      mAll[place]->m_prev = place > 0 ? mAll[place - 1] : nullptr;
      mAll[place]->m_next = place + 1 < mAll.size() ? mAll[place + 1] : nullptr;
    }
    (lastNew ? lastNew->m_next : mHead) = mAll.empty() ? nullptr : mAll.front();
    if (!mAll.empty()) mAll.front()->m_prev = lastNew;
  }

 private:
  b2Contact*& mHead;
  std::span<b2Contact* const> mAll;
  std::span<const size_t> mPlaces;
};

}  // namespace

void Stepper::Step(b2World& world, float seconds, int velocityIterations, int positionIterations) {
  b2ContactManager& manager = world.m_contactManager;
  if (std::exchange(world.m_newContacts, false)) manager.FindNewContacts();
  world.m_locked = true;
  UpdateContacts(manager);
  if (seconds > 0) {
    const b2TimeStep step{.dt = seconds,
                          .inv_dt = 1 / seconds,
                          .dtRatio = world.m_inv_dt0 * seconds,
                          .velocityIterations = velocityIterations,
                          .positionIterations = positionIterations,
                          .warmStarting = world.m_warmStarting};
    {
      // It walks the list only to clear the flags that UpdateContacts has cleared.
      const Selection none(manager.m_contactList, mContacts, {});
      world.Solve(step);
    }
    CopyNewContacts(manager);
    if (world.m_continuousPhysics) {
      SelectForImpacts();
      {
        const Selection some(manager.m_contactList, mContacts, mSelected);
        world.SolveTOI(step);
      }
      CopyNewContacts(manager);
    }
    world.m_inv_dt0 = step.inv_dt;
  }
  if (world.m_clearForces) world.ClearForces();
  world.m_locked = false;
}

void Stepper::PrepareRemoval(b2World& world) {
  constexpr int kMostSearched = 4096;
  b2ContactManager& manager = world.m_contactManager;
  if (manager.m_broadPhase.m_moveCount > kMostSearched) manager.FindNewContacts();
}

// A slice at a time, so that the library finds each in the cache.
void Stepper::UpdateContacts(b2ContactManager& manager) {
  mContacts.swap(mFormerContacts);
  mContacts.clear();
  Scout scout(mFormerContacts);
  for (b2Contact* after = manager.m_contactList; after;) {
    b2Contact* const first = after;
    b2Contact* last = nullptr;
    for (size_t count = 0; count < kContactsPerSlice && after; ++count) {
      scout.Pass(after);
      last = std::exchange(after, after->m_next);
    }
    const Slice slice(manager.m_contactList, *first, *last);
    manager.Collide();
    for (b2Contact* contact = manager.m_contactList; contact; contact = contact->m_next) {
      contact->m_flags &= ~b2Contact::e_islandFlag;
      mContacts.push_back(contact);
    }
  }
}

void Stepper::CopyNewContacts(const b2ContactManager& manager) {
  const size_t count = static_cast<size_t>(manager.m_contactCount) - mContacts.size();
  mContacts.insert(mContacts.begin(), count, nullptr);
  b2Contact* contact = manager.m_contactList;
  for (size_t place = 0; place < count; ++place)
    mContacts[place] = std::exchange(contact, contact->m_next);
}

void Stepper::SelectForImpacts() {
  mSelected.clear();
  for (size_t place = 0; place < mContacts.size(); ++place) {
    const b2Contact* later = mContacts[std::min(place + kContactsAhead, mContacts.size() - 1)];
    USPrefetch(reinterpret_cast<uintptr_t>(&later->m_nodeA.other), 1);
    USPrefetch(reinterpret_cast<uintptr_t>(&later->m_nodeB.other), 1);
    if (CanHaveImpact(*mContacts[place])) mSelected.push_back(place);
  }
}

}  // namespace tuff::box2d
