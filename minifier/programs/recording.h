#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/compare/verdict.h"
#include "core/process/child.h"

namespace pith::minifier {

struct CapturedGraph {
  std::string name;    // "1-dynamo", "2-forward", "3-backward", "4-exported"
  std::string file;    // Empty if it could not be saved.
  std::string parent;  // The Dynamo graph that AOTAutograd made it from.
  std::string source;  // "forward at train.py:12"
  // Of the process that compiled it.
  std::string python;
  std::map<std::string, std::string> environment;  // Its LD_PRELOAD, unless that is ours too.

  bool isDynamos() const { return name.ends_with("-dynamo"); }
  bool isExported() const { return name.ends_with("-exported"); }
};

// Something that went wrong inside PyTorch's compiler, or inside its code.
struct Incident {
  std::string stage;  // "dynamo", "aotautograd", "inductor", "aoti", "backend" or "run".
  std::string graph;  // Empty while Dynamo traces.
  std::string source;
  Verdict raised;  // A pass where the process just ended.
};

struct Recording {
  Exit exit;
  bool sawPython = false;
  std::vector<CapturedGraph> graphs;
  std::vector<Incident> incidents;
  std::vector<std::string> notes;
  // Why the saved graphs may not be all that the program compiled, or not as it compiled them.
  std::string gap;

  // Null for the empty name.
  const CapturedGraph* graphNamed(std::string_view name) const;
  // The signal that a fault of the program's own ended it with, or 0.
  int crashSignal() const;
};

// Runs a program as it is, and has each Python in it save the graphs that it compiles in `folder`.
Recording record(const std::vector<std::string>& program, const std::string& folder, Output output);

}  // namespace pith::minifier
