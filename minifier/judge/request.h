#pragma once

// A test as a user asks for it, by flags or in a suite.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/read.h"
#include "minifier/judge/judge.h"

namespace pith::minifier {

constexpr double kDefaultTimeout = 900;

// Takes a remark for the user.
using Notes = std::function<void(std::string_view)>;

// Chooses a case from a file, and adds to it.
struct CaseRequest {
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
  std::string dtype;
  std::string shapes;  // "static", "dynamic", or empty for the file's own.

  Context withFlags(Context context) const;
  // The case names the back end to use. With `mustRun`, a graph that lacks parts throws
  // Unsupported.
  FoundGraph read(bool mustRun, const Notes& note) const;
  // The same, from the file as it has been read.
  FoundGraph take(const Document& document, bool mustRun, const Notes& note) const;
};

// The number of the graph that is taken unless the user chooses: the last complete one.
int64_t usualGraphOf(const Document& document);

// Says how a case is run and judged.
struct TestRequest {
  std::string python;
  std::vector<std::string> imports;
  std::optional<double> timeout;
  int64_t memory = 0;
  std::string gpus;  // How many, or which.
  std::string against;
  std::string rule = "strict";
  std::optional<double> rtol;
  std::optional<double> atol;
  bool skipsAccuracy = false;
  std::string failsOn;
  std::optional<double> slowerThan;

  JudgeOptions forJudge(const CaseRequest& subject) const;
};

// As many as -j asks for, or else one for each GPU, or else one for each core.
int workerCount(std::optional<int64_t> jobs, const std::vector<std::string>& gpus);

// Throws InputError.
DType floatDtypeNamed(const std::string& name);

}  // namespace pith::minifier
