#include "gui/widgets/code_view.h"

#include <QApplication>
#include <QClipboard>
#include <QFontMetricsF>
#include <QKeyEvent>
#include <QKeySequence>
#include <QScrollBar>
#include <algorithm>
#include <cstring>

#include "gui/widgets/parts.h"

namespace pith::gui {
namespace {

constexpr int kGutterCharacters = 2;

QColor colourOf(TokenKind kind) {
  const Theme& t = theme();
  const QColor colours[] = {t.good, t.teal, t.bad, t.kept, t.faint};
  return colours[static_cast<int>(kind)];
}

// A sign in the gutter says the same as the colour.
std::pair<QString, QColor> lookOf(LineMark mark) {
  switch (mark) {
    case LineMark::Guilty: return {"▶", theme().bad};
    case LineMark::Linked: return {"▌", theme().warning};
    case LineMark::Added: return {"+", theme().good};
    case LineMark::Removed: return {"−", theme().bad};
    default: return {};
  }
}

}  // namespace

CodeView::CodeView(const QString& name, Style style)
    : style_(style), listing_(std::make_shared<Listing>()) {
  named(name, this);
  setFont(fixedFont());
  connect(verticalScrollBar(), &QScrollBar::actionTriggered, [this] { revealed_ = -1; });
}

void CodeView::setListing(std::shared_ptr<const Listing> listing, bool keepsPlace) {
  listing_ = listing ? std::move(listing) : std::make_shared<Listing>();
  longest_ = 0;
  for (const ListingLine& line : *listing_)
    longest_ = std::max(longest_, static_cast<int>(line.text.size()));
  fitScrollBars();
  viewport()->update();
  if (keepsPlace && std::max(anchor_, current_) < lineCount()) return;
  anchor_ = current_ = -1;
  linked_.clear();
  horizontalScrollBar()->setValue(0);
  const auto marked = std::ranges::find_if(*listing_, [](const ListingLine& line) {
    return line.mark != LineMark::None && line.mark != LineMark::Faint;
  });
  reveal(marked == listing_->end() ? 0 : static_cast<int>(marked - listing_->begin()));
}

void CodeView::setEmptyText(const QString& text) {
  emptyText_ = text;
  viewport()->update();
}

void CodeView::link(std::vector<int> lines, bool scrollsToThem) {
  linked_ = std::move(lines);
  if (scrollsToThem && !linked_.empty()) reveal(linked_[0]);
  viewport()->update();
}

void CodeView::reveal(int line) {
  revealed_ = line;
  verticalScrollBar()->setValue(line - linesInView() / 3);
}

bool CodeView::findNext(const QString& text) {
  const QByteArray wanted = text.toUtf8();
  for (int step = 1; step <= lineCount() && !wanted.isEmpty(); ++step) {
    const int line = (current_ + step) % lineCount();
    if (!strcasestr((*listing_)[line].text.c_str(), wanted.constData())) continue;
    reveal(line);
    moveTo(line, false);
    return true;
  }
  return false;
}

QString CodeView::selectedText() const {
  std::string text;
  for (int line = std::min(anchor_, current_); line >= 0 && line <= std::max(anchor_, current_);
       ++line)
    text += (*listing_)[line].text + "\n";
  return qt(text);
}

void CodeView::fitScrollBars() {
  const int columns =
      viewport()->width() / fontMetrics().horizontalAdvance('0') - kGutterCharacters;
  verticalScrollBar()->setRange(0, std::max(lineCount() - linesInView(), 0));
  verticalScrollBar()->setPageStep(linesInView());
  horizontalScrollBar()->setRange(0, std::max(longest_ + 1 - columns, 0));
  horizontalScrollBar()->setPageStep(columns);
}

void CodeView::moveTo(int line, bool extends) {
  if (lineCount() == 0) return;
  revealed_ = -1;
  current_ = std::clamp(line, 0, lineCount() - 1);
  if (!extends || anchor_ < 0) anchor_ = current_;
  QScrollBar* bar = verticalScrollBar();
  bar->setValue(std::clamp(bar->value(), current_ - linesInView() + 1, current_));
  viewport()->update();
  if (onLine && !extends) onLine(current_);
}

void CodeView::paintLine(QPainter& painter, int line, const QRect& area) {
  const Theme& t = theme();
  const ListingLine& shown = (*listing_)[line];
  const auto [sign, colour] =
      lookOf(std::ranges::binary_search(linked_, line) ? LineMark::Linked : shown.mark);
  if (!sign.isEmpty()) painter.fillRect(area, t.wash(colour, 0.16));
  if (line >= std::min(anchor_, current_) && line <= std::max(anchor_, current_))
    painter.fillRect(area, t.wash(t.good, hasFocus() ? 0.3 : 0.18));
  const double character = QFontMetricsF(font()).horizontalAdvance('0');
  const double baseline = area.top() + 1 + fontMetrics().ascent();
  painter.setPen(colour);
  painter.drawText(QPointF(3, baseline), sign);

  // A line may be a megabyte long.
  const size_t first = std::min<size_t>(horizontalScrollBar()->value(), shown.text.size());
  const std::string_view text =
      std::string_view(shown.text)
          .substr(0, first + 3 * static_cast<size_t>(area.width() / character));
  double x = kGutterCharacters * character;
  size_t done = first;
  const auto drawUpTo = [&](size_t end, const QColor& pen) {
    if (end <= done) return;
    const QString part = qt(text.substr(done, end - done));
    painter.setPen(pen);
    painter.drawText(QPointF(x, baseline), part);
    x += character * static_cast<double>(part.size());
    done = end;
  };
  for (const Token& token : style_ == Style::Code ? tokensOf(text) : std::vector<Token>()) {
    drawUpTo(token.start, t.text);
    drawUpTo(token.start + token.length, colourOf(token.kind));
  }
  drawUpTo(text.size(), shown.mark == LineMark::Faint ? t.faint : t.text);
}

void CodeView::paintEvent(QPaintEvent*) {
  QPainter painter(viewport());
  const int first = verticalScrollBar()->value();
  for (int line = first; line < std::min(lineCount(), first + linesInView() + 1); ++line)
    paintLine(painter, line, {0, (line - first) * linePitch(), viewport()->width(), linePitch()});
  if (lineCount() > 0) return;
  painter.setFont(QApplication::font());
  painter.setPen(theme().faint);
  painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                   emptyText_);
}

void CodeView::resizeEvent(QResizeEvent*) {
  fitScrollBars();
  if (revealed_ >= 0) reveal(revealed_);
}

void CodeView::keyPressEvent(QKeyEvent* event) {
  const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
  const int from = current_ >= 0 ? current_ : verticalScrollBar()->value() - 1;
  if (event->matches(QKeySequence::Copy)) {
    if (current_ >= 0) QApplication::clipboard()->setText(selectedText());
    return;
  }
  if (event->matches(QKeySequence::SelectAll) && lineCount() > 0) {
    anchor_ = 0;
    current_ = lineCount() - 1;
    return viewport()->update();
  }
  switch (event->key()) {
    case Qt::Key_Up: return moveTo(from - 1, extends);
    case Qt::Key_Down: return moveTo(from + 1, extends);
    case Qt::Key_PageUp: return moveTo(from - linesInView(), extends);
    case Qt::Key_PageDown: return moveTo(from + linesInView(), extends);
    case Qt::Key_Home: return moveTo(0, extends);
    case Qt::Key_End: return moveTo(lineCount() - 1, extends);
    default: QAbstractScrollArea::keyPressEvent(event);
  }
}

void CodeView::mousePressEvent(QMouseEvent* event) {
  moveTo(verticalScrollBar()->value() + event->pos().y() / linePitch(),
         event->modifiers().testFlag(Qt::ShiftModifier));
}

void CodeView::mouseMoveEvent(QMouseEvent* event) {
  moveTo(verticalScrollBar()->value() + event->pos().y() / linePitch(), true);
}

}  // namespace pith::gui
