#include "minifier/sweep/tables/status_words.h"

#include <algorithm>

#include "core/store/row_kinds.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

using enum RowStatus;

// Of those that mean the same, the first is the one that is written.
constexpr std::pair<std::string_view, StatusWord> kWords[] = {
    {"pass_due_to_skip", {Skip}},
    {"skipped", {Skip}},
    {"same", {Pass}},
    {"fail_to_run", {Fail, "exception"}},
    {"fail_accuracy", {Fail, "mismatch"}},
    {"incorrect", {Fail, "mismatch"}},
    {"error", {Fail}},
    {"oom", {Fail, "memory"}},
    {"timeout", {Timeout, "timeout"}},
    {"fail (timeout)", {Timeout, "timeout"}},
    {"model_fail_to_load", {LoadFail}},
    {"eager_fail_to_run", {LoadFail}},
    {"eager_1st_run_fail", {LoadFail}},
    {"eager_2nd_run_fail", {LoadFail}},
    {"eager_1st_run_oom", {LoadFail, "memory"}},
    {"eager_2nd_run_oom", {LoadFail, "memory"}},
    {"eager_two_runs_differ", {Invalid}},
    {"eager_variation", {Invalid}},
    {"fp64_oom", {Invalid}},
    {"infra_error", {Incomplete}},
    {"worker_fail", {Incomplete}},
};

}  // namespace

std::optional<StatusWord> readStatusWord(std::string_view word) {
  std::string plain = lowerCase(trim(word));
  // Forks of the runner add a measure: "pass-sqnr-30.0".
  if (const size_t dash = plain.find('-'); dash != std::string::npos && !contains(plain, " "))
    plain.resize(dash);
  for (const auto& [known, meaning] : kWords)
    if (plain == known) return meaning;
  const std::optional<RowStatus> ours = rowStatusNamed(plain);
  return ours ? std::optional(StatusWord{*ours}) : std::nullopt;
}

void applyStatusWord(std::string_view word, SweepRow& row) {
  const StatusWord meaning = readStatusWord(word).value_or(StatusWord{Incomplete});
  row.status = meaning.status;
  row.kind = meaning.kind;
  row.signature = isWrongResult(meaning.kind)   ? kAnyWrongResult
                  : isOutOfMemory(meaning.kind) ? kOutOfMemory
                  : isTimeout(meaning.kind)     ? meaning.kind
                                                : "";
  if (meaning.status != Pass) row.summary = trim(word);
  if (contains(word, "_") || word == "OOM") row.metrics["accuracy"] = trim(word);
}

std::string statusWordOf(const SweepRow& row) {
  if (row.metrics.contains("accuracy")) return row.metrics.at("accuracy");
  if (row.status == Fail && isWrongResult(row.kind)) return "fail_accuracy";
  if (row.status == Fail && isOutOfMemory(row.kind)) return "OOM";
  if (row.status == Incomplete) return "infra_error";
  const auto* const found =
      std::ranges::find(kWords, row.status, [](const auto& entry) { return entry.second.status; });
  const bool isOurs = row.status == Pass || row.status == Invalid || found == std::end(kWords);
  return std::string(isOurs ? nameOf(row.status) : found->first);
}

}  // namespace pith::minifier
