#pragma once

#include <nlohmann/json_fwd.hpp>

#include "minifier/source/script.h"

namespace pith::minifier {

// All that a shrink of a program's source found.
struct SourceResult {
  struct Step {
    std::string pass;
    double seconds;
    int64_t lines;
  };

  Verdict failure;  // As the program had it.
  std::string stage;
  std::string place;
  std::string versions;
  std::string programFolder;
  std::string preloaded;  // The program's LD_PRELOAD.
  ReducedSource reduced;
  Script script;
  std::vector<Step> steps;
  double seconds = 0;
  std::string folder;
  bool isBesideAGraph = false;  // Only the script takes the place of that result's.

  // What the script needs beyond PyTorch, and why.
  std::vector<std::string> needs() const;
};

nlohmann::ordered_json resultJson(const SourceResult& result);
// standalone.py, report.md and result.json.
void writeResult(const SourceResult& result);
// In the result of a graph, whose other files stay.
void replaceScript(const SourceResult& result);

}  // namespace pith::minifier
