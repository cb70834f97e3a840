#pragma once

#include "minifier/fuzz/campaign.h"
#include "minifier/judge/request.h"
#include "minifier/result/result.h"

namespace pith::minifier {

struct FuzzSettings {
  std::optional<int64_t> count;
  std::optional<int64_t> calls;
  std::optional<int64_t> jobs;
  std::optional<double> timeLimit;
  std::string folder;
  bool skipsShrinking = false;
};

// Of graphs, unless there is a time limit.
constexpr int64_t kDefaultFuzzCount = 1000;

struct FuzzRequest {
  CaseRequest subject;  // With no file.
  TestRequest test;
  std::string database;
  FuzzSettings settings;
};

// A failure that differs from the earlier ones in its signature or, once shrunk, in its ops.
struct FuzzFind {
  Result result;
  std::vector<std::string> ops;
  int64_t withSignature;  // How many graphs failed so.
};

struct Fuzzed {
  int64_t run = 0;
  FuzzTally tally;
  std::string tallyText;
  double seconds = 0;  // Without the shrinking.
};

Fuzzed fuzzAndShrink(const FuzzRequest& request, const Notes& note,
                     const std::function<void(const FuzzFind&)>& afterFind);

}  // namespace pith::minifier
