#pragma once

// The viewer's tables. Each has a function that makes its model, and one that fills it.

#include "gui/data/case_record.h"
#include "gui/data/diagram.h"
#include "gui/data/failures.h"
#include "gui/data/runs.h"
#include "gui/models/table_model.h"

namespace pith::gui {

TableModel* runsModel();
void showRuns(TableModel& model, const std::shared_ptr<const Runs>& runs);
// One column of labels, for a choice. A `first` row may come before them.
void showRunLabels(TableModel& model, const std::shared_ptr<const Runs>& runs,
                   const QString& first = {});

TableModel* bucketsModel();
void showBuckets(TableModel& model, const std::shared_ptr<const std::vector<Bucket>>& buckets);

TableModel* historyModel();
void showHistory(TableModel& model, const std::shared_ptr<const CaseRecord>& record);

TableModel* changesModel();
void showChanges(TableModel& model, const std::shared_ptr<const Comparison>& comparison);

TableModel* passesModel();
void showPasses(TableModel& model, const std::shared_ptr<const CaseRecord>& record);

TableModel* factsModel();
void showFacts(TableModel& model, const Facts& facts);

// Each group is a heading, and then its rows unless it is folded.
class FailureModel : public TableModel {
 public:
  struct Place {
    const FailureGroup* group;
    const FailureRow* row;  // Null for the heading.
  };

  FailureModel();

  void setList(std::shared_ptr<const FailureList> list);
  Place placeAt(int row) const;
  // That of its heading, if its group is folded. -1 if it is not listed.
  int rowOf(int64_t result) const;
  // Returns the row of the heading.
  int setFolded(int row, bool isFolded);
  bool isFolded(int row) const { return folded_.contains(placeAt(row).group->key()); }
  void setAllFolded(bool isFolded);

 private:
  void arrange();
  Cell cellAt(int row, int column) const;

  std::shared_ptr<const FailureList> list_;
  std::set<std::string> folded_;
  std::vector<int> headings_;  // The row of each group's.
};

}  // namespace pith::gui
