#include "minifier/toolchains/torch/errors.h"

#include <algorithm>

#include "core/support/text.h"

namespace pith::minifier {
namespace {

// Where a frame's path holds `mark`, the failure is in `phase`. Later rows are further in.
struct PhaseMark {
  std::string_view mark;
  std::string_view phase;
};
constexpr PhaseMark kPhaseMarks[] = {
    {"torch/fx/experimental/proxy_tensor.py", "trace"},
    {"torch/_dynamo/convert_frame.py", "trace"},
    {"torch/export/_trace.py", "trace"},
    {"torch/_export/serde/", "serialise"},
    {"torch/onnx/", "convert"},
    {"torch/_inductor/compile_fx.py", "lower"},
    {"torch/_inductor/scheduler.py", "schedule"},
};

// A file that a compiler wrote is named by a long hash, or has no path.
bool isGenerated(std::string_view path) {
  constexpr size_t kShortestHash = 32;
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return name.starts_with("<eval_with_key>") || contains(path, "/torchinductor_") ||
         (name.size() > kShortestHash && !contains(name, "_"));
}

// A dump opens brackets that its first line does not close.
std::string_view withoutDump(std::string_view message) {
  message = trim(message);
  message = message.substr(0, message.find('\n'));
  std::vector<size_t> open;
  for (size_t at = 0; at < message.size(); ++at) {
    if (contains("([{", message.substr(at, 1))) open.push_back(at);
    if (contains(")]}", message.substr(at, 1)) && !open.empty()) open.pop_back();
  }
  return open.empty() ? message : message.substr(0, message.rfind(' ', open[0]) + 1);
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

}  // namespace

Signature causeOf(const PythonError& error) {
  Signature cause{.type = error.type,
                  .frame = innermostFrame(error),
                  .message = maskMessage(withoutDump(error.essence()))};
  if (error.frames.empty()) return cause;
  const PythonFrame& last = error.frames.back();
  if (isGenerated(last.path)) {
    cause.frame = "generated code";
  } else if (cause.frame.empty() || cause.message.empty()) {
    const size_t package = last.path.rfind("/torch/");
    cause.frame =
        last.path.substr(package == std::string::npos ? last.path.rfind('/') + 1 : package + 7) +
        ":" + last.function;
  }
  // One function may hold many bare assertions.
  if (cause.message.empty()) cause.message = maskMessage(last.code);
  return cause;
}

Signature signatureOf(const PythonError& error) {
  const std::string phase = phaseOf(error);
  // Generated code is called through other frames from each entry point, and those are no cause.
  return {kExceptionKind, phase, error.type, phase == "run" ? "" : innermostFrame(error),
          maskMessage(error.essence())};
}

Verdict verdictOfTraceback(const std::string& text) {
  const std::optional<PythonError> error = parseTraceback(text);
  if (!error)
    return {.status = Status::HarnessFault,
            .summary = "Python failed with no traceback",
            .detail = text};
  Verdict verdict = Verdict::fail(signatureOf(*error), error->headline(), text);
  // The machine's faults, which every candidate would share.
  if (error->type == "MemoryError" || contains(error->message, "can't allocate memory") ||
      error->type == "InvalidCxxCompiler" || contains(error->message, "No space left on device") ||
      contains(error->message, "Python.h: No such file") ||
      contains(error->message, "Killed signal terminated program")) {
    verdict.status = Status::HarnessFault;
    verdict.hint = "this comes from the machine or a limit, and not from the graph";
  }
  return verdict;
}

}  // namespace pith::minifier
