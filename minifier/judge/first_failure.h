#pragma once

#include "minifier/judge/failure_filter.h"
#include "minifier/judge/test_pool.h"

namespace pith::minifier {

struct FirstFailure {
  Case content;     // Perhaps with other stand-in data than it was given.
  Verdict verdict;  // Of the first test, if no failure was found.
  Shortcuts shortcuts;
  bool mayBeFlaky = false;
  int64_t tests = 0;
  bool isFound = false;
};

struct HuntOptions {
  uint64_t seed = 0;
  int64_t runs = 1;  // Of the case as it is.
  FailureFilter filter;
};

FirstFailure testFirst(const Case& subject, TestPool& pool, const FailureFilter& filter = {});

// Tests a case. Before it is said to pass, it gets its further runs, and then the data that PyTorch
// would make up and that of other seeds in the place of its stand-ins.
FirstFailure findFailure(const Case& subject, TestPool& pool, const HuntOptions& options = {});

}  // namespace pith::minifier
