#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/compare/signature.h"

namespace pith {

struct PythonFrame {
  std::string path;
  std::string function;
};

struct PythonError {
  std::string type;  // Without its module.
  std::string message;
  std::vector<PythonFrame> frames;  // Outermost first.

  // "Type: first line"
  std::string headline() const;
};

// The last traceback in a process's output. PyTorch's wrappers, such as BackendCompilerFailed, are
// taken off, so that one bug looks the same however the compiler was entered.
std::optional<PythonError> parseTraceback(std::string_view text);

Signature signatureOf(const PythonError& error);

}  // namespace pith
