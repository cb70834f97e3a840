#pragma once

#include "minifier/judge/test_pool.h"

namespace pith::minifier {

struct FuzzOptions {
  Context context;  // Of every case.
  uint64_t seed = 0;
  int64_t count = 0;   // 0 for no limit.
  double seconds = 0;  // 0 for no limit.
  int64_t mostCalls = 12;
};

struct FuzzFailure {
  int64_t number;  // Of the graph, from 0.
  Case content;
  Verdict verdict;
};

// The failures of one signature.
struct FuzzBucket {
  int64_t count = 0;
  // The first. All wrong results have one signature, so of those there is one for each op that is
  // the first to be wrong, up to a limit.
  std::vector<FuzzFailure> examples;
};

struct FuzzTally {
  int64_t graphs = 0;
  int64_t passed = 0;
  int64_t failed = 0;
  int64_t invalid = 0;
  int64_t unsupported = 0;
  std::map<std::string, int64_t> untested;  // By the reason, with its numbers and names masked.
  std::vector<FuzzBucket> buckets;
  bool wasInterrupted = false;  // Rather than ended by a limit.
};

Case fuzzCase(const FuzzOptions& options, int64_t number);

// Tests one graph after another until a limit or Ctrl-C. Verdicts are taken in order, so the
// workers never change what a count of graphs gives.
FuzzTally fuzz(const FuzzOptions& options, TestPool& pool,
               const std::function<void(const FuzzTally&)>& afterTest = {});

}  // namespace pith::minifier
