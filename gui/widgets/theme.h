#pragma once

#include <QColor>
#include <QFont>

#include "gui/models/table_model.h"

namespace pith::gui {

// Good is blue and bad is orange, which differ for any kind of colour vision.
struct Theme {
  bool isDark;
  QColor window;
  QColor base;
  QColor text;
  QColor faint;
  QColor line;
  QColor good;
  QColor bad;
  QColor warning;
  QColor kept;  // What a shrink left.
  QColor teal;

  QColor of(Tone tone) const;
  // A tint of `colour` on the base, under which text can be read.
  QColor wash(const QColor& colour, double strength = 0.18) const;
};

const Theme& theme();
void applyTheme(bool isDark);
QColor mix(const QColor& from, const QColor& to, double share);
QFont fixedFont();

}  // namespace pith::gui
