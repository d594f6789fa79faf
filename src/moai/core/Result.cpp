#include "moai/core/Result.h"

#include <system_error>

namespace tuff {

Failure Failure::FromCode(int code) {
  if (code == 0) code = EIO;
  return {code, std::generic_category().message(code)};
}

}  // namespace tuff
