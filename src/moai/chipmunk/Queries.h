#pragma once

#include <vector>

#include "moai/chipmunk/Library.h"

namespace tuff::chipmunk {

template <class Visit, class... Items>
auto ToCallback(void (Visit::* /*call*/)(Items...) const) {
  return +[](Items... items, void* visit) { (*static_cast<Visit*>(visit))(items...); };
}

// Runs one of the library's searches of a space, with a lambda for its callback and data. They find
// sensors too, in no fixed order.
template <class Visit, class Query, class... Args>
void Search(Visit visit, Query query, cpSpace& space, Args... args) {
  query(&space, args..., ToCallback(&Visit::operator()), &visit);
}

// Returns a copy of the space's list, so the caller may wake or remove the bodies.
inline std::vector<cpBody*> ListBodies(cpSpace& space) {
  std::vector<cpBody*> bodies;
  Search([&](cpBody* body) { bodies.push_back(body); }, cpSpaceEachBody, space);
  return bodies;
}

// Calls `visit(T*)` for each shape, constraint or arbiter of a body; `each` is cpBodyEachShape or
// the like.
template <class T, class Visit>
void ForEach(void (*each)(cpBody*, void (*)(cpBody*, T*, void*), void*), cpBody* body,
             Visit visit) {
  const auto call = [](cpBody* /*body*/, T* item, void* data) {
    (*static_cast<Visit*>(data))(item);
  };
  each(body, call, &visit);
}

}  // namespace tuff::chipmunk
