#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/ir/editor.h"
#include "core/ir/input_values.h"
#include "core/support/text.h"
#include "minifier/graphs/case_size.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// A script holds no more than this as a literal.
constexpr int64_t kFewElements = 128;
// Larger data is only ever replaced by a constant.
constexpr int64_t kMostBytesEdited = int64_t{16} << 20;

// Among equal values, such an op may rightly pick any index.
bool picksAmongValues(const Graph& graph) {
  constexpr std::array kMarks = {"argm", "sort", "topk",     "kthvalue", "median",
                                 "mode", "cumm", "max_pool", "max.dim",  "min.dim"};
  bool picks = false;
  graph.visitNested([&](const Node& node) {
    if (!node.isCall()) return;
    picks |= std::ranges::any_of(kMarks,
                                 [&](const char* mark) { return contains(node.target, mark); }) ||
             (!node.target.starts_with("aten.") &&
              (baseName(node.target) == "max" || baseName(node.target) == "min"));
  });
  return picks;
}

int64_t elementsOf(const StorageSpec& storage) {
  return storage.bytes.hint() / byteWidth(storage.dtype);
}

StorageSpec withElementsEdited(StorageSpec storage,
                               const std::function<void(std::vector<double>&)>& change) {
  const Tensor flat(makeStorage(storage), storage.dtype, {elementsOf(storage)}, {1});
  std::vector<double> values = flat.values<double>();
  change(values);
  flat.assign(values);
  storage.data = flat.storage();
  return storage;
}

// A site's node is the first input on a storage.
class PlainData final : public Reduction {
 public:
  enum Fill : uint8_t { kZeros, kOnes, kCounting, kWholeNumbers, kTwoDecimals };

  explicit PlainData(Fill fill) : fill_(fill) {}

  std::string_view name() const override { return "plain-data"; }

  std::vector<Site> sites(Subject& current) const override {
    const bool avoidsTies = picksAmongValues(current.graph());
    std::set<const StorageSpec*> seen;
    std::vector<Site> found;
    for (const Node* source : current.graph().sources()) {
      if (!isTensorInput(*source) || !seen.insert(source->input->storage.get()).second) continue;
      const StorageSpec& storage = *source->input->storage;
      if (fill_ > kOnes && storage.bytes.hint() > kMostBytesEdited) continue;
      if (fill_ > kCounting && (!isFloat(storage.dtype) || elementsOf(storage) > kFewElements))
        continue;
      if (avoidsTies && isFloat(storage.dtype) && elementsOf(storage) > 1 && fill_ != kCounting &&
          fill_ != kTwoDecimals)
        continue;
      if (dataOddity(filled(storage)) < dataOddity(storage)) found.push_back({source->id});
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    std::set<const StorageSpec*> storages;
    for (const Site& site : chosen)
      storages.insert(current.graph().node(site.node).input->storage.get());
    return mapStorages(current.content(), [&](const StorageSpec& storage) {
      return storages.contains(&storage) ? filled(storage) : storage;
    });
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    constexpr std::array kNames = {"with zeros", "with ones", "with 1, 2, 3 and so on",
                                   "when they are rounded"};
    if (fill_ == kTwoDecimals) return std::nullopt;
    return Need{"the values in " + mention(current.graph().node(site.node)), kNames[fill_]};
  }

 private:
  StorageSpec filled(StorageSpec storage) const {
    if (fill_ <= kOnes) {
      storage.data = nullptr;
      storage.recipe = {Recipe::Kind::Constant, fill_ == kOnes ? 1.0 : 0.0};
      return storage;
    }
    const double scale = fill_ == kTwoDecimals ? 100 : 1;
    return withElementsEdited(storage, [&](std::vector<double>& values) {
      for (int64_t i = 0; i < std::ssize(values); ++i) {
        // Adding 0 turns -0 into 0.
        values[i] = fill_ == kCounting ? static_cast<double>(i % kCountingPeriod + 1)
                                       : std::round(values[i] * scale) / scale + 0.0;
      }
    });
  }

  Fill fill_;
};

// Where the values matter, this finds which ones. A site's variant is a position in the storage.
class ZeroElements final : public Reduction {
 public:
  std::string_view name() const override { return "plain-data"; }

  std::vector<Site> sites(Subject& current) const override {
    std::set<const StorageSpec*> seen;
    std::vector<Site> found;
    if (picksAmongValues(current.graph())) return found;
    for (const Node* source : current.graph().sources()) {
      if (!isTensorInput(*source) || !seen.insert(source->input->storage.get()).second) continue;
      const StorageSpec& storage = *source->input->storage;
      if (!isFloat(storage.dtype) || elementsOf(storage) > kFewElements) continue;
      const std::vector<double> values =
          Tensor(makeStorage(storage), storage.dtype, {elementsOf(storage)}, {1}).values<double>();
      for (int i = 0; i < std::ssize(values); ++i)
        if (values[i] != 0) found.push_back({source->id, i});
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    std::map<const StorageSpec*, std::vector<int>> positions;
    for (const Site& site : chosen)
      positions[current.graph().node(site.node).input->storage.get()].push_back(site.variant);
    return mapStorages(current.content(), [&](const StorageSpec& storage) {
      if (!positions.contains(&storage)) return storage;
      return withElementsEdited(storage, [&](std::vector<double>& values) {
        for (const int position : positions.at(&storage)) values[position] = 0;
      });
    });
  }
};

}  // namespace

Reductions plainData() {
  return {
      passOf<PlainData, PlainData::kZeros>(),       passOf<PlainData, PlainData::kOnes>(),
      passOf<PlainData, PlainData::kCounting>(),    passOf<PlainData, PlainData::kWholeNumbers>(),
      passOf<PlainData, PlainData::kTwoDecimals>(), passOf<ZeroElements>()};
}

}  // namespace pith::minifier
