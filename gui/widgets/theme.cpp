#include "gui/widgets/theme.h"

#include <QApplication>
#include <QProxyStyle>
#include <QToolTip>

namespace pith::gui {
namespace {

constexpr Theme kLight{false,
                       QColor(0xf3, 0xf4, 0xf6),
                       QColor(0xff, 0xff, 0xff),
                       QColor(0x1c, 0x1f, 0x24),
                       QColor(0x63, 0x6a, 0x75),
                       QColor(0xd3, 0xd7, 0xdd),
                       QColor(0x0b, 0x62, 0xb8),
                       QColor(0xc2, 0x4e, 0x00),
                       QColor(0xd9, 0xa5, 0x00),
                       QColor(0x85, 0x3d, 0xb8),
                       QColor(0x00, 0x76, 0x70)};
constexpr Theme kDark{true,
                      QColor(0x28, 0x2b, 0x31),
                      QColor(0x1b, 0x1d, 0x22),
                      QColor(0xe3, 0xe5, 0xe9),
                      QColor(0x9a, 0xa1, 0xad),
                      QColor(0x42, 0x47, 0x50),
                      QColor(0x6c, 0xb4, 0xff),
                      QColor(0xff, 0x9a, 0x4d),
                      QColor(0xf0, 0xd0, 0x50),
                      QColor(0xcd, 0x9b, 0xf5),
                      QColor(0x5f, 0xd0, 0xc5)};

const Theme* current = &kLight;

// Fusion takes all its colours from the palette, and looks the same everywhere.
class ViewerStyle : public QProxyStyle {
 public:
  ViewerStyle() : QProxyStyle("Fusion") {}

  int pixelMetric(PixelMetric metric, const QStyleOption* option,
                  const QWidget* widget) const override {
    return metric == PM_HeaderMargin ? 5 : QProxyStyle::pixelMetric(metric, option, widget);
  }

  void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                   const QWidget* widget) const override {
    // Its lines are white in any theme.
    if (element != CE_ToolBar) QProxyStyle::drawControl(element, option, painter, widget);
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* extra) const override {
    // That kind of list measures every item before it opens.
    return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, extra);
  }
};

}  // namespace

QColor Theme::of(Tone tone) const {
  const QColor colours[] = {text, faint, good, bad};
  return colours[static_cast<int>(tone)];
}

QColor Theme::wash(const QColor& colour, double strength) const {
  return mix(base, colour, strength);
}

const Theme& theme() { return *current; }

void applyTheme(bool isDark) {
  if (!dynamic_cast<ViewerStyle*>(QApplication::style())) QApplication::setStyle(new ViewerStyle);
  current = isDark ? &kDark : &kLight;
  const Theme& t = theme();
  QPalette palette(isDark ? mix(t.window, t.text, 0.06) : t.window, t.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                          QPalette::ToolTipText, QPalette::HighlightedText}) {
    palette.setColor(role, t.text);
    palette.setColor(QPalette::Disabled, role, mix(t.window, t.text, 0.42));
  }
  palette.setColor(QPalette::Base, t.base);
  palette.setColor(QPalette::ToolTipBase, t.base);
  palette.setColor(QPalette::AlternateBase, t.window);
  palette.setColor(QPalette::PlaceholderText, t.faint);
  palette.setColor(QPalette::Link, t.good);
  palette.setColor(QPalette::Highlight, t.wash(t.good, 0.3));
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
}

QColor mix(const QColor& from, const QColor& to, double share) {
  const auto between = [&](int a, int b) { return qRound(a + (b - a) * share); };
  return {between(from.red(), to.red()), between(from.green(), to.green()),
          between(from.blue(), to.blue())};
}

QFont fixedFont() {
  QFont font("DejaVu Sans Mono", QApplication::font().pointSize());
  font.setStyleHint(QFont::Monospace);
  return font;
}

}  // namespace pith::gui
