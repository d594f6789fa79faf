#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "moai/gfx/ShaderSource.h"

namespace tuff {

// The built-in functions that an old source declares forms of. In GLSL 3.30 that would hide their
// other forms, and ES 3.00 forbids it. So the translator gives such a function another name, under
// which it also declares the built-in forms.
class GlslOverloads {
 public:
  explicit GlslOverloads(std::string_view source);

  bool Has(std::string_view name) const { return mOwnForms.contains(name); }
  // Returns one line that defines, under the names with `prefix`, the forms that the source lacks.
  std::string DefineOtherForms(std::string_view prefix, ShaderStage stage) const;

 private:
  // Each form is its parameters' types, with spaces between them.
  std::map<std::string_view, std::set<std::string>> mOwnForms;
};

}  // namespace tuff
