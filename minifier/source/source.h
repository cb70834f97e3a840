#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/compare/verdict.h"
#include "minifier/search/failure_rate.h"

namespace pith::minifier {

// A whole program, as one module of Python.
struct Source {
  enum class Cost : uint8_t { OnlyTraces, MakesGraphs, BuildsKernels, BuildsPackages };

  std::string text;
  // Libraries and files that it needs, the rank of its back end, lines, nodes and numbers.
  // graphpith/source/editing/program.py measures them.
  std::array<int64_t, 5> size{};
  std::string backend;              // The slowest that it names.
  Cost cost = Cost::BuildsKernels;  // Of a test on that.
  std::string edit;                 // Names the single edit that made it, if one did.

  int64_t needs() const { return size[0]; }
  int64_t lines() const { return size[2]; }
};

struct ReducedSource {
  Source start;  // With no text if no candidate shows the failure.
  Source best;
  Verdict verdict;  // Of the best. Without one, that of the last attempt at a start.
  std::string_view pass;
  int64_t tests = 0;
  FailureRate rate;
  bool wasCutShort = false;
};

}  // namespace pith::minifier
