#include "core/compare/traceback.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "core/support/text.h"

namespace pith::inline core {
namespace {

constexpr std::string_view kStart = "Traceback (most recent call last):";
constexpr std::array<std::string_view, 4> kWrappers = {
    "BackendCompilerFailed", "InductorError", "LoweringException", "InternalTorchDynamoError"};

std::optional<PythonFrame> parseFrame(std::string_view line) {
  line = trim(line);
  const size_t pathEnd = line.find("\", line ");
  if (!line.starts_with("File \"") || pathEnd == std::string_view::npos) return std::nullopt;
  const size_t in = line.find(", in ", pathEnd);
  return PythonFrame{std::string(line.substr(6, pathEnd - 6)),
                     std::string(in == std::string_view::npos ? "" : line.substr(in + 5))};
}

// Splits "module.Type: message" if the text starts that way.
bool takeHeadline(std::string_view text, PythonError& error) {
  const size_t end = std::min(text.find_first_of(":\n"), text.size());
  const std::string_view dotted = text.substr(0, end);
  const std::string_view type = dotted.substr(dotted.rfind('.') + 1);
  if (!isIdentifier(type) || contains(dotted, " ")) return false;
  std::string message(trim(text.substr(std::min(end + 1, text.size()))));
  // A message starts on the type's own line; what follows a bare type is other output.
  const size_t next = text.find_first_not_of(": ", end);
  if (next != std::string_view::npos && text[next] == '\n') message.clear();
  error.type = type;
  error.message = std::move(message);
  return true;
}

void unwrap(PythonError& error) {
  while (std::ranges::count(kWrappers, error.type) != 0) {
    std::string inner = error.message;
    if (const size_t raised = inner.find(" raised:\n");
        inner.starts_with("backend=") && raised != std::string::npos)
      inner.erase(0, raised + 9);
    if (!takeHeadline(inner, error)) return;
  }
}

// Without indentation, only its form tells an exception's line from a line of code.
bool looksLikeHeadline(std::string_view line, bool mayBeCode) {
  const std::string_view dotted = line.substr(0, line.find(':'));
  const std::string_view type = dotted.substr(dotted.rfind('.') + 1);
  if (mayBeCode) return type.ends_with("Error") || type.ends_with("Exception");
  return type.size() > 1 && std::isupper(static_cast<unsigned char>(type[0])) != 0;
}

// `text` starts with the traceback's first line.
std::optional<PythonError> parseFrom(std::string_view text) {
  text.remove_prefix(kStart.size());
  PythonError error;
  bool isIndented = true;
  bool mayBeCode = false;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (const std::optional<PythonFrame> frame = parseFrame(line)) {
      error.frames.push_back(*frame);
      isIndented = line[0] == ' ';
      mayBeCode = true;
    } else if (!line.empty() && line[0] != ' ' &&
               (isIndented || looksLikeHeadline(line, mayBeCode)) && takeHeadline(text, error)) {
      unwrap(error);
      return error;
    } else if (!trim(line).empty() && std::exchange(mayBeCode, false)) {
      error.frames.back().code = trim(line);
    }
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return std::nullopt;
}

// A cache that is asked first fails so, and the real work is then done in the handler.
bool isLookUpMiss(const std::optional<PythonError>& error) {
  return error && error->frames.size() <= 2 &&
         (error->type == "KeyError" || error->type == "AttributeError" ||
          error->type == "StopIteration");
}

// Triton quotes the kernel down to a caret. The reason follows, unless it was raised before.
std::string_view belowCaret(std::string_view message) {
  const std::vector<std::string_view> lines = split(message, '\n');
  const auto caret = std::ranges::find(lines, "^", trim);
  if (caret == lines.end() || caret == lines.begin()) return message;
  return trim(caret + 1 == lines.end() || trim(caret[1]).empty() ? caret[-1] : caret[1]);
}

// A compiler's output says what went wrong only some way down, and Dynamo only after the arguments
// of the call.
std::string_view essenceOf(const PythonError& error) {
  const std::string_view message = error.message;
  const auto after = [&](std::string_view mark) {
    const size_t at = message.find(mark);
    return at == std::string_view::npos ? message : message.substr(at + mark.size());
  };
  if (message.starts_with("Failed running call_")) return after("):\n");
  if (error.type == "TorchRuntimeError") return after("): got ");
  if (error.type == "CppCompileError") return after(" error: ");
  return error.type == "CompilationError" ? belowCaret(message) : message;
}

// Python prints these on its way out, and they end nothing.
bool announcesIgnoredError(std::string_view before) {
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return contains(line, "Exception ignored ") || contains(line, "Error in atexit.");
}

}  // namespace

std::string_view PythonError::essence() const { return essenceOf(*this); }

std::string PythonError::headline() const {
  const std::string_view text = essence();
  return text.empty() ? type : type + ": " + std::string(text.substr(0, text.find('\n')));
}

std::optional<PythonError> parseTraceback(std::string_view text) {
  const size_t start = text.rfind(kStart);
  return start == std::string_view::npos ? std::nullopt : parseFrom(text.substr(start));
}

std::optional<PythonError> parseRootCause(std::string_view text) {
  std::optional<PythonError> root;
  for (size_t start = text.rfind(kStart); start != std::string_view::npos;
       start = text.rfind(kStart)) {
    std::optional<PythonError> error = parseFrom(text.substr(start));
    const std::string_view before = trim(text.substr(0, start));
    text = text.substr(0, start);
    // A runner's report that its worker died.
    if (!root && error && error->type == "CalledProcessError" && contains(text, kStart)) continue;
    if (!error) break;
    if (announcesIgnoredError(before)) {
      root.reset();
      continue;
    }
    root = std::move(error);
    if (before.ends_with("direct cause of the following exception:")) continue;
    if (!before.ends_with("another exception occurred:") || isLookUpMiss(parseTraceback(text)))
      break;
  }
  return root;
}

}  // namespace pith::inline core
