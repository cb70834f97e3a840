#pragma once

#include <functional>
#include <string>

#include "core/compare/accuracy.h"
#include "minifier/oracle/backend.h"

namespace pith::minifier {

using Runner = std::function<Outcome(const std::string& backend, const Case&, const Job&)>;

struct ComparisonOptions {
  std::string reference;
  AccuracyRule rule;
  bool comparesAliasing = true;
  bool findsAllSymptoms = false;  // And does not stop at the first step that fails.
};

// Judges `actual`, the results of the case on its own back end, by those of the reference. It
// passes only if all of them were compared.
Verdict compareWithBackend(const Case& subject, const Outcome& actual,
                           const ComparisonOptions& options, const Runner& run);

// What it means for a case that its reference did not get through.
Verdict rejection(Verdict verdict, const std::string& reference);

}  // namespace pith::minifier
