#pragma once

// Python that stock PyTorch runs. The same case always gives the same files.

#include <optional>
#include <string>
#include <vector>

#include "core/ir/case.h"

namespace pith::inline core {

struct ScriptFile {
  std::string path;  // Relative to the script's folder.
  std::string bytes;
};

// Imports, and `class Repro`, whose `forward` takes the Input nodes in order. It constructs layers
// and subgraphs, but whoever runs it registers the tensors of the Attribute nodes, and has called
// requireSafeToRun.
std::string moduleSource(const Case& subject);

// Defines `export(mod, example)`, which gives the program that AOTInductor is to compile.
std::string exportSource(const Case& subject);

// What `torch.compile` calls the back end of a case; "inductor" for one of ours.
std::string compileBackendOf(const Context& context);

struct ReproOptions {
  bool accuracy = false;  // Whether the script compares results unless told otherwise.
  std::vector<std::string> headerComments;
  // If false, stand-in data is not written, and PyTorch makes up its own.
  bool exactStandIns = true;
  bool trust = false;  // Skips requireSafeToRun.
};

// `repro.py`, of the kind that the case's level names, and then its data files.
std::vector<ScriptFile> writeRepro(const Case& subject, const ReproOptions& options = {});

constexpr std::string_view kSlownessMessage = "the compiled function takes";

struct StandaloneOptions {
  // With OneCall, Dynamo does not look inside the function. With Breaks, it may break the graph.
  enum class Entry { TorchCompile, OneCall, Breaks, Inductor };
  // What is compared. Bias and Scatter are shares of the result's size, and may be up to `rtol`.
  enum class Check { Elements, Bias, Scatter, Finite, Shapes, Aliasing };
  struct Result {
    size_t position;    // Among the flattened outputs.
    std::string input;  // Or the name of an input that is written to.
  };

  Entry entry = Entry::TorchCompile;
  // For TorchCompile. "aoti" and "nnc" go through AOTInductor and TorchScript instead.
  std::string backend = "inductor";
  bool exactData = true;  // If false, large tensors are seeded noise, and there are no data files.
  bool compareResults = false;
  Check check = Check::Elements;
  std::optional<Result> onlyResult;
  std::string sharedDraws;  // Python that defines `share_draws`, if both runs are to draw alike.
  // "isnan" or "isinf": raises FloatingPointError if that holds anywhere in a result.
  std::string forbids;
  // For floats. If both are 0, those of torch.testing.assert_close apply.
  double rtol = 0;
  double atol = 0;
  bool hasOneTolerance = false;  // Integers get it too, which makes for a shorter script.
  double slowerThan = 0;         // If not 0, it asserts that compiled code is no slower than this.
  std::vector<std::string> headerComments;
  bool trust = false;  // Skips requireSafeToRun.
};

// `standalone.py`, and then its data files, which are among those of writeRepro.
std::vector<ScriptFile> writeStandalone(const Case& subject, const StandaloneOptions& options = {});

}  // namespace pith::inline core
