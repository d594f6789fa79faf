// Box2D searches its whole list of contacts again after each impact, which makes a step quadratic.
// Few contacts can have an impact, so it is shown only those. The list and the search are private,
// and this file alone is compiled without access control.
#include "moai/box2d/Impacts.h"

#include <box2d/b2_contact.h>
#include <box2d/b2_world.h>

#include <vector>

namespace tuff::box2d {
namespace {

bool StopsFastBodies(const b2Body& body) {
  return body.GetType() != b2_dynamicBody || body.IsBullet();
}

bool CanHaveImpact(const b2Contact& contact) {
  const b2Fixture& a = *contact.GetFixtureA();
  const b2Fixture& b = *contact.GetFixtureB();
  return !a.IsSensor() && !b.IsSensor() &&
         (StopsFastBodies(*a.GetBody()) || StopsFastBodies(*b.GetBody()));
}

// While this lives, the list has only the contacts that can have an impact. The library may put new
// ones in front, but a locked world destroys none.
class ShortenedList {
 public:
  explicit ShortenedList(b2Contact*& head) : mHead(head), mFormerHead(head) {
    for (b2Contact* contact = head; contact; contact = contact->m_next) {
      if (CanHaveImpact(*contact)) mKept.push_back({contact, contact->m_prev, contact->m_next});
    }
    b2Contact** link = &head;
    for (const Links& kept : mKept) {
      *link = kept.contact;
      link = &kept.contact->m_next;
    }
    *link = nullptr;
  }
  ShortenedList(const ShortenedList&) = delete;
  ShortenedList& operator=(const ShortenedList&) = delete;

  ~ShortenedList() {
    const b2Contact* firstKept = mKept.empty() ? nullptr : mKept.front().contact;
    b2Contact* lastNew = nullptr;
    for (b2Contact* contact = mHead; contact != firstKept; contact = contact->m_next) {
      lastNew = contact;
    }
    for (const Links& kept : mKept) {
      kept.contact->m_prev = kept.previous;
      kept.contact->m_next = kept.next;
    }
    (lastNew ? lastNew->m_next : mHead) = mFormerHead;
    if (mFormerHead) mFormerHead->m_prev = lastNew;
  }

 private:
  struct Links {
    b2Contact* contact;
    b2Contact* previous;
    b2Contact* next;
  };

  b2Contact*& mHead;
  b2Contact* mFormerHead;
  std::vector<Links> mKept;
};

}  // namespace

void SolveImpacts(b2World& world, float step, int velocityIterations) {
  const ShortenedList contacts(world.m_contactManager.m_contactList);
  b2TimeStep timeStep{};  // The library reads only these two.
  timeStep.dt = step;
  timeStep.velocityIterations = velocityIterations;
  world.m_locked = true;
  world.SolveTOI(timeStep);
  world.m_locked = false;
}

}  // namespace tuff::box2d
