#include "minifier/sweep/judging.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/formats/damage/repair.h"
#include "core/support/text.h"
#include "minifier/judge/property.h"
#include "minifier/sweep/import/import.h"
#include "minifier/sweep/tables/status_words.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/torch/errors.h"

namespace pith::minifier {
namespace {

constexpr size_t kLongestLog = 1 << 20;

// The lower, the more it says of a run of several models.
int rankOf(const ImportedRow& model) {
  const RowStatus status = model.row.status;
  if (isFailure(status)) return 0;
  if (status == RowStatus::Incomplete) return 1;
  return status == RowStatus::Pass ? 3 : 2;
}

// That of the worst model. Its signature lists every model that fails, so that a further one is
// news.
SweepRow rowOfModels(std::vector<ImportedRow> models) {
  if (models.empty()) return {.status = RowStatus::Pass};
  std::ranges::stable_sort(models, {}, rankOf);
  SweepRow worst = models[0].row;
  // The runner left it out, and the suite did not.
  if (worst.status == RowStatus::Skip) {
    worst.status = RowStatus::Unsupported;
    worst.summary = "the runner skipped the model: " + worst.summary;
  }
  if (models.size() == 1) return worst;
  worst.metrics.clear();
  if (!worst.summary.empty()) worst.summary = worst.name + ": " + worst.summary;
  if (!isFailure(worst.status)) return worst;
  worst.cause = worst.signature;
  worst.signature += (worst.signature.empty() ? "" : ": ") + worst.name;
  for (const auto& [row, axes] : std::span(models).subspan(1))
    if (isFailure(row.status))
      worst.signature += fmt::format(", {} ({})", row.name,
                                     row.signature.empty() ? statusWordOf(row) : row.signature);
  return worst;
}

// A benchmark runner exits 0 whatever becomes of its models, so its log has a say too.
SweepRow rowOfOutput(const Exit& exit) {
  std::vector<std::string> notes;
  const std::string text = repairCharacters(exit.output, notes);
  SweepRow worst = rowOfModels(readLog(text, LogEnd::Whole));
  const bool hasLostWorker = contains(text, kWorkerDied);
  if (isFailure(worst.status) || (exit.code == 0 && !hasLostWorker)) return worst;
  if (exit.code == 0)
    return {.status = RowStatus::Fail,
            .kind = "command",
            .signature = "a worker of the runner died",
            .summary = "a worker of the runner died outside the test of a model"};
  SweepRow row{.status = RowStatus::Fail, .kind = "command"};
  if (explainByTraceback(withoutLogMargins(text), row)) return row;
  const std::string_view last = trim(text).substr(trim(text).rfind('\n') + 1);
  row.summary = fmt::format("it exits {}{}{}", exit.code, last.empty() ? "" : ": ", last);
  row.signature =
      fmt::format("exit status {}{}{}", exit.code, last.empty() ? "" : ": ", maskMessage(last));
  return row;
}

}  // namespace

SweepRow rowOf(const Verdict& verdict) {
  SweepRow row{.summary = verdict.summary, .log = verdict.detail};
  switch (verdict.status) {
    case Status::Pass:
      row.status = verdict.wasOnlyRun() ? RowStatus::Unsupported : RowStatus::Pass;
      break;
    case Status::Invalid: row.status = RowStatus::Invalid; break;
    case Status::Unsupported: row.status = RowStatus::Unsupported; break;
    case Status::HarnessFault: row.status = RowStatus::Incomplete; break;
    case Status::Fail:
      row.status = traitsOf(verdict).dependsOnTimeLimit ? RowStatus::Timeout : RowStatus::Fail;
      row.kind = verdict.signature.kind;
      row.signature = verdict.identity();
      if (!verdict.symptoms.empty()) row.cause = verdict.signature.text();
      if (traitsOf(verdict).hasTraceback) explainByTraceback(verdict.detail, row);
  }
  if (!verdict.hint.empty()) row.summary += "; " + verdict.hint;
  if (verdict.deviation.allowed > 0 && std::isfinite(verdict.margin()))
    row.errorRatio = verdict.margin();
  return row;
}

SweepRow rowOfCommand(const Exit& exit, const Limits& limits) {
  SweepRow row;
  if (exit.timedOut) {
    row = rowOf(Verdict::fail({.kind = kTimeoutKind},
                              fmt::format("still running after {:.3g} s", limits.seconds)));
  } else if (isSentFromOutside(exit.signal)) {
    row.summary = "the command was killed from outside by " + signalName(exit.signal);
  } else if (exit.signal != 0) {
    row = rowOf(verdictOfSignal(exit.signal));
  } else if ((exit.code == 126 || exit.code == 127) && exit.output.starts_with("sh: ")) {
    row.summary = fmt::format("the command cannot be run: {}", trim(exit.output));
  } else {
    row = rowOfOutput(exit);
  }
  row.log = exit.output.substr(exit.output.size() - std::min(exit.output.size(), kLongestLog));
  return row;
}

}  // namespace pith::minifier
