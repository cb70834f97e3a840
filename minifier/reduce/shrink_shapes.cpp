#include <algorithm>

#include "core/ir/editor.h"
#include "core/ops/infer.h"
#include "core/ops/stand_ins.h"
#include "core/support/error.h"
#include "minifier/reduce/input_data.h"
#include "minifier/reduce/reduction.h"
#include "minifier/reduce/size_system.h"

namespace pith {
namespace {

// Larger stand-in data is drawn anew at the smaller size, rather than made in full to be cropped.
constexpr int64_t kLargestCroppedStandIn = 1 << 20;

enum class Corner : uint8_t { First, Last };

// Smaller sizes in the same kind of layout: axes in the same order, and broadcasts, gaps and an
// offset where there were any.
TensorType resized(const TensorType& old, const Sizes& sizes) {
  TensorType type{old.dtype, sizes, Sizes(sizes.size()), old.offset.hint() > 0 ? 1 : 0};
  const std::vector<int64_t> order = old.axisOrder();
  int64_t oldSpan = 1;
  int64_t span = 1;
  for (auto axis = order.rbegin(); axis != order.rend(); ++axis) {
    const int64_t stride = old.strides[*axis].hint();
    if (stride == 0) continue;
    if (stride > oldSpan && old.dim(*axis).hint() > 1) ++span;
    type.strides[*axis] = span;
    span *= std::max<int64_t>(sizes[*axis].hint(), 1);
    if (old.dim(*axis).hint() > 1) oldSpan = stride * old.dim(*axis).hint();
  }
  return type;
}

Tensor cropped(const Input& old, const TensorType& type, Corner corner) {
  Tensor part = tensorOf(old);
  for (int64_t axis = 0; axis < type.rank(); ++axis) {
    const int64_t size = type.dim(axis).hint();
    part = part.narrow(axis, corner == Corner::First ? 0 : part.size(axis) - size, size);
  }
  const Tensor tensor(Storage::zeroed((type.offset + type.span()).hint() * byteWidth(type.dtype)),
                      type.dtype, hints(type.sizes), hints(type.strides), type.offset.hint());
  tensor.copyFrom(part);
  return tensor;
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
    node.input = std::make_shared<Input>(withTensor(*node.input, tensor));
    edit.replace(node);
  }
  return std::move(edit).finish();
}

// A site is an unknown of the case's size system.
class ShrinkShapes final : public Reduction {
 public:
  // A target of 0 stands for half of each size.
  ShrinkShapes(int64_t target, Corner corner) : target_(target), corner_(corner) {}

  std::string_view name() const override { return "shrink-shapes"; }
  bool keepsValues() const override { return false; }

  std::vector<Site> sites(Subject& current) const override {
    const SizeSystem system(current.content());
    std::vector<Site> found;
    for (int unknown = 0; unknown < std::ssize(system.values()); ++unknown)
      if (system.isFree(unknown) && targetFor(system.values()[unknown]) < system.values()[unknown])
        found.push_back({.variant = unknown});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    const SizeSystem system(current.content());
    // One at a time, since setting one size may already have settled another.
    std::map<int, int64_t> targets;
    std::optional<SizeSystem::Values> values;
    for (const Site& site : chosen) {
      const int64_t old = system.values()[site.variant];
      if (values && (*values)[site.variant] != old) continue;
      targets[site.variant] = targetFor(old);
      if (auto solved = system.solve(targets)) {
        values = std::move(solved);
      } else {
        targets.erase(site.variant);
      }
    }
    if (!values) return std::nullopt;
    const Case smaller = withData(current.content(), system.graphAt(*values));
    if (breaksARule(smaller) && !breaksARule(current.content())) return std::nullopt;
    return withIndicesInRange(current.content(), smaller);
  }

 private:
  int64_t targetFor(int64_t size) const { return target_ > 0 ? target_ : (size + 1) / 2; }

  static bool breaksARule(const Case& subject) {
    try {
      inferTypes(subject.graph());
      return false;
    } catch (const UserError&) {
      return true;
    }
  }

  Input smallerInput(const Input& old, const Sizes& sizes) const {
    const TensorType type = resized(old.type.tensor(), sizes);
    if (old.storage->data || old.storage->bytes.hint() <= kLargestCroppedStandIn)
      return withTensor(old, cropped(old, type, corner_));
    Input input = Input::standIn(type, old.storage->recipe, old.storage->device);
    input.requiresGrad = old.requiresGrad;
    return input;
  }

  Case withData(const Case& before, const Graph& graph) const {
    std::vector<Node> nodes = graph.nodes();
    for (Node& node : nodes) {
      if (node.isCall() || !node.input->type.isTensor()) continue;
      const std::shared_ptr<const Input>& old = before.graph().node(node.id).input;
      const Sizes sizes = node.input->type.tensor().sizes;
      node.input = sizes == old->type.tensor().sizes
                       ? old
                       : std::make_shared<Input>(smallerInput(*old, sizes));
    }
    return before.with(Graph(std::move(nodes), graph.result()));
  }

  int64_t target_;
  Corner corner_;
};

}  // namespace

std::vector<const Reduction*> shrinkShapes() {
  // 1 broadcasts and takes other code paths, so 2 comes first. 17 and 9 keep a vector and a tail.
  // Halving towards either corner homes in on the data that a failure needs.
  static const ShrinkShapes passes[] = {{2, Corner::First},  {3, Corner::First}, {9, Corner::First},
                                        {17, Corner::First}, {0, Corner::First}, {0, Corner::Last}};
  std::vector<const Reduction*> list;
  for (const ShrinkShapes& pass : passes) list.push_back(&pass);
  return list;
}

}  // namespace pith
