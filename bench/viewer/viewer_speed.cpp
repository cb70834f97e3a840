// How fast the viewer opens, draws and pans, and for how long any action holds up its window.
// With no display it runs offscreen.
#include <fmt/core.h>
#include <sys/resource.h>

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QEventLoop>
#include <QHeaderView>
#include <QLineEdit>
#include <QProcess>
#include <QTimer>
#include <algorithm>

#include "bench/viewer/inputs.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/stopwatch.h"
#include "gui/widgets/code_view.h"
#include "gui/widgets/graph_view.h"
#include "gui/widgets/table_view.h"
#include "gui/window/window.h"

namespace pith::gui {
namespace {

std::string program() { return QApplication::applicationDirPath().toStdString() + "/pith"; }

// Unlike the clock on the wall, these do not count the time that other programs take.
double processorSeconds(int whose) {
  rusage usage{};
  getrusage(whose, &usage);
  const auto seconds = [](const timeval& time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

class Bench {
 public:
  explicit Bench(const std::string& database) : window_({database, program()}) {
    window_.show();
    waitUntilIdle();
  }

  Window& window() { return window_; }

  template <typename Widget>
  Widget& find(const QString& name) {
    for (QWidget* widget : window_.findChildren<QWidget*>(name))
      if (auto* found = dynamic_cast<Widget*>(widget); found && found->isVisible()) return *found;
    throw InputError("there is no widget " + name.toStdString());
  }

  // Returns the seconds until all of its work is drawn, and notes the longest pause of a timer that
  // should tick each millisecond.
  double act(const std::string& name, const std::function<void()>& action) {
    const Stopwatch watch;
    double last = 0;
    double lastWork = processorSeconds(RUSAGE_THREAD);
    const auto tick = [&] {
      const double now = watch.seconds();
      stalls_[name] = std::max(stalls_[name], now - std::exchange(last, now));
      const double work = processorSeconds(RUSAGE_THREAD);
      longestWork_ = std::max(longestWork_, work - std::exchange(lastWork, work));
    };
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout(tick);
    timer.start(1);
    action();
    tick();
    waitUntilIdle();
    tick();
    if (window_.session().notice().isProblem)
      throw InputError(name + ": " + window_.session().notice().text);
    return watch.seconds();
  }

  double trigger(const QString& name) {
    auto* action = window_.findChild<QAction*>(name);
    // Qt ignores the trigger then, which would pass for an action with no pause.
    if (!action->isEnabled()) fmt::print("  NOT MEASURED: {} is disabled\n", name.toStdString());
    return act(name.toStdString(), [&] { action->trigger(); });
  }

  void click(const QString& name) {
    act(name.toStdString(), [&] { find<QAbstractButton>(name).click(); });
  }

  void choose(const QString& name, int item) {
    auto& box = find<QComboBox>(name);
    if (item >= box.count()) return;
    act("list of " + name.toStdString(), [&] { box.showPopup(); });
    box.hidePopup();
    box.setCurrentIndex(item);
    act("filter " + name.toStdString(), [&] { Q_EMIT box.activated(item); });
  }

  void printStalls() const {
    std::vector<std::pair<double, std::string>> worst;
    worst.reserve(stalls_.size());
    for (const auto& [name, seconds] : stalls_) worst.emplace_back(seconds, name);
    std::ranges::sort(worst, std::greater());
    fmt::print("  longest pauses in {} actions:", worst.size());
    for (size_t at = 0; at < 4; ++at)
      fmt::print(" {:.0f} ms ({})", 1e3 * worst.at(at).first, worst[at].second);
    fmt::print("; by processor time, {:.0f} ms\n", 1e3 * longestWork_);
  }

 private:
  static void waitUntilIdle() {
    QTimer waker;
    waker.start(5);
    for (int quiet = 0; quiet < 2; quiet = Window::isSettled() ? quiet + 1 : 0)
      QApplication::processEvents(QEventLoop::WaitForMoreEvents);
  }

  Window window_;
  std::map<std::string, double> stalls_;
  double longestWork_ = 0;
};

// The whole of `pith view`, from its start to a PNG of the finished screen: the median of five.
std::string timeToScreenshot(const ScratchFolder& scratch, const QStringList& words) {
  std::vector<double> times;
  const double workBefore = processorSeconds(RUSAGE_CHILDREN);
  for (int round = 0; round < 5; ++round) {
    const Stopwatch watch;
    if (QProcess::execute(
            qt(program()),
            QStringList{"view", "--screenshot", qt(scratch.file("shot.png"))} + words) != 0)
      throw InputError("pith view failed");
    times.push_back(watch.seconds());
  }
  return fmt::format(
      "{:.2f} s, with {:.2f} s of processor time", median(times),
      (processorSeconds(RUSAGE_CHILDREN) - workBefore) / static_cast<double>(times.size()));
}

void measureStore(int64_t runs, int64_t resultsEach) {
  const ScratchFolder scratch;
  const std::string path = scratch.file("pith.db");
  writeStore(path, runs, resultsEach);
  fmt::print("{} runs of {} results: opened in {}\n", runs, resultsEach,
             timeToScreenshot(scratch, {"--db", qt(path)}));
  Bench bench(path);
  fmt::print("  failures listed in {:.2f} s\n", bench.trigger("Failures"));
  auto& table = bench.find<TableView>("Failures table");
  bench.choose("Status", 1);
  bench.act("last row", [&] { table.selectRow(table.rows().rowCount() - 1); });
  bench.act("sort", [&] { table.horizontalHeader()->setSortIndicator(3, Qt::DescendingOrder); });
  bench.click("Fold all");
  bench.click("Unfold all");
  bench.act("search", [&] { bench.find<QLineEdit>("Search failures").setText("case_0000"); });
  bench.choose("New since", 2);
  bench.choose("Run", 1);
  for (const char* name : {"Refresh", "Dark Theme", "Compare", "Overview"}) bench.trigger(name);
  bench.printStalls();
}

// Each frame moves the view by 40 pixels, and is painted and flushed in full.
double framesPerSecond(GraphView& view) {
  constexpr int kFrames = 100;
  const QRectF extent = extentOf(view.drawing()->layout());
  const picture::Layout::Box& start =
      view.drawing()->layout().boxes[view.drawing()->looks.size() / 2];
  const Stopwatch watch;
  for (int frame = 0; frame < kFrames; ++frame) {
    view.centreOn({start.x, extent.center().y() + 40 * frame / view.scale()});
    view.repaint();
  }
  return kFrames / watch.seconds();
}

void measureGraph(int strands) {
  const ScratchFolder scratch;
  const std::string file = scratch.file("large.pith");
  writeFile(file, largeGraph(10'000, strands));
  fmt::print("10,000 nodes in {} strands: drawn in {}\n", strands,
             timeToScreenshot(scratch, {qt(file), "--db", qt(scratch.file("pith.db"))}));
  Bench bench(scratch.file("pith.db"));
  bench.act("open", [&] { bench.window().opener().openPath(file); });
  auto& view = bench.find<GraphView>("Graph");
  fmt::print("  frames a second, by zoom:");
  for (const double scale : {1.0, 0.6, 0.41, 0.21, 0.1, 0.061, 0.03, 0.0}) {
    bench.act("zoom", [&] { scale == 0 ? view.fit() : view.zoomBy(scale / view.scale()); });
    fmt::print(" {:.0f} ({:.2g})", framesPerSecond(view), view.scale());
  }
  fmt::print("\n");
  auto& search = bench.find<QLineEdit>("Search nodes");
  search.setText("v9");
  bench.act("search", [&] { Q_EMIT search.returnPressed(); });
  for (const char* name : {"Dark Theme", "Compiler"}) bench.trigger(name);
  bench.act("search the IR", [&] { bench.find<CodeView>("Stage text").findNext("nowhere"); });
  bench.printStalls();
}

void measureJobs() {
  const ScratchFolder scratch;
  writeFile(scratch.file("case.pith"), largeGraph(300, 3));
  fmt::print("jobs on 300 nodes with a planted fault\n");
  Bench bench(scratch.file("pith.db"));
  bench.act("open", [&] { bench.window().opener().openPath(scratch.file("case.pith")); });
  for (const char* name : {"Check", "Tensors", "Zoom In", "Graph", "Locate", "Reduction", "Shrink",
                           "Copy Script", "Failures", "Compiler", "Bisect", "Export Graph", "Open"})
    bench.trigger(name);
  bench.printStalls();
}

}  // namespace
}  // namespace pith::gui

int main(int argc, char** argv) {
  using namespace pith::gui;
  if (qEnvironmentVariableIsEmpty("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const pith::ScratchFolder settings;
  qputenv("XDG_CONFIG_HOME", settings.path().c_str());
  qputenv("QT_LOGGING_RULES", "*.warning=false");
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const QApplication application(argc, argv);
  const std::string_view only = argc > 1 ? argv[1] : "";
  if (only.empty() || only == "store")
    for (const int64_t runs : {1000, 10, 1}) measureStore(runs, 1'000'000 / runs);
  if (only.empty() || only == "graph")
    for (const int strands : {2, 5, 50}) measureGraph(strands);
  if (only.empty() || only == "jobs") measureJobs();
}
