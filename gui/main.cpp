// pith-view, which `pith view` starts.
#include <fmt/core.h>

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QThread>
#include <algorithm>

#include "core/formats/input_files.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "core/support/version.h"
#include "gui/window/window.h"

namespace pith::gui {
namespace {

constexpr const char* kUsage =
    "pith's viewer. It takes the arguments that `pith view --help` lists.\n\n"
    "Example:\n  pith-view nightly --screen failures";
constexpr int kBadInput = 2;
constexpr int kUntested = 125;
constexpr int kSecondsForAScreenshot = 120;

int fail(const std::string& problem, int status) {
  fmt::print(stderr, "pith: error: {}\n", replaced(problem, "\n", "\n  hint: "));
  return status;
}

bool hasDisplay() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

// A problem is drawn too, as the window would show it.
int takeScreenshot(Window& window, const std::string& path) {
  const QDeadlineTimer deadline(std::chrono::seconds{kSecondsForAScreenshot});
  // Twice in a row, since a widget may start its work only as it is laid out.
  for (int quiet = 0; quiet < 2 && !deadline.hasExpired(); QThread::msleep(5)) {
    QApplication::processEvents();
    quiet = Window::isSettled() ? quiet + 1 : 0;
  }
  QBuffer png;
  if (!window.grab().save(&png, "PNG")) return fail("the screen cannot be drawn", kUntested);
  writeFile(path, png.data().toStdString());
  if (deadline.hasExpired())
    return fail("the screen was drawn before its work had ended", kUntested);
  const Notice& notice = window.session().notice();
  return notice.isProblem ? fail(notice.text, kBadInput) : 0;
}

int view(int argc, char** argv) try {
  QCommandLineParser parser;
  parser.addOptions({{"db", "", "PATH"},
                     {"screen", "", "NAME"},
                     {"theme", "", "NAME"},
                     {"screenshot", "", "PNG"},
                     {"python", "", "PATH"},
                     {"version", ""},
                     {{"h", "help"}, ""}});
  if (!parser.parse(QStringList(argv, argv + argc)))
    return fail(parser.errorText().toStdString() + "\npith view --help lists the flags", kBadInput);
  if (parser.isSet("version") || parser.isSet("help")) {
    fmt::print("{}\n", parser.isSet("help") ? kUsage : nameAndVersion());
    return 0;
  }
  const auto value = [&](const char* flag) { return parser.value(flag).toStdString(); };
  const bool isScreenshot = parser.isSet("screenshot");
  if (isScreenshot) {
    // A display is used only if it is there and was asked for.
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM") || !hasDisplay())
      qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("QT_LOGGING_RULES", "*.warning=false");
  } else if (!hasDisplay() && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
    return fail("there is no display\nset DISPLAY, or draw a screen with --screenshot PNG",
                kUntested);
  }

  int ownCount = 1;  // The arguments are not for Qt.
  const QApplication application(ownCount, argv);
  QApplication::setApplicationName("pith");
  WindowOptions options{
      .database = parser.isSet("db") ? value("db") : Store::defaultPath(),
      .pith = QApplication::applicationDirPath().toStdString() + "/pith",
      .settingsFile = isScreenshot ? "" : userFolder("XDG_CONFIG_HOME", ".config") + "/viewer.ini",
      .flags = parser.isSet("python") ? "--python " + shellWord(value("python")) : ""};
  if (parser.isSet("theme")) options.isDark = value("theme") == "dark";
  const QStringList names = parser.positionalArguments();
  for (const std::string& input : {options.database, names.value(0).toStdString()})
    refuseToReplaceInput(value("screenshot"), input);
  Window window(options);

  if (const auto* screen = std::ranges::find(kScreenNames, value("screen"));
      screen != kScreenNames.end()) {
    const auto id = static_cast<ScreenId>(screen - kScreenNames.begin());
    window.session().goTo(id);
    if (!names.isEmpty()) window.session().preferLanding(id);
  }
  if (!names.isEmpty())
    window.opener().openNamed(names[0].toStdString(), names.value(1).toStdString());
  window.show();
  return isScreenshot ? takeScreenshot(window, value("screenshot")) : QApplication::exec();
} catch (const InputError& error) {
  return fail(fmt::format("{}: {}\n{}", error.location().text(), error.what(), error.hint()),
              kBadInput);
}

}  // namespace
}  // namespace pith::gui

int main(int argc, char** argv) { return pith::gui::view(argc, argv); }
