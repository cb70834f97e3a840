#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "minifier/judge/request.h"

namespace pith::cli {

// The flags that choose a case from a file and add to it.
struct CaseOptions : minifier::CaseRequest {
  bool json = false;

  void declareReading(Arguments& arguments);
  void declareFile(Arguments& arguments);
  void declareDevice(Arguments& arguments);
  // With `backends`, --backend may be repeated, and goes there.
  void declareContext(Arguments& arguments, std::vector<std::string>* backends = nullptr);
  void declare(Arguments& arguments);
  // Reads the file and prints its notes.
  Case load() const;
  // The same, with what else the reader found out.
  FoundGraph loadGraph(bool mustRun) const;
};

// The flags that say how a case is run and judged.
struct TestOptions : minifier::TestRequest {
  // With `pythons`, --python may be repeated, and goes there.
  void declareRunning(Arguments& arguments, std::vector<std::string>* pythons = nullptr);
  void declareGpus(Arguments& arguments);
  void declareJudging(Arguments& arguments, std::vector<std::string>* pythons = nullptr);
};

struct DatabaseOption {
  std::string path;

  void declare(Arguments& arguments);
  std::string chosen() const;
};

}  // namespace pith::cli
