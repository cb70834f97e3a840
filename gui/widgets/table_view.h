#pragma once

#include <QItemSelection>
#include <QKeyEvent>
#include <QPaintEvent>
#include <QTableView>

#include "gui/models/table_model.h"

namespace pith::gui {

// Rows of one height, so that their number costs nothing.
class TableView : public QTableView {
 public:
  // Takes over the model.
  TableView(const QString& name, TableModel* model);

  std::function<void(int row)> onCurrent;  // When the user moves to it.
  std::function<void(int row)> onOpen;     // On Enter or a double click.
  std::function<bool(int key)> onKey;      // Returns whether it took the key.

  TableModel& rows() const { return *model_; }
  int currentRow() const { return currentIndex().row(); }
  // Tells nobody. -1 for none.
  void markRow(int row, bool scrollsToIt = true);
  // Shown while there is no row.
  void setEmptyText(const QString& text);
  // For a few rows of long texts.
  void wrapRows();

 protected:
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  TableModel* model_;
  QString emptyText_;
  bool isMarking_ = false;
};

}  // namespace pith::gui
