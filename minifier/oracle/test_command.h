#pragma once

#include <string>

#include "minifier/oracle/backend.h"

namespace pith::minifier {

// A shell command that is given a file, and exits 0 while that file still shows the failure.
struct TestCommand {
  std::string text;
  bool takesPithForm = false;  // Otherwise it gets the kind of script that came in.

  std::string fileName() const { return takesPithForm ? "case.pith" : "repro.py"; }
};

Verdict runTestCommand(const TestCommand& command, const std::string& path,
                       const BackendOptions& options);
// On a file that it writes for the purpose.
Verdict runTestCommand(const TestCommand& command, const Case& subject,
                       const BackendOptions& options);

}  // namespace pith::minifier
