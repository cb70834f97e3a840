#pragma once

// Small widgets, all of which show text as it is and never as markup.

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPushButton>
#include <QSplitter>
#include <QTextOption>
#include <variant>

#include "gui/widgets/theme.h"

namespace pith::gui {

// Breaks inside a word where one is too long, as paths and the names of ops can be.
QTextOption wrapping(Qt::Alignment alignment = Qt::AlignLeft);
int wrappedHeight(const QString& text, const QFont& font, int width);

// Its menu copies the whole of a text that it has cut short.
class Label : public QLabel {
 public:
  enum class Fit : uint8_t { Whole, Elided, Wrapped };

  explicit Label(const QString& text = {}, Fit fit = Fit::Whole, Tone tone = Tone::Plain);
  // Hides it if there is no text.
  void showText(const QString& text);
  void setTone(Tone tone);
  Label* bold(double scale = 1);
  int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void changeEvent(QEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  Fit fit_;
  QString whole_;
  Tone tone_ = Tone::Plain;
};

// Its width does not depend on its items, which may be many and long.
void makeChoice(QComboBox& box, const QString& name, int characters);
QComboBox* choiceBox(const QString& name, int characters);
QLineEdit* lineEdit(const QString& name, const QString& placeholder);
QPushButton* button(const QString& text, const std::function<void()>& onClick);
// Its sizes are remembered under the name.
QSplitter* splitter(const QString& name, Qt::Orientation orientation, QWidget* first,
                    QWidget* second, int firstPercent);

// A widget that takes the room that is left, in a row or a column. Null is empty room.
struct Grow {
  QWidget* widget = nullptr;
};
using Parts = std::vector<std::variant<QWidget*, Grow>>;
QWidget* row(const Parts& parts);
QWidget* column(const Parts& parts);
QWidget* titled(const QString& title, QWidget* content);

template <typename Widget>
Widget* named(const QString& name, Widget* widget) {
  widget->setObjectName(name);
  widget->setAccessibleName(name);
  return widget;
}

}  // namespace pith::gui
