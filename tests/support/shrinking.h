#pragma once

#include <algorithm>

#include "core/formats/pith/text.h"
#include "minifier/graphs/reduction.h"
#include "minifier/graphs/schedule.h"
#include "minifier/result/report.h"

namespace pith::minifier {

inline JudgeOptions builtinJudge(double seconds = 0) {
  return {{.pith = PITH_PROGRAM, .limits = {seconds}}};
}

inline Case onCpu(const std::string& text, const std::string& fault = "") {
  const Case parsed = parseCase(text);
  Context context = parsed.context();
  context.backend = "cpu";
  context.fault = fault;
  return parsed.with(context);
}

inline Subject subjectOf(const std::string& text) {
  return {onCpu(text), [](const Case& subject, const std::vector<NodeId>& wanted, int64_t spare) {
            return Judge(builtinJudge()).trace(subject, wanted, spare);
          }};
}

inline Case applyEverywhere(const Reduction* pass, const std::string& text) {
  Subject subject = subjectOf(text);
  return pass->apply(subject, pass->sites(subject)).value();
}

// The listing that each site gives alone, if the shape rules allow it.
inline std::vector<std::string> singleEditsOf(const Reductions& passes, const std::string& text) {
  Subject subject = subjectOf(text);
  std::vector<std::string> listings;
  for (const Reduction* pass : passes) {
    for (const Site& site : pass->sites(subject)) {
      const std::optional<Case> edited = pass->apply(subject, {&site, 1});
      if (edited && !subject.isBrokenBy(*edited)) listings.push_back(graphListing(edited->graph()));
    }
  }
  return listings;
}

inline std::vector<std::string> targets(const Case& subject) {
  std::vector<std::string> found;
  for (const Node& node : subject.graph().nodes())
    if (node.isCall()) found.push_back(node.target);
  return found;
}

inline Reduced shrunk(const Case& start, const SearchOptions& options = {}, int workers = 2,
                      const JudgeOptions& judge = builtinJudge()) {
  TestPool pool(judge, workers);
  return reduce(testFirst(start, pool), pool, options);
}

}  // namespace pith::minifier
