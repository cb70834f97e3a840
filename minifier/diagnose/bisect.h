#pragma once

#include "minifier/diagnose/experiments.h"

namespace pith::minifier {

struct Cause {
  std::string text;   // One sentence.
  std::string stage;  // Of our compiler, or the layer of PyTorch's.
  Names rewrites;     // The fewest with which it fails.
  Names workarounds;  // Settings, as Python statements, under each of which it passes.
  Names findings;     // What else was learnt, in sentences.
  Context good;       // The nearest in which the case was seen to pass.
};

Cause bisectOurCompiler(Experiments& experiments);
Cause bisectPyTorch(Experiments& experiments);

// The lines of our compiler's IR that the last of the rewrites changes, at the first stage that it
// changes any, marked with - and +. If a side does not compile, the other is shown whole.
std::string changeOfIr(const Experiments& experiments, const Names& rewrites,
                       const BackendOptions& options);

}  // namespace pith::minifier
