#include "core/compare/traceback.h"

#include <algorithm>
#include <array>

#include "core/support/text.h"

namespace pith {
namespace {

constexpr std::array<std::string_view, 4> kWrappers = {
    "BackendCompilerFailed", "InductorError", "LoweringException", "InternalTorchDynamoError"};

// Where a frame's path holds `mark`, the failure is in `phase`. Later rows are further in.
struct PhaseMark {
  std::string_view mark;
  std::string_view phase;
};
constexpr PhaseMark kPhaseMarks[] = {
    {"torch/fx/experimental/proxy_tensor.py", "trace"},
    {"torch/_dynamo/convert_frame.py", "trace"},
    {"torch/_inductor/compile_fx.py", "lower"},
    {"torch/_inductor/scheduler.py", "schedule"},
};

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
  if (text.substr(end).starts_with("\n") || text.substr(end).starts_with(": \n")) message.clear();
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

std::string phaseOf(const PythonError& error) {
  const auto passes = [&](std::string_view path, std::string_view function = {}) {
    return std::ranges::any_of(error.frames, [&](const PythonFrame& frame) {
      return contains(frame.path, path) && (function.empty() || frame.function == function);
    });
  };
  if (error.type == "CppCompileError") return "build";
  if (passes("torch/_inductor/scheduler.py", "codegen")) return "codegen";
  std::string_view phase = "run";
  for (const PhaseMark& row : kPhaseMarks)
    if (passes(row.mark)) phase = row.phase;
  return std::string(phase);
}

std::string innermostFrame(const PythonError& error) {
  for (const std::string_view package :
       {"/torch/_inductor/", "/torch/_functorch/", "/torch/_dynamo/", "/torch/"}) {
    for (auto frame = error.frames.rbegin(); frame != error.frames.rend(); ++frame) {
      const size_t at = frame->path.rfind(package);
      if (at != std::string::npos) return frame->path.substr(at + 7) + ":" + frame->function;
    }
  }
  return "";
}

// A C++ compiler's output says what went wrong only some way down.
std::string_view essenceOf(const PythonError& error) {
  const size_t at = error.message.find(" error: ");
  if (error.type != "CppCompileError" || at == std::string::npos) return error.message;
  return std::string_view(error.message).substr(at + 8);
}

}  // namespace

std::string PythonError::headline() const {
  const std::string_view essence = essenceOf(*this);
  return essence.empty() ? type : type + ": " + std::string(essence.substr(0, essence.find('\n')));
}

std::optional<PythonError> parseTraceback(std::string_view text) {
  constexpr std::string_view kStart = "Traceback (most recent call last):";
  const size_t start = text.rfind(kStart);
  if (start == std::string_view::npos) return std::nullopt;
  text.remove_prefix(start + kStart.size());

  PythonError error;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (const std::optional<PythonFrame> frame = parseFrame(line)) {
      error.frames.push_back(*frame);
    } else if (!line.empty() && line[0] != ' ' && takeHeadline(text, error)) {
      unwrap(error);
      return error;
    }
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return std::nullopt;
}

Signature signatureOf(const PythonError& error) {
  const std::string phase = phaseOf(error);
  // Generated code is called through other frames from each entry point, and those are no cause.
  return {FailureKind::Exception, phase, error.type, phase == "run" ? "" : innermostFrame(error),
          maskMessage(essenceOf(error))};
}

}  // namespace pith
