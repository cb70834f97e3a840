#include "minifier/sweep/judging.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/formats/damage/repair.h"
#include "core/support/text.h"
#include "minifier/oracle/endings.h"
#include "minifier/sweep/import/import.h"

namespace pith {
namespace {

constexpr size_t kLongestLog = 1 << 20;

// The lower, the more it says of a run of several models.
int rankOf(const ImportedRow& model) {
  const RowStatus status = model.row.status;
  if (isFailure(status)) return 0;
  if (status == RowStatus::Incomplete) return 1;
  return status == RowStatus::Skip ? 4 : status == RowStatus::Pass ? 3 : 2;
}

// A benchmark runner exits 0 whatever becomes of its models, so its log has a say too.
SweepRow rowOfOutput(const Exit& exit) {
  std::vector<std::string> notes;
  const std::string text = repairCharacters(exit.output, notes);
  const std::vector<ImportedRow> models = readLog(text, LogEnd::Whole);
  SweepRow worst{.status = RowStatus::Pass};
  if (!models.empty()) worst = std::ranges::min_element(models, {}, rankOf)->row;
  if (models.size() > 1) {
    worst.metrics.clear();
    if (!worst.summary.empty()) worst.summary = worst.name + ": " + worst.summary;
  }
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
    case Status::Pass: row.status = RowStatus::Pass; break;
    case Status::Invalid: row.status = RowStatus::Invalid; break;
    case Status::Unsupported: row.status = RowStatus::Unsupported; break;
    case Status::HarnessFault: row.status = RowStatus::Incomplete; break;
    case Status::Fail:
      row.status =
          verdict.signature.kind == FailureKind::Timeout ? RowStatus::Timeout : RowStatus::Fail;
      row.kind = nameOf(verdict.signature.kind);
      row.signature = verdict.signature.text();
      if (verdict.signature.kind == FailureKind::Exception) explainByTraceback(verdict.detail, row);
  }
  if (!verdict.hint.empty()) row.summary += "; " + verdict.hint;
  if (verdict.deviation.allowed > 0 && std::isfinite(verdict.margin()))
    row.errorRatio = verdict.margin();
  return row;
}

SweepRow rowOfCommand(const Exit& exit, const Limits& limits) {
  SweepRow row;
  if (exit.timedOut) {
    row = rowOf(Verdict::fail({.kind = FailureKind::Timeout},
                              fmt::format("still running after {:.3g} s", limits.seconds)));
  } else if (isSentFromOutside(exit.signal)) {
    row.summary = killedText(exit.signal);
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

std::string killedText(int signal) {
  return "the command was killed from outside by " + signalName(signal);
}

}  // namespace pith
