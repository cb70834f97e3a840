#pragma once

#include <QAbstractScrollArea>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QResizeEvent>
#include <functional>
#include <memory>

#include "gui/data/listing.h"

namespace pith::gui {

// Shows a listing of any length at once, as it draws only what is in view. Whole lines are
// selected.
class CodeView : public QAbstractScrollArea {
 public:
  enum class Style : uint8_t { Plain, Code };

  CodeView(const QString& name, Style style);

  std::function<void(int line)> onLine;  // When the user moves to it.

  // Scrolls to the first marked line. With `keepsPlace`, it stays where it is.
  void setListing(std::shared_ptr<const Listing> listing, bool keepsPlace = false);
  const Listing& listing() const { return *listing_; }
  void setEmptyText(const QString& text);
  // The lines must be in order.
  void link(std::vector<int> lines, bool scrollsToThem);
  const std::vector<int>& linked() const { return linked_; }
  void reveal(int line);
  // Selects the next line that holds the text, in any letter case.
  bool findNext(const QString& text);
  QString selectedText() const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  int lineCount() const { return static_cast<int>(listing_->size()); }
  int linePitch() const { return fontMetrics().height() + 2; }
  int linesInView() const { return std::max(viewport()->height() / linePitch(), 1); }
  void fitScrollBars();
  void moveTo(int line, bool extends);
  void paintLine(QPainter& painter, int line, const QRect& area);

  Style style_;
  std::shared_ptr<const Listing> listing_;
  std::vector<int> linked_;
  QString emptyText_;
  int longest_ = 0;
  int anchor_ = -1;
  int current_ = -1;
  int revealed_ = -1;  // Kept in view through changes of size, until the user scrolls.
};

}  // namespace pith::gui
