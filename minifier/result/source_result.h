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

  // What the script needs beyond PyTorch, and why.
  std::vector<std::string> needs() const;
};

nlohmann::ordered_json resultJson(const SourceResult& result);
// standalone.py, report.md and result.json.
void writeResult(const SourceResult& result);

}  // namespace pith::minifier
