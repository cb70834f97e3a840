#include "gui/models/tables.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.h"

namespace pith::gui {
namespace {

Cell number(int64_t value) {
  return {QString::number(value), value == 0 ? Tone::Faint : Tone::Plain};
}

Cell numberOrBlank(int64_t value) { return value == 0 ? Cell() : number(value); }

Cell secondsCell(double seconds) {
  return {seconds > 0 ? qt(fmt::format("{:.{}f} s", seconds, seconds < 10 ? 2 : 0)) : QString()};
}

Cell statusOrNone(const std::optional<RowStatus>& status) {
  return status ? statusCell(nameOf(*status)) : Cell{"none", Tone::Faint};
}

// "12  nightly  (sweep, 2025-03-04 05:06)"
QString runLabel(const RunSummary& run) {
  return qt(fmt::format("{}  {}  ({}, {})", run.id, run.title(), run.command,
                        localTime(run.started).toStdString()));
}

// Shows a vector that `owner` keeps alive.
template <typename Item, typename RowOf>
void showItems(TableModel& model, std::shared_ptr<const void> owner, const std::vector<Item>& items,
               RowOf rowOf) {
  model.setRows(items.size(), [owner = std::move(owner), &items, rowOf](int row, int column) {
    return rowOf(items[row])[column];
  });
}

using Row = std::vector<Cell>;

}  // namespace

TableModel* runsModel() {
  return new TableModel({{"Run", 5, true},
                         {"Name"},
                         {"Command", 9},
                         {"Started", 16},
                         {"Pass rate", 10, true},
                         {"Failed", 7, true}});
}

void showRuns(TableModel& model, const std::shared_ptr<const Runs>& runs) {
  if (!runs) return model.setRows(0, {});
  showItems(model, runs, *runs, [](const RunSummary& run) {
    // Rounded down, so that 100% means all.
    const Cell rate{.text = qt(fmt::format("{}%", static_cast<int>(100 * run.passRate() + 1e-9))),
                    .tip = qt(fmt::format("{} of {} pass, {} skipped, {} incomplete", run.passed,
                                          run.results, run.skipped, run.incomplete)),
                    .share = run.passRate()};
    return Row{number(run.id),
               {qt(run.title()), Tone::Plain, qt(trim(run.name + "\n" + run.versions))},
               {qt(run.command), Tone::Faint},
               {localTime(run.started)},
               run.isSuite() ? rate : Cell(),
               {QString::number(run.failed), run.failed > 0 ? Tone::Bad : Tone::Faint}};
  });
}

void showRunLabels(TableModel& model, const std::shared_ptr<const Runs>& runs,
                   const QString& first) {
  const int shift = first.isEmpty() ? 0 : 1;
  model.setRows((runs ? runs->size() : 0) + shift, [=](int row, int) {
    return Cell{row < shift ? first : runLabel((*runs)[row - shift])};
  });
}

TableModel* bucketsModel() { return new TableModel({{"Cases", 7, true}, {"Cause"}, {"State", 7}}); }

void showBuckets(TableModel& model, const std::shared_ptr<const std::vector<Bucket>>& buckets) {
  const auto largest = static_cast<double>(buckets->empty() ? 1 : buckets->front().count);
  showItems(model, buckets, *buckets, [largest](const Bucket& bucket) {
    return Row{
        {.text = QString::number(bucket.count),
         .share = static_cast<double>(bucket.count) / largest},
        {qt(bucket.signature + plantedMark(bucket.fault))},
        {qt(bucket.state), bucket.state == "new" ? Tone::Bad : Tone::Faint, qt(bucket.note)}};
  });
}

TableModel* historyModel() {
  return new TableModel({{"Run", 5, true}, {"Started", 16}, {"Status", 10}, {"Signature"}});
}

void showHistory(TableModel& model, const std::shared_ptr<const CaseRecord>& record) {
  showItems(model, record, record->history, [](const Sighting& seen) {
    return Row{{QString::number(seen.run), Tone::Plain, qt(seen.runName)},
               {localTime(seen.started)},
               statusCell(seen.status),
               {qt(seen.signature)}};
  });
}

TableModel* changesModel() {
  return new TableModel(
      {{"Change", 10}, {"Case", 28}, {"Before", 11}, {"After", 11}, {"Cause, or time"}});
}

void showChanges(TableModel& model, const std::shared_ptr<const Comparison>& comparison) {
  showItems(model, comparison, comparison->changes, [](const RowChange& row) {
    using enum Change;
    const Tone tone = row.change == Fixed || row.change == Faster    ? Tone::Good
                      : row.change == Added || row.change == Changed ? Tone::Plain
                                                                     : Tone::Bad;
    const bool isTime = row.change == Slower || row.change == Faster;
    return Row{{qt(nameOf(row.change)), tone},
               {qt(row.name)},
               statusOrNone(row.before),
               statusOrNone(row.after),
               {qt(isTime ? fmt::format("takes {:.2f} times as long", row.timeRatio)
                          : row.signature + plantedMark(row.fault))}};
  });
}

TableModel* passesModel() {
  return new TableModel({{"Pass"},
                         {"Calls won", 9, true},
                         {"Inputs won", 10, true},
                         {"Steps", 6, true},
                         {"Tests", 6, true},
                         {"Time", 8, true}});
}

void showPasses(TableModel& model, const std::shared_ptr<const CaseRecord>& record) {
  const Reduction& reduction = record->reduction;
  const auto calls = static_cast<double>(reduction.steps.at(0).content.nodes);
  showItems(model, record, reduction.passes, [calls](const PassTotal& total) {
    Cell won = number(total.callsWon);
    if (total.callsWon > 0) won.share = static_cast<double>(total.callsWon) / calls;
    const std::string bytes = (total.bytesWon < 0 ? "-" : "") + byteText(std::abs(total.bytesWon));
    return Row{{qt(total.pass)},
               won,
               total.bytesWon == 0 ? number(0) : Cell{qt(bytes)},
               number(total.steps),
               number(total.tests),
               secondsCell(total.seconds)};
  });
}

TableModel* factsModel() { return new TableModel({{"", 9}, {""}}); }

void showFacts(TableModel& model, const Facts& facts) {
  model.setRows(facts.size(), [facts](int row, int column) {
    return column == 0 ? Cell{qt(facts[row].first), Tone::Faint} : Cell{qt(facts[row].second)};
  });
}

FailureModel::FailureModel()
    : TableModel(
          {{"Case"}, {"Status", 11}, {"Back end", 13}, {"Calls", 7, true}, {"Time", 8, true}}) {}

void FailureModel::setList(std::shared_ptr<const FailureList> list) {
  // Views may ask for the old rows until the reset has begun.
  setRows(0, {});
  list_ = std::move(list);
  arrange();
}

void FailureModel::arrange() {
  setRows(0, {});
  headings_.clear();
  int rows = 0;
  for (const FailureGroup& group : list_->groups) {
    headings_.push_back(rows);
    rows += 1 + (folded_.contains(group.key()) ? 0 : static_cast<int>(group.rows.size()));
  }
  setRows(rows, [this](int row, int column) { return cellAt(row, column); });
}

FailureModel::Place FailureModel::placeAt(int row) const {
  const auto heading = std::ranges::upper_bound(headings_, row) - 1;
  const FailureGroup& group = list_->groups[heading - headings_.begin()];
  return {&group, row == *heading ? nullptr : &group.rows[row - *heading - 1]};
}

int FailureModel::rowOf(int64_t result) const {
  for (size_t at = 0; at < headings_.size(); ++at) {
    const std::vector<FailureRow>& rows = list_->groups[at].rows;
    for (const FailureRow *row = rows.data(), *end = row + rows.size(); row != end; ++row)
      if (row->id == result)
        return headings_[at] +
               (isFolded(headings_[at]) ? 0 : static_cast<int>(row - rows.data()) + 1);
  }
  return -1;
}

int FailureModel::setFolded(int row, bool isFolded) {
  const FailureGroup* group = placeAt(row).group;
  folded_.erase(group->key());
  if (isFolded) folded_.insert(group->key());
  arrange();
  return headings_[group - list_->groups.data()];
}

void FailureModel::setAllFolded(bool isFolded) {
  if (!list_) return;
  folded_.clear();
  for (const FailureGroup& group : list_->groups)
    if (isFolded) folded_.insert(group.key());
  arrange();
}

Cell FailureModel::cellAt(int row, int column) const {
  const auto [group, result] = placeAt(row);
  if (!result) {
    const std::string state = group->state.empty() ? "" : " " + group->state;
    return {.text = column > 0 ? QString()
                               : qt(fmt::format("{} {}{}:  {}", isFolded(row) ? "▸" : "▾",
                                                group->rows.size(), state, group->cause)),
            .tip = qt(group->cause),
            .isHeading = true};
  }
  switch (static_cast<FailureColumn>(column)) {
    case FailureColumn::Name: return {"    " + qt(result->name), Tone::Plain, qt(result->name)};
    case FailureColumn::Backend: return {qt(result->backend)};
    case FailureColumn::Calls: return numberOrBlank(result->calls);
    case FailureColumn::Seconds: return secondsCell(result->seconds);
    case FailureColumn::Status: break;
  }
  Cell status = statusCell(nameOf(result->status));
  return result->isExpected ? Cell{status.text, Tone::Faint, status.text + ", as expected"}
                            : status;
}

}  // namespace pith::gui
