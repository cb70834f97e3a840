// A layered layout in four steps:
//
// 1. Each node gets the layer below its deepest operand, and then sinks to its first user.
// 2. An edge that skips layers gets a route: a slot of no width in each layer on its way.
// 3. Sweeps down and up order each layer's slots so that few edges cross.
// 4. Further sweeps move each slot towards its neighbours, as far as that order allows.
#include "core/formats/picture/layout.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace pith::inline core::picture {
namespace {

constexpr int kLongestEdge = 80;
constexpr int64_t kMostRouteSlots = 150'000;
constexpr int kOrderingRounds = 2;
constexpr int kPlacingRounds = 3;
constexpr double kGap = 14;
// A route holds its place against a box, so that long edges run straight.
constexpr double kRouteWeight = 30;
// The longest path runs straight down, or the drawing would drift to one side.
constexpr double kSpineWeight = 3000;

// A box, or the place where the edges of one value pass through a layer.
struct Slot {
  int node;  // For a route, the producer.
  bool isRoute;
  double width;
  std::vector<int> above;
  std::vector<int> below;
  double x = 0;
  bool isSpine = false;
};

class Arranger {
 public:
  explicit Arranger(const std::vector<LayoutNode>& nodes) : nodes_(nodes), users_(nodes_.size()) {
    for (int node = 0; node < std::ssize(nodes_); ++node)
      for (const int operand : nodes_[node].operands) users_[operand].push_back(node);
  }

  Layout run() && {
    assignLayers();
    markSpine();
    addRoutes(longestAffordableEdge());
    for (int round = 0; round < kOrderingRounds; ++round) {
      sweep(true, &Arranger::order);
      sweep(false, &Arranger::order);
    }
    for (int round = 0; round < kOrderingRounds; ++round) sweep(true, &Arranger::untangle);
    for (int round = 0; round < kPlacingRounds; ++round) {
      sweep(true, &Arranger::place);
      sweep(false, &Arranger::place);
    }
    sweep(true, &Arranger::place);
    return finish();
  }

 private:
  int& layerOf(int node) { return layout_.boxes[node].layer; }

  void assignLayers() {
    for (const LayoutNode& node : nodes_) {
      int layer = 0;
      for (const int operand : node.operands) layer = std::max(layer, layerOf(operand) + 1);
      depths_.push_back(layer);
      layout_.boxes.push_back({0, node.width, layer});
    }
    // Weights, and what is made of them alone, sink to just above their first user.
    for (int node = static_cast<int>(nodes_.size()) - 1; node >= 0; --node) {
      int lowest = INT32_MAX;
      for (const int user : users_[node])
        if (!nodes_[user].isOutput) lowest = std::min(lowest, layerOf(user) - 1);
      if (lowest != INT32_MAX) layerOf(node) = lowest;
    }
    for (int node = 0; node < std::ssize(nodes_); ++node) {
      if (nodes_[node].isOutput) layerOf(node) = layerOf(nodes_[node].operands[0]) + 1;
      slots_.push_back({node, false, std::max(layout_.boxes[node].width, nodes_[node].labelWidth)});
      rows_.resize(std::max<size_t>(rows_.size(), layerOf(node) + 1));
      rows_[layerOf(node)].push_back(node);
    }
  }

  void markSpine() {
    for (int node = rows_.empty() ? -1 : rows_.back()[0]; node >= 0;) {
      slots_[node].isSpine = true;
      const std::vector<int>& operands = nodes_[node].operands;
      const auto deepest =
          std::ranges::max_element(operands, {}, [&](int at) { return depths_[at]; });
      node = deepest == operands.end() ? -1 : *deepest;
    }
  }

  // The layers that a value passes on its way to the users within reach.
  int routeLength(int node, int reach) {
    int length = 0;
    for (const int user : users_[node])
      if (const int span = layerOf(user) - layerOf(node); span <= reach)
        length = std::max(length, span - 1);
    return length;
  }

  int longestAffordableEdge() {
    for (int reach = kLongestEdge;; reach /= 2) {
      int64_t slots = 0;
      for (int node = 0; node < std::ssize(nodes_); ++node) slots += routeLength(node, reach);
      if (slots <= kMostRouteSlots) return reach;
    }
  }

  void connect(int from, int to) {
    slots_[from].below.push_back(to);
    slots_[to].above.push_back(from);
  }

  void addRoutes(int reach) {
    for (int node = 0; node < std::ssize(nodes_); ++node) {
      std::vector<int> route = {node};
      for (int left = routeLength(node, reach); left > 0; --left) {
        const int slot = static_cast<int>(slots_.size());
        slots_.push_back({node, true, 0});
        rows_[layerOf(node) + route.size()].push_back(slot);
        connect(route.back(), slot);
        route.push_back(slot);
      }
      for (const int user : users_[node]) {
        const int span = layerOf(user) - layerOf(node);
        if (span > reach) layout_.longEdges.emplace_back(node, user);
        if (span <= reach) connect(route[span - 1], user);
      }
    }
    for (const std::vector<int>& row : rows_) spread(row);
  }

  void spread(const std::vector<int>& row) {
    for (size_t at = 0; at < row.size(); ++at)
      slots_[row[at]].x = (static_cast<double>(at) + 0.5) / static_cast<double>(row.size());
  }

  void sweep(bool downwards, void (Arranger::*step)(std::vector<int>&, bool)) {
    for (size_t at = 0; at < rows_.size(); ++at)
      (this->*step)(rows_[downwards ? at : rows_.size() - 1 - at], downwards);
  }

  double meanOf(const std::vector<int>& slots) const {
    double sum = 0;
    for (const int slot : slots) sum += slots_[slot].x;
    return sum / static_cast<double>(slots.size());
  }

  // Each slot goes to the mean of its neighbours on the side that has been swept.
  void order(std::vector<int>& row, bool downwards) {
    for (const int index : row) {
      Slot& slot = slots_[index];
      const std::vector<int>& near = downwards ? slot.above : slot.below;
      if (!near.empty()) slot.x = meanOf(near);
    }
    std::ranges::stable_sort(row, {}, [&](int slot) { return slots_[slot].x; });
    spread(row);
  }

  // How many fewer edges would cross if the two changed places.
  int gainOfSwap(const Slot& left, const Slot& right) const {
    constexpr size_t kMostPairs = 400;
    int gain = 0;
    for (const auto side : {&Slot::above, &Slot::below}) {
      if ((left.*side).size() * (right.*side).size() > kMostPairs) return 0;
      for (const int a : left.*side)
        for (const int b : right.*side) gain += a == b ? 0 : slots_[a].x > slots_[b].x ? 1 : -1;
    }
    return gain;
  }

  // There and back, so that a slot can travel far in either direction.
  void untangle(std::vector<int>& row, bool) {
    for (size_t step = 1; step + 1 < 2 * row.size(); ++step) {
      const size_t at = step < row.size() ? step : 2 * row.size() - 1 - step;
      if (gainOfSwap(slots_[row[at - 1]], slots_[row[at]]) > 0) std::swap(row[at - 1], row[at]);
    }
    spread(row);
  }

  // Where a slot would like to be, and how much.
  std::pair<double, double> wishOf(const Slot& slot, bool downwards) const {
    const std::vector<int>& near = downwards ? slot.above : slot.below;
    if (slot.isSpine) return {0, kSpineWeight};
    if (near.empty()) return {slot.x, 0.01};
    for (const int other : near)
      if (slot.isRoute && slots_[other].isRoute) return {slots_[other].x, kRouteWeight};
    // A call stays below the calls that it continues, and its weights stand aside.
    std::vector<int> calls;
    for (const int other : near)
      if (!slots_[other].isRoute && !slots_[other].above.empty()) calls.push_back(other);
    const bool isMinor = slot.isRoute || slot.above.empty();
    return {meanOf(calls.empty() ? near : calls), isMinor ? 0.05 : 1};
  }

  // The least-squares fit to the wishes that keeps the order and the gaps. Less its distance from
  // the row's start, each place may not fall, so neighbours that would are pooled.
  void place(std::vector<int>& row, bool downwards) {
    struct Pool {
      double sum;
      double weight;
      size_t end;
      double mean() const { return sum / weight; }
    };
    std::vector<Pool> pools;
    std::vector<double> offsets(row.size());
    for (size_t at = 0; at < row.size(); ++at) {
      const Slot& slot = slots_[row[at]];
      if (at > 0)
        offsets[at] = offsets[at - 1] + (slots_[row[at - 1]].width + slot.width) / 2 + kGap;
      const auto [wish, weight] = wishOf(slot, downwards);
      Pool pool{(wish - offsets[at]) * weight, weight, at + 1};
      for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back())
        pool = {pool.sum + pools.back().sum, pool.weight + pools.back().weight, pool.end};
      pools.push_back(pool);
    }
    size_t at = 0;
    for (const Pool& pool : pools)
      for (; at < pool.end; ++at) slots_[row[at]].x = pool.mean() + offsets[at];
  }

  Layout finish() {
    double left = HUGE_VAL;
    for (const Slot& slot : slots_) left = std::min(left, slot.x - slot.width / 2);
    for (Slot& slot : slots_) {
      slot.x = std::round(slot.x - left);
      layout_.width = std::max(layout_.width, slot.x + slot.width / 2);
    }
    for (const std::vector<int>& row : rows_) {
      Layout::Layer& layer = layout_.layers.emplace_back();
      for (const int index : row) {
        const Slot& slot = slots_[index];
        if (!slot.isRoute) {
          layer.boxes.push_back(index);
          layout_.boxes[index].x = slot.x;
        }
        for (const int next : slot.below)
          layer.links.push_back(
              {slot.x, slots_[next].x, slot.node, slots_[next].isRoute ? -1 : next});
      }
    }
    return std::move(layout_);
  }

  const std::vector<LayoutNode>& nodes_;
  std::vector<std::vector<int>> users_;
  std::vector<int> depths_;  // The longest way to each node.
  std::vector<Slot> slots_;  // The boxes come first, in the order of the nodes.
  std::vector<std::vector<int>> rows_;
  Layout layout_;
};

}  // namespace

int Layout::boxAt(double x, double y) const {
  if (y < 0 || y >= height() || std::fmod(y, kLayerPitch) > kBoxHeight) return -1;
  for (const int index : layers[static_cast<size_t>(y / kLayerPitch)].boxes)
    if (std::abs(x - boxes[index].x) <= boxes[index].width / 2) return index;
  return -1;
}

Layout layOut(const std::vector<LayoutNode>& nodes) { return Arranger(nodes).run(); }

}  // namespace pith::inline core::picture
