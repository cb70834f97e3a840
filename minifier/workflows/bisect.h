#pragma once

#include "minifier/judge/request.h"

namespace pith::minifier {

struct BisectRequest {
  CaseRequest subject;
  TestRequest test;
  std::string database;
  std::vector<std::string> pythons;  // With several, the version may be the cause.
};

// One interpreter, and what it made of the case.
struct Install {
  std::string python;
  std::string versions;
  Verdict verdict;
};

struct Bisection {
  Context context;  // Of the case.
  std::vector<Install> installs;
  Verdict verdict;             // Of the case as it is.
  std::optional<Cause> cause;  // Nothing unless it fails, and the cause was confirmed.
  std::string headline;
  std::string passingLine;  // These two are commands.
  std::string failingLine;
  std::string text;  // All of it, for a reader.
};

Bisection bisect(const BisectRequest& request, const Notes& note);

}  // namespace pith::minifier
