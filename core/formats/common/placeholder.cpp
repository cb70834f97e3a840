#include "core/formats/common/placeholder.h"

#include "core/ir/verifier.h"
#include "core/support/hash.h"

namespace pith::inline core {

Input placeholderInput(const TensorType& type, std::string_view name, std::string device) {
  verifyLayout(type, name);
  return Input::standIn(type, plainRecipe(type.dtype, stableHash(name)), std::move(device));
}

}  // namespace pith::inline core
