#include "gui/data/tensor_pair.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/compare/elementwise.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::gui {
namespace {

constexpr int64_t kMostCells = 192;
constexpr int64_t kFewestShown = 4;
constexpr int kMostDecades = 12;

bool isFinite(const Complex& value) {
  return std::isfinite(value.real()) && std::isfinite(value.imag());
}

double errorOf(const Complex& expected, const Complex& actual) {
  if (isFinite(expected) && isFinite(actual)) return std::abs(expected - actual);
  const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  return same(expected.real(), actual.real()) && same(expected.imag(), actual.imag()) ? 0
                                                                                      : HUGE_VAL;
}

// Integers beyond 2^53 may differ and yet be the same double.
std::vector<double> errorsOf(const Tensor& expected, const Tensor& actual, int64_t first,
                             int64_t count) {
  return withWideType(expected.dtype(), [&]<typename T>(T) {
    std::vector<T> right(count);
    std::vector<T> given(count);
    expected.read<T>(first, right);
    actual.read<T>(first, given);
    std::vector<double> errors(count);
    for (int64_t at = 0; at < count; ++at) {
      if constexpr (std::is_integral_v<T>) {
        const auto [low, high] = std::minmax(right[at], given[at]);
        errors[at] = static_cast<double>(static_cast<uint64_t>(high) - static_cast<uint64_t>(low));
      } else {
        errors[at] = errorOf(right[at], given[at]);
      }
    }
    return errors;
  });
}

std::vector<ErrorBin> histogramOf(const std::map<int, int64_t>& decades, int64_t equal,
                                  int64_t notFinite) {
  std::vector<ErrorBin> bins = {{"0", equal}};
  if (!decades.empty()) {
    const int last = decades.rbegin()->first;
    const int first = std::max(decades.begin()->first, last - kMostDecades + 1);
    for (int decade = first; decade <= last; ++decade)
      bins.push_back({fmt::format("1e{}", decade)});
    if (first > decades.begin()->first) bins[1].label = fmt::format("<1e{}", first + 1);
    for (const auto& [decade, count] : decades)
      bins[1 + std::max(decade - first, 0)].count += count;
  }
  if (notFinite > 0) bins.push_back({"NaN, inf", notFinite});
  return bins;
}

// "...; at [0, 47] it is ..."
std::optional<Index> indexNamedBy(std::string_view summary, const Shape& sizes) {
  constexpr std::string_view kOpening = "at [";
  const size_t start = summary.find(kOpening);
  if (start == std::string_view::npos) return std::nullopt;
  summary.remove_prefix(start + kOpening.size());
  Index index;
  for (const std::string_view part : split(summary.substr(0, summary.find(']')), ','))
    index.push_back(parseInteger(trim(part)).value_or(-1));
  const auto isWithin = [](int64_t at, int64_t size) { return at >= 0 && at < size; };
  return std::ranges::equal(index, sizes, isWithin) ? std::optional(index) : std::nullopt;
}

Slice::Axis shownOf(const TensorPair& pair, const SliceChoice& choice, int axis) {
  if (axis < 0) return {};
  const int64_t size = pair.expected.size(axis);
  const int64_t count = std::min(size, std::max(size >> std::min(choice.zoom, 62), kFewestShown));
  // In pages, so that the picture stands still while the cursor moves.
  return {std::min(choice.at[axis] / count * count, size - count), count,
          (count + kMostCells - 1) / kMostCells};
}

Tensor planeOf(Tensor tensor, const SliceChoice& choice, const Slice& slice) {
  int64_t offset = tensor.offset();
  for (int axis = 0; axis < tensor.rank(); ++axis) {
    const int64_t first = axis == choice.rowAxis      ? slice.rows.first
                          : axis == choice.columnAxis ? slice.columns.first
                                                      : choice.at[axis];
    offset += first * tensor.strides()[axis];
  }
  const auto strideOf = [&](int axis) { return axis < 0 ? 0 : tensor.strides()[axis]; };
  return tensor.view({slice.rows.count, slice.columns.count},
                     {strideOf(choice.rowAxis), strideOf(choice.columnAxis)}, offset);
}

double shownValue(const Tensor& plane, const Slice::Cell& cell) {
  const Scalar value = plane.get({cell.row, cell.column});
  return isComplex(plane.dtype()) ? std::hypot(value.real(), value.imag()) : value.real();
}

constexpr int64_t kElementsAtOnce = 1 << 16;

void forEachError(const Tensor& expected, const Tensor& actual,
                  const std::function<void(int64_t, double)>& visitor) {
  for (int64_t first = 0; first < expected.count(); first += kElementsAtOnce) {
    int64_t position = first;
    for (const double error :
         errorsOf(expected, actual, first, std::min(kElementsAtOnce, expected.count() - first)))
      visitor(position++, error);
  }
}

}  // namespace

double errorAt(const TensorPair& pair, const Index& at) {
  int64_t position = 0;
  for (size_t axis = 0; axis < at.size(); ++axis)
    position = position * pair.expected.sizes()[axis] + at[axis];
  return errorsOf(pair.expected, pair.actual, position, 1)[0];
}

TensorPair tensorPairOf(const Case& stored, std::string_view summary) {
  const std::vector<Value> values = makeInputs(stored);
  if (values.size() != 2 || !values[0].isTensor() || !values[1].isTensor() ||
      values[0].tensor().sizes() != values[1].tensor().sizes() || values[0].tensor().count() == 0)
    throw InputError("the two tensors differ in their sizes, so no elements can be compared");
  TensorPair pair{values[1].tensor(), values[0].tensor().copyAs(values[1].tensor().dtype())};
  std::map<int, int64_t> decades;
  int64_t notFinite = 0;
  int64_t largestAt = 0;
  forEachError(pair.expected, pair.actual, [&](int64_t position, double error) {
    if (error == 0) return;
    ++pair.differing;
    ++(std::isinf(error) ? notFinite : decades[static_cast<int>(std::floor(std::log10(error)))]);
    if (std::isinf(error) || error <= pair.largestError) return;
    pair.largestError = error;
    largestAt = position;
  });
  pair.histogram = histogramOf(decades, pair.expected.count() - pair.differing, notFinite);
  const Differences measured = measure({pair.actual, pair.expected}, {});
  pair.worst = unravel(measured.wrong > 0 ? measured.worst : largestAt, pair.expected.sizes());
  if (const auto named = indexNamedBy(summary, pair.expected.sizes());
      named && errorAt(pair, *named) > 0)
    pair.worst = *named;
  return pair;
}

std::string elementText(const Tensor& tensor, const Index& at) {
  const Scalar value = tensor.get(at);
  if (value.isExact()) return std::to_string(value.integer());
  const int digits = byteWidth(tensor.dtype()) <= 4 ? 8 : 16;
  const std::string real = fmt::format("{:.{}g}", value.real(), digits);
  return isComplex(tensor.dtype()) ? fmt::format("{}{:+.{}g}j", real, value.imag(), digits) : real;
}

SliceChoice firstChoice(const TensorPair& pair) {
  std::vector<int> axes;
  for (int axis = 0; axis < pair.expected.rank(); ++axis) axes.push_back(axis);
  std::ranges::stable_partition(axes, [&](int axis) { return pair.expected.size(axis) == 1; });
  axes.insert(axes.begin(), {-1, -1});
  const auto [row, column] = std::minmax({axes[axes.size() - 2], axes.back()});
  return {row, column, pair.worst};
}

Slice sliceOf(const TensorPair& pair, const SliceChoice& choice) {
  Slice slice{shownOf(pair, choice, choice.rowAxis), shownOf(pair, choice, choice.columnAxis)};
  slice.cells.resize(static_cast<size_t>(slice.rows.cells()) * slice.columns.cells());
  const Tensor expected = planeOf(pair.expected, choice, slice);
  const Tensor actual = planeOf(pair.actual, choice, slice);
  forEachError(expected, actual, [&](int64_t position, double error) {
    const int64_t row = position / slice.columns.count;
    const int64_t column = position % slice.columns.count;
    Slice::Cell& cell =
        slice.cells[row / slice.rows.step * slice.columns.cells() + column / slice.columns.step];
    if (error > cell.error) cell = {.error = error, .row = row, .column = column};
  });
  for (Slice::Cell& cell : slice.cells) {
    cell.expected = shownValue(expected, cell);
    cell.actual = shownValue(actual, cell);
    cell.row += slice.rows.first;
    cell.column += slice.columns.first;
    for (const double value : {cell.expected, cell.actual})
      if (std::isfinite(value)) slice.largestValue = std::max(slice.largestValue, std::abs(value));
    if (std::isfinite(cell.error)) slice.largestError = std::max(slice.largestError, cell.error);
  }
  return slice;
}

}  // namespace pith::gui
