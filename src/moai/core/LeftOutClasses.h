#pragma once

namespace tuff {

// A class of Moai's that Tuff leaves out stays nil, because games test for it. This adds the reason
// to the report of the error that comes of using one.
void ExplainLeftOutClasses();

}  // namespace tuff
