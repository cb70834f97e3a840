#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pith::inline core {

struct PythonFrame {
  std::string path;
  std::string function;
  std::string code;  // The first line of it, if the traceback shows it.
};

struct PythonError {
  std::string type;  // Without its module.
  std::string message;
  std::vector<PythonFrame> frames;  // Outermost first.

  // The message from where it says what went wrong.
  std::string_view essence() const;
  // "Type: first line"
  std::string headline() const;
};

// The last traceback in a process's output. PyTorch's wrappers, such as BackendCompilerFailed, are
// taken off, so that one bug looks the same however the compiler was entered.
std::optional<PythonError> parseTraceback(std::string_view text);

// The exception with which the last chain of them began. The text may have lost its indentation.
std::optional<PythonError> parseRootCause(std::string_view text);

}  // namespace pith::inline core
