// Compares the built-in back ends with eager PyTorch on the calls of its OpInfo samples.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "bench/conformance/survey.h"
#include "core/support/error.h"

namespace pith {
namespace {

constexpr const char* kUsage =
    "usage: pith-conformance record PYTHON RECORDS\n"
    "       pith-conformance ref|cpu RECORDS\n";

// Lists each disagreement as tab-separated fields, and fails if one has no reason.
int report(const std::string& backend, const std::string& records) {
  const Survey found = survey(records, backend);
  for (const auto& [call, difference, reason] : found.disagreements)
    fmt::print("{}\t{}\t{}\n", call, difference, reason.empty() ? "UNEXPLAINED" : reason);
  const auto agreeing = found.calls - std::ssize(found.disagreements);
  fmt::print(stderr,
             "{}: {} of {} calls of {} overloads agree ({:.2f}%); it rejects {} of the {} calls "
             "that eager rejects\n",
             backend, agreeing, found.calls, found.overloads,
             100.0 * static_cast<double>(agreeing) / found.calls, found.rejected,
             found.invalidCalls);
  return std::ranges::count(found.disagreements, "", &Disagreement::reason) == 0 ? 0 : 1;
}

}  // namespace
}  // namespace pith

int main(int count, char** values) try {
  const std::vector<std::string> args(values + 1, values + count);
  if (args.size() == 2 && (args[0] == "ref" || args[0] == "cpu"))
    return pith::report(args[0], args[1]);
  if (args.size() == 3 && args[0] == "record") {
    pith::recordOpInfo(args[1], args[2], {});
    return 0;
  }
  fmt::print(stderr, "{}", pith::kUsage);
  return 2;
} catch (const pith::UserError& error) {
  fmt::print(stderr, "error: {}\n{}\n", error.what(), error.hint());
  return 2;
}
