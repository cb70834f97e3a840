#pragma once

#include "minifier/source/schedule.h"

namespace pith::minifier {

// A program that fails by itself, laid out for people to read.
struct Script {
  Source source;
  bool isConfirmed = false;            // In a fresh process.
  std::string remark;                  // Why it is not.
  std::string message;                 // What it fails with.
  std::vector<std::string> libraries;  // That it still imports.
  std::vector<std::string> files;      // That it still reads.
};

// Seeds the best source, gives a wrong result an assertion against eager, and confirms it.
Script finishScript(Helpers& helpers, const SourceProblem& problem, const ReducedSource& reduced);

}  // namespace pith::minifier
