#include "moai/chipmunk/MOAICpArbiter.h"

MOAICpArbiter::MOAICpArbiter() { RTTI_SINGLE(USLuaObject) }

cpContactPointSet MOAICpArbiter::GetContactsWith(int index) const {
  if (index < 0 || index >= CountContacts()) {
    USRefuse<"chipmunk.contactIndex", "there is no contact {}: there are {}, numbered from 0",
             USLogId::IndexOutOfRange>(index, CountContacts());
  }
  return cpArbiterGetContactPointSet(mSubject);
}

double MOAICpArbiter::GetContactDepth(int index) const {
  return GetContactsWith(index).points[index].distance;
}

cpVect MOAICpArbiter::GetContactNormal(int index) const { return GetContactsWith(index).normal; }

cpVect MOAICpArbiter::GetContactPoint(int index) const {
  const cpContactPointSet contacts = GetContactsWith(index);
  return cpvlerp(contacts.points[index].pointA, contacts.points[index].pointB, 0.5);
}

cpVect MOAICpArbiter::GetTotalImpulse() const {
  if (!mSubject) return cpvzero;
  const cpVect normal = cpArbiterGetNormal(mSubject);
  return normal * cpvdot(GetTotalImpulseWithFriction(), normal);
}

cpVect MOAICpArbiter::GetTotalImpulseWithFriction() const {
  return mSubject ? -cpArbiterTotalImpulse(mSubject) : cpvzero;
}

void MOAICpArbiter::RegisterLuaClass(USLuaState& state) { state.RefuseNew(); }

void MOAICpArbiter::RegisterLuaFuncs(USLuaState& state) {
  using Arbiter = MOAICpArbiter;
  state.Method<&Arbiter::CountContacts>("countContacts",
                                        "Returns the number of contacts, which count from 0.");
  state.Method<&Arbiter::GetContactDepth>(
      "getContactDepth", "Returns a contact's distance, negative when overlapping.", "id");
  state.Method<&Arbiter::GetContactNormal>("getContactNormal",
                                           "Returns a contact's normal, from a to b.", "id");
  state.Method<&Arbiter::GetContactPoint>("getContactPoint", "Returns a contact's position.", "id");
  state.Method<&Arbiter::GetTotalImpulse>("getTotalImpulse",
                                          "Returns the impulse on b, without friction.");
  state.Method<&Arbiter::GetTotalImpulseWithFriction>("getTotalImpulseWithFriction",
                                                      "Returns the whole impulse on b.");
  state.Method<&Arbiter::IsFirstContact>("isFirstContact",
                                         "Returns whether the shapes met in this step.");
}
