#include "minifier/graphs/shapes/cropping.h"

#include <algorithm>
#include <map>

#include "core/ir/editor.h"
#include "core/ir/input_values.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/error.h"
#include "minifier/graphs/input_data.h"
#include "minifier/graphs/queries.h"

namespace pith::minifier {
namespace {

// Larger stand-in data is drawn anew at the smaller size, rather than made in full to be cropped.
constexpr int64_t kLargestCroppedStandIn = 1 << 20;

// Smaller sizes in the same kind of layout: axes in the same order, and broadcasts, gaps and an
// offset where there were any.
TensorType resized(const TensorType& old, const Sizes& sizes) {
  TensorType type{old.dtype, sizes, Sizes(sizes.size()), old.offset.hint() > 0 ? 1 : 0};
  const std::vector<int64_t> order = old.axisOrder();
  int64_t oldSpan = 1;
  Expr span = 1;
  for (auto axis = order.rbegin(); axis != order.rend(); ++axis) {
    const int64_t stride = old.strides[*axis].hint();
    if (stride == 0) continue;
    if (stride > oldSpan && old.dim(*axis).hint() > 1) span = span + 1;
    type.strides[*axis] = span;
    if (sizes[*axis].hint() > 0) span = span * sizes[*axis];
    if (old.dim(*axis).hint() > 1) oldSpan = stride * old.dim(*axis).hint();
  }
  return type;
}

Input cropped(const Input& old, const Sizes& sizes, Corner corner) {
  const TensorType type = resized(old.type.tensor(), sizes);
  if (!old.storage->data && (old.storage->bytes.hint() > kLargestCroppedStandIn ||
                             old.storage->recipe.kind == Recipe::Kind::Constant)) {
    Input input = Input::standIn(type, old.storage->recipe, old.storage->device);
    input.requiresGrad = old.requiresGrad;
    return input;
  }
  Tensor part = tensorOf(old);
  for (int64_t axis = 0; axis < type.rank(); ++axis) {
    const int64_t size = type.dim(axis).hint();
    if (size > part.size(axis)) throw InvalidCase("a size has grown");
    part = part.narrow(axis, corner == Corner::First ? 0 : part.size(axis) - size, size);
  }
  return holding(old, type, part);
}

// Inputs on one storage stay on one, in the same order, and overlap if they did.
void cropTogether(std::vector<Node*> sharers, const Graph& before) {
  const auto oldType = [&](const Node* node) -> const TensorType& {
    return before.node(node->id).input->type.tensor();
  };
  const auto startOf = [](const TensorType& type) {
    return type.offset.hint() * byteWidth(type.dtype);
  };
  const auto endOf = [&](const TensorType& type) {
    return startOf(type) + type.span().hint() * byteWidth(type.dtype);
  };
  std::ranges::stable_sort(sharers, {}, [&](const Node* node) { return startOf(oldType(node)); });
  std::vector<TensorType> types;
  int64_t bytes = 0;
  for (size_t i = 0; i < sharers.size(); ++i) {
    const TensorType& old = oldType(sharers[i]);
    TensorType type = resized(old, sharers[i]->input->type.tensor().sizes);
    if (i > 0) {
      const TensorType& last = oldType(sharers[i - 1]);
      const int64_t step = startOf(old) == startOf(last) ? 0 : 1;
      const int64_t start =
          startOf(old) >= endOf(last) ? endOf(types.back()) : startOf(types.back()) + step;
      type.offset = ceilDiv(start, byteWidth(type.dtype));
    }
    bytes = std::max(bytes, endOf(type));
    types.push_back(type);
  }
  StorageSpec storage = *before.node(sharers[0]->id).input->storage;
  storage.bytes = std::min(storage.bytes.hint(), ceilDiv(bytes, byteWidth(storage.dtype)).hint() *
                                                     byteWidth(storage.dtype));
  if (storage.data)
    storage.data = Storage::copyOf(storage.data->bytes().first(storage.bytes.hint()));
  const auto shared = std::make_shared<StorageSpec>(storage);
  for (size_t i = 0; i < sharers.size(); ++i)
    sharers[i]->input =
        std::make_shared<Input>(Input{types[i], shared, sharers[i]->input->requiresGrad});
}

// For each input, the range that stand-in data would get, which for an index is what it indexes.
std::map<NodeId, int64_t> indexLimits(const Case& subject) {
  const Case fitted = fitStandIns(mapStorages(subject,
                                              [](StorageSpec storage) {
                                                storage.data = nullptr;
                                                return storage;
                                              }),
                                  0);
  std::map<NodeId, int64_t> limits;
  for (const Node* source : fitted.graph().sources()) {
    const auto& storage = source->input->storage;
    if (storage && isInteger(storage->dtype) && storage->recipe.kind == Recipe::Kind::Integers)
      limits[source->id] = static_cast<int64_t>(storage->recipe.b);
  }
  return limits;
}

Case withIndicesInRange(const Case& before, const Case& after) {
  const std::map<NodeId, int64_t> old = indexLimits(before);
  CaseEditor edit(after);
  for (const auto& [id, limit] : indexLimits(after)) {
    if (limit < 1 || !old.contains(id) || limit >= old.at(id)) continue;
    Node node = after.graph().node(id);
    const Tensor tensor = tensorOf(*node.input);
    std::vector<int64_t> indices = tensor.values<int64_t>();
    for (int64_t& index : indices) index %= limit;
    tensor.assign(indices);
    node.input = std::make_shared<Input>(holding(*node.input, node.input->type.tensor(), tensor));
    edit.replace(node);
  }
  return std::move(edit).finish();
}

}  // namespace

Case withCroppedData(const Case& before, const Graph& smaller, Corner corner) {
  std::vector<Node> nodes = smaller.nodes();
  const auto oldInput = [&](const Node* node) { return before.graph().node(node->id).input; };
  std::map<const StorageSpec*, std::vector<Node*>> byStorage;
  for (Node& node : nodes)
    if (isTensorInput(node)) byStorage[oldInput(&node)->storage.get()].push_back(&node);
  for (const auto& [storage, sharers] : byStorage) {
    const auto keepsSizes = [&](const Node* node) {
      return hints(node->input->type.tensor().sizes) == hints(oldInput(node)->type.tensor().sizes);
    };
    if (std::ranges::all_of(sharers, keepsSizes)) {
      for (Node* node : sharers) node->input = oldInput(node);
    } else if (sharers.size() > 1) {
      cropTogether(sharers, before.graph());
    } else {
      sharers[0]->input = std::make_shared<Input>(
          cropped(*oldInput(sharers[0]), sharers[0]->input->type.tensor().sizes, corner));
    }
  }
  return withIndicesInRange(before, before.with(Graph(std::move(nodes), smaller.result())));
}

}  // namespace pith::minifier
