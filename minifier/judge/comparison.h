#pragma once

#include <functional>
#include <string>

#include "core/compare/accuracy.h"
#include "minifier/toolchains/job.h"

namespace pith::minifier {

using RunFunction = std::function<Outcome(const std::string& backend, const Case&, const Job&)>;

// The type of the signature of an output that a later call changes.
constexpr const char* kOverwrittenOutput = "overwritten output";

struct ComparisonOptions {
  std::string reference;
  AccuracyRule rule;
  bool comparesAliasing = true;
  bool findsAllSymptoms = false;  // And does not stop at the first step that fails.
};

// Judges `actual`, the results of the case on its own back end, by those of the reference. It
// passes only if all of them were compared, in every call.
Verdict compareWithBackend(const Case& subject, const Outcome& actual,
                           const ComparisonOptions& options, const RunFunction& run);

}  // namespace pith::minifier
