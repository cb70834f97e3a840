#include <fmt/core.h>

#include <QComboBox>
#include <QLayout>
#include <QSpinBox>
#include <algorithm>

#include "core/store/row_kinds.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "gui/screens/screen.h"
#include "gui/widgets/chart.h"
#include "gui/widgets/heat_map.h"

namespace pith::gui {
namespace {

class Tensors : public Screen {
 public:
  Tensors(Session& session, const Actions& actions)
      : Screen(session, actions, {Topic::Case}),
        pairLoader_([this](const std::string& problem) {
          showEmpty("The tensors cannot be shown", qt(problem));
        }),
        sliceLoader_(session.teller()) {
    for (HeatMap* map : maps_) {
      map->onMove = [this](int64_t row, int64_t column) { moveTo(row, column); };
      map->onZoom = [this](int steps) { zoom(steps); };
    }
    connect(rows_, &QComboBox::activated,
            [this](int axis) { chooseAxis(choice_.rowAxis, choice_.columnAxis, axis); });
    connect(columns_, &QComboBox::activated,
            [this](int axis) { chooseAxis(choice_.columnAxis, choice_.rowAxis, axis); });
    axes_ = row({new Label("Rows"), rows_, new Label("Columns"), columns_});
    QWidget* tools =
        row({versionChoice(session), axes_, new Label("Element"), indices_, Grow(),
             button("Worst element", [this] { jumpToWorst(); }),
             button("Zoom in", [this] { zoom(1); }), button("Zoom out", [this] { zoom(-1); })});
    setContent(column({summary_, message_, tools,
                       Grow{splitter("Tensors rows", Qt::Vertical,
                                     row({Grow{maps_[0]}, Grow{maps_[1]}, Grow{maps_[2]}}),
                                     histogram_, 68)}}),
               maps_[2]);
  }

  void zoom(int steps) override {
    if (!pair_ || !slice_) return;
    const bool isAtLimit = steps > 0 && std::max(slice_->rows.count, slice_->columns.count) <= 4;
    if (!isAtLimit) choice_.zoom = steps == 0 ? 0 : std::max(choice_.zoom + steps, 0);
    showChoice();
  }

 private:
  void refresh() override {
    const auto& record = session_.caseRecord();
    const int64_t original = record ? record->mismatch : 0;
    const int64_t shrunk =
        record && record->reduction.smallest ? record->reduction.steps.back().mismatch : 0;
    const bool isShrunk = shrunk != 0 && (session_.showsShrunk() || original == 0);
    const int64_t id = isShrunk ? shrunk : original;
    const std::string key = id == 0 ? "" : fmt::format("{} {}", record->hash, id);
    if (id != 0 && key == shownKey_) return;
    shownKey_ = key;
    pair_ = nullptr;
    slice_ = nullptr;
    pairLoader_.cancel();
    sliceLoader_.cancel();
    if (id == 0) return explainAbsence();
    const std::string summary =
        isShrunk ? "These are the tensors of the shrunk case." : record->row.summary;
    message_->showText(qt(summary));
    session_.query(
        pairLoader_,
        [id, summary](Database& database) {
          const std::shared_ptr<const Case> stored = storedCase(database, id);
          if (!stored) throw InputError("they were too large to keep");
          return tensorPairOf(*stored, summary);
        },
        [this](const auto& pair) { showPair(pair); });
  }

  void explainAbsence() {
    if (showedNoGraph()) return;
    const SweepRow& row = session_.caseRecord()->row;
    if (row.id == 0 || !session_.caseRecord()->hasOwnCase)
      return showEmpty("This case has not been compared",
                       "If Check finds a wrong result, its tensors show here.", actions_.check);
    if (isWrongResult(row.kind))
      return showEmpty(
          "No tensors were kept",
          "They were too large, or differ in their sizes. A smaller case may have some.",
          actions_.shrink);
    showEmpty("This is no wrong result",
              "Only a failure of the kind mismatch has tensors to compare. Choose one on the "
              "Failures screen.");
  }

  void showPair(const std::shared_ptr<const TensorPair>& pair) {
    pair_ = pair;
    const Tensor& tensor = pair->expected;
    // A NaN differs from a number by no amount.
    const std::string amount =
        pair->largestError > 0 ? fmt::format(", by up to {:.3g}", pair->largestError) : "";
    summary_->showText(
        qt(fmt::format("{}{}: {} of {} elements differ{}", shortName(tensor.dtype()),
                       listText(tensor.sizes()), pair->differing, tensor.count(), amount)));
    rows_->clear();
    columns_->clear();
    qDeleteAll(std::exchange(spins_, {}));
    for (int axis = 0; axis < tensor.rank(); ++axis) {
      for (QComboBox* box : {rows_, columns_})
        box->addItem(qt(fmt::format("axis {} ({})", axis, tensor.size(axis))));
      QSpinBox* spin =
          spins_.emplace_back(named(qt(fmt::format("Index on axis {}", axis)), new QSpinBox));
      spin->setRange(0, static_cast<int>(tensor.size(axis) - 1));
      spin->setToolTip(spin->objectName());
      indices_->layout()->addWidget(spin);
      setTabOrder(axis == 0 ? static_cast<QWidget*>(columns_) : spins_[axis - 1], spin);
      connect(spin, &QSpinBox::valueChanged, [this, axis](int index) {
        if (pair_ && std::exchange(choice_.at[axis], index) != index) showChoice();
      });
    }
    axes_->setVisible(tensor.rank() >= 2);
    ChartData data{.kind = ChartData::Kind::Bars,
                   .title = "Elements by the size of their difference",
                   .yText = [](double count) { return QString::number(count, 'f', 0); },
                   .isLogarithmic = true};
    for (const ErrorBin& bin : pair->histogram)
      data.points.push_back({0, static_cast<double>(bin.count), qt(bin.label)});
    histogram_->setData(std::move(data));
    histogram_->mark(0);
    choice_ = firstChoice(*pair);
    for (HeatMap* map : maps_) map->setSlice(nullptr);
    showContent();
    showChoice();
  }

  void chooseAxis(int& axis, int& other, int chosen) {
    if (other == chosen) other = axis;
    axis = chosen;
    showChoice();
  }

  void moveTo(int64_t row, int64_t column) {
    if (!pair_) return;
    for (const auto& [axis, index] :
         {std::pair{choice_.rowAxis, row}, {choice_.columnAxis, column}})
      if (axis >= 0)
        choice_.at[axis] = std::clamp<int64_t>(index, 0, pair_->expected.size(axis) - 1);
    showChoice();
  }

  void jumpToWorst() {
    if (!pair_) return;
    choice_.at = pair_->worst;
    showChoice();
  }

  void showChoice() {
    if (!pair_) return;
    rows_->setCurrentIndex(choice_.rowAxis);
    columns_->setCurrentIndex(choice_.columnAxis);
    for (size_t axis = 0; axis < spins_.size(); ++axis)
      spins_[axis]->setValue(static_cast<int>(choice_.at[axis]));
    const Index& at = choice_.at;
    const std::string texts[] = {elementText(pair_->expected, at), elementText(pair_->actual, at),
                                 fmt::format("{:.4g}", errorAt(*pair_, at))};
    const auto indexOn = [&](int axis) { return axis < 0 ? 0 : at[axis]; };
    for (size_t map = 0; map < maps_.size(); ++map)
      maps_[map]->setCursorAt(indexOn(choice_.rowAxis), indexOn(choice_.columnAxis),
                              qt(texts[map]));
    sliceLoader_.load([pair = pair_, choice = choice_] { return sliceOf(*pair, choice); },
                      [this](const auto& slice) {
                        slice_ = slice;
                        for (HeatMap* map : maps_) map->setSlice(slice);
                      });
  }

  Label* summary_ = named("Tensor summary", new Label({}, Label::Fit::Elided))->bold(1.2);
  Label* message_ = new Label({}, Label::Fit::Elided, Tone::Faint);
  QComboBox* rows_ = choiceBox("Axis of the rows", 10);
  QComboBox* columns_ = choiceBox("Axis of the columns", 10);
  QWidget* axes_;
  QWidget* indices_ = row({});
  std::vector<QSpinBox*> spins_;
  std::array<HeatMap*, 3> maps_ = {new HeatMap(HeatMap::Shows::Expected),
                                   new HeatMap(HeatMap::Shows::Actual),
                                   new HeatMap(HeatMap::Shows::Difference)};
  Chart* histogram_ = new Chart("Error histogram");
  std::string shownKey_;
  std::shared_ptr<const TensorPair> pair_;
  SliceChoice choice_;
  std::shared_ptr<const Slice> slice_;
  Loader pairLoader_;
  Loader sliceLoader_;
};

}  // namespace

Screen* tensorsScreen(Session& session, const Actions& actions) {
  return new Tensors(session, actions);
}

}  // namespace pith::gui
