#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "core/formats/read.h"
#include "minifier/oracle/oracle.h"

namespace pith {

// The flags that choose a case from a file and add to it.
struct CaseOptions {
  std::string file;
  ReadOptions reading;
  std::optional<int64_t> graph;
  std::optional<int64_t> seed;
  std::string backend;
  std::string device;
  std::string fault;
  bool sanitizes = false;
  std::vector<std::string> settings;
  std::vector<std::string> unsettings;
  std::vector<std::string> variables;
  bool json = false;

  void declareReading(Arguments& arguments);
  void declareFile(Arguments& arguments);
  void declareContext(Arguments& arguments);
  void declare(Arguments& arguments);
  Context withFlags(Context context) const;
  // Reads the file and prints its notes. The case names the back end to use. With `mustRun`, a
  // graph that lacks parts throws Unsupported.
  Case load(bool mustRun = true) const;
  // The same, with what else the reader found out.
  FoundGraph loadGraph(bool mustRun) const;
};

// The flags that say how a case is run and judged.
struct TestOptions {
  std::string python;
  std::vector<std::string> imports;
  std::optional<double> timeout;
  int64_t memory = 0;
  std::string against;
  std::string rule = "strict";
  std::optional<double> rtol;
  std::optional<double> atol;
  bool skipsAccuracy = false;
  std::string failsOn;
  std::optional<double> slowerThan;

  // With `pythons`, --python may be repeated, and goes there.
  void declareRunning(Arguments& arguments, std::vector<std::string>* pythons = nullptr);
  void declareJudging(Arguments& arguments, std::vector<std::string>* pythons = nullptr);

  OracleOptions forOracle(const CaseOptions& subject) const;
};

struct DatabaseOption {
  std::string path;

  void declare(Arguments& arguments);
  std::string chosen() const;
};

}  // namespace pith
