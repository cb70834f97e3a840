#include "minifier/programs/call_judge.h"

#include <iostream>

#include "core/compare/accuracy.h"
#include "core/compare/aliasing.h"
#include "minifier/toolchains/protocol.h"

namespace pith::minifier {
namespace {

Json receive() {
  std::string line;
  std::getline(std::cin, line);
  return Json::parse(line);
}

void send(const Json& message) { std::cout << jsonLine(message) << std::flush; }

// The values in one column of rows that start with a name.
Results resultsIn(const Json& rows, size_t column, const std::string& folder) {
  Results results;
  for (const Json& row : rows)
    results.push_back({row[0], decodeValue(row[column], folder), row[0]});
  return results;
}

Places placesIn(const Json& rows, size_t column) {
  Places places;
  for (const Json& row : rows) places.push_back({row[0], row[0], true, decodePlace(row[column])});
  return places;
}

Evidence evidenceFor(const Json& question) {
  Evidence evidence{.isCoarse = question["is_coarse"], .isCostly = question["is_costly"]};
  if (!question["has_evidence"]) return evidence;
  const auto ask = [&](const char* wants, int round) -> std::optional<Results> {
    send({{"wants", wants}, {"round", round}});
    const Json rows = receive();
    return rows.is_null() ? std::nullopt : std::optional(resultsIn(rows, 1, question["folder"]));
  };
  evidence.inFloat64 = [=] { return ask("float64", 0); };
  evidence.perturbed = [=](int round) { return ask("nudged", round); };
  evidence.inputs = [=] {
    std::vector<Value> values;
    for (const NamedValue& input : ask("inputs", 0).value_or(Results()))
      values.push_back(input.value);
    return values;
  };
  return evidence;
}

}  // namespace

void serveCallJudge() {
  const Json question = receive();
  const Json& given = question["rule"];
  const AccuracyRule rule{given.value("kind", AccuracyRule::Kind::Strict), given.value("rtol", 0.0),
                          given.value("atol", 0.0)};
  const std::string folder = question["folder"];
  Verdict verdict =
      compareResults(resultsIn(question["values"], 1, folder),
                     resultsIn(question["values"], 2, folder), rule, evidenceFor(question));
  if (verdict.passed())
    verdict = compareAliasing(placesIn(question["places"], 1), placesIn(question["places"], 2),
                              Views::MustStay);
  const std::string firstWrong = verdict.wrongNodes.empty() ? "" : verdict.wrongNodes[0];
  send({{"status", nameOf(verdict.status)},
        {"summary", verdict.summary},
        {"name", verdict.wrongTensor ? verdict.wrongTensor->name : firstWrong},
        {"type", verdict.signature.type},
        {"grade", nameOf(verdict.grade)}});
}

}  // namespace pith::minifier
