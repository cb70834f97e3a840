#include "gui/widgets/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QTextLayout>

namespace pith::gui {
namespace {

QWidget* boxOf(QBoxLayout::Direction direction, const Parts& parts) {
  auto* box = new QWidget;
  auto* layout = new QBoxLayout(direction, box);
  layout->setContentsMargins({});
  layout->setSpacing(6);
  for (const auto& part : parts) {
    if (const auto* plain = std::get_if<QWidget*>(&part)) {
      layout->addWidget(*plain);
    } else if (QWidget* growing = std::get<Grow>(part).widget) {
      layout->addWidget(growing, 1);
    } else {
      layout->addStretch(1);
    }
  }
  return box;
}

}  // namespace

QTextOption wrapping(Qt::Alignment alignment) {
  QTextOption option(alignment);
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  return option;
}

int wrappedHeight(const QString& text, const QFont& font, int width) {
  constexpr int kLeastWidth = 20;
  QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), font);
  layout.setTextOption(wrapping());
  layout.beginLayout();
  for (QTextLine line; (line = layout.createLine()).isValid();)
    line.setLineWidth(std::max(width, kLeastWidth));
  layout.endLayout();
  const QFontMetrics metrics(font);
  return std::max(layout.lineCount(), 1) * std::max(metrics.lineSpacing(), metrics.height());
}

Label::Label(const QString& text, Fit fit, Tone tone) : fit_(fit) {
  setTextFormat(Qt::PlainText);
  setText(text);
  setTone(tone);
  setWordWrap(fit == Fit::Wrapped);

  // A long word must not widen the window.
  if (fit != Fit::Whole) setMinimumWidth(1);
}

void Label::showText(const QString& text) {
  constexpr qsizetype kLongest = 600;
  constexpr int kMostLines = 6;
  QString shown = text.left(kLongest).section('\n', 0, fit_ == Fit::Wrapped ? kMostLines - 1 : 0);
  if (shown.size() < text.size()) shown += " …";
  whole_ = text;
  setText(shown);
  setToolTip(fit_ == Fit::Elided || shown != text ? plainTip(text) : QString());
  setHidden(text.isEmpty());
}

void Label::setTone(Tone tone) {
  tone_ = tone;
  if (palette().color(QPalette::WindowText) == theme().of(tone)) return;
  QPalette colours;
  colours.setColor(QPalette::WindowText, theme().of(tone));
  setPalette(colours);
}

Label* Label::bold(double scale) {
  QFont heavy = font();
  heavy.setBold(true);
  heavy.setPointSizeF(heavy.pointSizeF() * scale);
  setFont(heavy);
  return this;
}

void Label::paintEvent(QPaintEvent* event) {
  if (fit_ == Fit::Whole) return QLabel::paintEvent(event);
  QPainter painter(this);
  const QRect area = contentsRect();
  if (fit_ == Fit::Wrapped) return painter.drawText(area, text(), wrapping(alignment()));
  painter.drawText(area, static_cast<int>(alignment()),
                   fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

int Label::heightForWidth(int width) const {
  return fit_ == Fit::Wrapped ? wrappedHeight(text(), font(), width)
                              : QLabel::heightForWidth(width);
}

void Label::contextMenuEvent(QContextMenuEvent* event) {
  if (whole_.isEmpty()) return event->ignore();
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->addAction("&Copy", [text = whole_] { QApplication::clipboard()->setText(text); });
  menu->popup(event->globalPos());
}

void Label::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) setTone(tone_);
  QLabel::changeEvent(event);
}

void makeChoice(QComboBox& box, const QString& name, int characters) {
  named(name, &box);
  box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box.setMinimumContentsLength(characters);
  box.setToolTip(name);
  box.setMaxVisibleItems(20);
  if (auto* list = qobject_cast<QListView*>(box.view())) list->setUniformItemSizes(true);
}

QComboBox* choiceBox(const QString& name, int characters) {
  auto* box = new QComboBox;
  makeChoice(*box, name, characters);
  return box;
}

QLineEdit* lineEdit(const QString& name, const QString& placeholder) {
  auto* edit = named(name, new QLineEdit);
  edit->setPlaceholderText(placeholder);
  // A dropped file is for the window.
  edit->setAcceptDrops(false);
  return edit;
}

QPushButton* button(const QString& text, const std::function<void()>& onClick) {
  auto* made = named(text, new QPushButton(text));
  QObject::connect(made, &QPushButton::clicked, onClick);
  return made;
}

QSplitter* splitter(const QString& name, Qt::Orientation orientation, QWidget* first,
                    QWidget* second, int firstPercent) {
  auto* made = named(name, new QSplitter(orientation));
  made->addWidget(first);
  made->addWidget(second);
  made->setChildrenCollapsible(false);
  made->setHandleWidth(8);
  made->setSizes({firstPercent * 100, (100 - firstPercent) * 100});
  return made;
}

QWidget* row(const Parts& parts) { return boxOf(QBoxLayout::LeftToRight, parts); }

QWidget* column(const Parts& parts) { return boxOf(QBoxLayout::TopToBottom, parts); }

QWidget* titled(const QString& title, QWidget* content) {
  return column({(new Label(title))->bold(), Grow{content}});
}

}  // namespace pith::gui
