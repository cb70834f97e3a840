#pragma once

#include "minifier/judge/request.h"

namespace pith::minifier {

struct Checked {
  Case subject;
  Verdict verdict;
  int64_t run = 0;  // In the store.
};

// Tests the graph that was asked for. If none was, the file passes only if all its graphs do.
Checked check(const CaseRequest& subject, const TestRequest& test, const std::string& database,
              const Notes& note);

}  // namespace pith::minifier
