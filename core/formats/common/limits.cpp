#include "core/formats/common/limits.h"

namespace pith::inline core {

LimitError::LimitError(Location location, const std::string& message)
    : InputError(std::move(location), message) {
  hint_ = "PyTorch writes nothing like this; docs/formats.md lists the limits";
}

LayoutError::LayoutError(Location location, const std::string& message)
    : LimitError(std::move(location), message) {
  hint_ = "correct its sizes, strides, offset or storage; docs/formats.md lists the limits";
}

}  // namespace pith::inline core
