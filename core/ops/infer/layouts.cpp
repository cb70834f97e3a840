#include "core/ops/infer/layouts.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/support/error.h"

namespace pith::inline core {
namespace {

// Axes, outermost first.
using Order = std::vector<int64_t>;

Order naturalOrder(size_t rank) {
  Order order(rank);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Order channelsLastOrder(size_t rank) {
  Order order = naturalOrder(rank);
  std::rotate(order.begin() + 1, order.begin() + 2, order.end());
  return order;
}

// True whatever the symbols are, so it spares most tensors every guard.
bool isPlain(const TensorType& type) { return type.strides == contiguousStrides(type.sizes); }

bool isDenseInOrder(const TensorType& type, const Order& order, Constraints& constraints) {
  const Sizes dense = stridesInOrder(type.sizes, order);
  return std::ranges::all_of(order, [&](int64_t axis) {
    return type.strides[axis] == dense[axis] || constraints.equal(type.dim(axis), 1) ||
           constraints.equal(type.strides[axis], dense[axis]);
  });
}

bool isDense(const TensorType& type, Constraints& constraints) {
  return isContiguous(type, constraints) || isDenseInOrder(type, type.axisOrder(), constraints);
}

Sizes broadcastStrides(const TensorType& type, const Sizes& sizes) {
  Sizes strides(sizes.size());
  const size_t added = sizes.size() - type.sizes.size();
  for (int64_t axis = 0; axis < type.rank(); ++axis)
    if (type.dim(axis).hint() == sizes[added + axis].hint())
      strides[added + axis] = type.strides[axis];
  return strides;
}

enum class Vote : uint8_t { Keep, Swap, Abstain };

Vote voteOnAxes(int64_t outer, int64_t inner, const Sizes& sizes, const std::vector<Sizes>& voters,
                Constraints& constraints) {
  for (const Sizes& strides : voters) {
    if (strides[outer] == 0 || strides[inner] == 0) continue;
    if (constraints.less(strides[inner], strides[outer])) return Vote::Keep;
    if (constraints.less(strides[outer], strides[inner])) return Vote::Swap;
    if (constraints.less(sizes[outer], sizes[inner])) return Vote::Swap;
  }
  return Vote::Abstain;
}

// The votes are no strict order, so the outcome depends on sorting by insertion from the inside.
Order votedOrder(const Sizes& sizes, const std::vector<Sizes>& voters, Constraints& constraints) {
  Order order = naturalOrder(sizes.size());
  for (int64_t start = std::ssize(order) - 2; start >= 0; --start) {
    int64_t moving = start;
    for (int64_t other = start + 1; other < std::ssize(order); ++other) {
      const Vote vote = voteOnAxes(order[moving], order[other], sizes, voters, constraints);
      if (vote == Vote::Keep) break;
      if (vote == Vote::Swap) std::swap(order[std::exchange(moving, other)], order[other]);
    }
  }
  return order;
}

// Operands of one shape and one dense layout pass it on without a vote.
std::optional<Sizes> sharedLayout(const Sizes& sizes, const std::vector<TensorType>& operands,
                                  Constraints& constraints) {
  const auto all = [&](auto holds) { return std::ranges::all_of(operands, holds); };
  if (!all([&](const TensorType& t) { return hints(t.sizes) == hints(sizes); })) return {};
  if (all([&](const TensorType& t) { return isContiguous(t, constraints); }))
    return contiguousStrides(sizes);
  if (sizes.size() == 4 && all([&](const TensorType& t) {
        return isDenseInOrder(t, channelsLastOrder(4), constraints);
      }))
    return channelsLastStrides(sizes);
  if (all([&](const TensorType& t) {
        return t.strides == operands[0].strides && isDense(t, constraints);
      }))
    return operands[0].strides;
  return {};
}

}  // namespace

Sizes channelsLastStrides(const Sizes& sizes) {
  return stridesInOrder(sizes, channelsLastOrder(sizes.size()));
}

bool isContiguous(const TensorType& type, Constraints& constraints) {
  return isPlain(type) || constraints.equal(type.count(), 0) ||
         isDenseInOrder(type, naturalOrder(type.rank()), constraints);
}

bool looksChannelsLast(const TensorType& type, Constraints& constraints) {
  if ((type.rank() != 4 && type.rank() != 5) || isPlain(type) || type.strides[1] == 0) return false;
  if (constraints.equal(type.count(), 0)) return false;
  const Order order = channelsLastOrder(type.rank());
  Expr covered = 0;
  for (auto axis = order.rbegin(); axis != order.rend(); ++axis) {
    if (constraints.less(type.strides[*axis], covered)) return false;
    // With one element a batch, both formats fit, and the plain one is taken.
    if (*axis == 0 && constraints.equal(covered, type.strides[1])) return false;
    covered = type.strides[*axis] * type.dim(*axis);
  }
  return true;
}

TensorType inFormatOf(const TensorType& model, const Sizes& sizes, Constraints& constraints) {
  if (model.sizes.size() == sizes.size() && looksChannelsLast(model, constraints))
    return {model.dtype, sizes, channelsLastStrides(sizes)};
  return {model.dtype, sizes};
}

TensorType denseLike(const TensorType& model, DType dtype, Constraints& constraints) {
  if (isDense(model, constraints)) return {dtype, model.sizes, model.strides};
  const Order order = votedOrder(model.sizes, {model.strides}, constraints);
  return {dtype, model.sizes, stridesInOrder(model.sizes, order)};
}

TensorType inRequestedFormat(const Operands& call, const TensorType& model, DType dtype) {
  const std::string format = call.text("memory_format");
  if (format.empty() || format == "torch.preserve_format")
    return denseLike(model, dtype, call.constraints());
  if (format == "torch.contiguous_format") return {dtype, model.sizes};
  if ((format == "torch.channels_last" && model.rank() == 4) ||
      (format == "torch.channels_last_3d" && model.rank() == 5))
    return {dtype, model.sizes, channelsLastStrides(model.sizes)};
  throw InvalidCase(format + " is no memory format for " + model.text());
}

Sizes elementwiseStrides(const Sizes& sizes, const std::vector<TensorType>& operands,
                         Constraints& constraints) {
  if (std::ranges::all_of(operands, isPlain)) return contiguousStrides(sizes);
  if (std::optional<Sizes> shared = sharedLayout(sizes, operands, constraints)) return *shared;
  std::vector<Sizes> voters;
  for (const TensorType& operand : operands) voters.push_back(broadcastStrides(operand, sizes));
  return stridesInOrder(sizes, votedOrder(sizes, voters, constraints));
}

std::optional<Sizes> viewStrides(const TensorType& type, const Sizes& sizes,
                                 Constraints& constraints) {
  if (isPlain(type)) return contiguousStrides(sizes);
  if (constraints.equal(type.count(), 0))
    return hints(sizes) == hints(type.sizes) ? type.strides : contiguousStrides(sizes);

  // Each run of axes that step evenly through memory has to become a run of the new axes.
  Sizes strides(sizes.size());
  int64_t next = std::ssize(sizes) - 1;
  Expr step = type.strides.back();
  Expr runLength = 1;
  for (int64_t axis = type.rank() - 1; axis >= 0; --axis) {
    runLength = runLength * type.dim(axis);
    if (axis > 0 && (constraints.equal(type.strides[axis - 1], runLength * step) ||
                     constraints.equal(type.dim(axis - 1), 1)))
      continue;
    Expr taken = 1;
    for (; next >= 0 && (constraints.less(taken, runLength) || constraints.equal(sizes[next], 1));
         --next) {
      strides[next] = taken * step;
      taken = taken * sizes[next];
    }
    if (taken.hint() != runLength.hint()) return std::nullopt;
    constraints.equal(taken, runLength);
    if (axis > 0) step = type.strides[axis - 1];
    runLength = 1;
  }
  if (next >= 0) return std::nullopt;
  return strides;
}

}  // namespace pith::inline core
