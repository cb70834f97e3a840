#include "compiler/loop/build/build_loops.h"

#include <algorithm>
#include <map>

#include "compiler/graph/passes/split_complex.h"
#include "compiler/loop/build/nest.h"
#include "compiler/loop/build/stored_values.h"
#include "compiler/loop/reshape_loops.h"

namespace pith::compiler {
namespace {

std::vector<int64_t> allAxes(const Sizes& sizes) { return axisRange(0, std::ssize(sizes)); }

// Dense, with `order` innermost; the axes that it leaves out have size 1.
TensorType laidOut(DType dtype, const Sizes& sizes, const std::vector<int64_t>& order) {
  std::vector<int64_t> axes = allAxes(sizes);
  std::erase_if(axes, [&](int64_t axis) { return std::ranges::count(order, axis) != 0; });
  axes.insert(axes.end(), order.begin(), order.end());
  return {dtype, sizes, stridesInOrder(sizes, axes)};
}

bool suitsLibrary(LibraryOp op, const TensorType& type, const Target& target) {
  if (convolves(op) && !target.isGpu) return type.isDense();
  // cuDNN loads vectors.
  if (convolves(op) && mod(type.offset, 4) != 0) return false;
  if (op != LibraryOp::Matmul) return hasStridesOf(type, {type.dtype, type.sizes});
  const auto hasRows = [&](int64_t rows, int64_t columns) {
    return (type.strides[columns] == 1 || type.dim(columns) == 1) &&
           (type.dim(rows) == 1 || provablyNonNegative(type.strides[rows] - type.dim(columns)));
  };
  const bool batchesApart =
      type.dim(0) == 1 || type.strides[0].hint() >= type.dim(1).hint() * type.dim(2).hint();
  return batchesApart && (hasRows(1, 2) || hasRows(2, 1));
}

class LoopBuilder {
 public:
  LoopBuilder(const PrimGraph& graph, const Target& target, Gate& gate)
      : graph_(graph),
        target_(target),
        context_{graph, gate, std::vector<std::optional<BufferView>>(graph.nodes.size())} {}

  LoopProgram run() && {
    for (const PrimOutput& output : graph_.outputs) program_.outputs.push_back(placeOutput(output));
    std::vector<bool> stored(graph_.nodes.size());
    for (const auto& [id, view] : destinations_) stored[id] = true;
    for (const auto& [id, view] : outputCopies_) stored[id] = stored[id] || isComputed(id);
    for (const WriteBack& write : graph_.writeBacks) stored[write.value] = true;
    stored = chooseStoredValues(graph_, std::move(stored), context_.gate);

    for (PrimId id = 0; id < std::ssize(graph_.nodes); ++id) {
      if (graph_.nodes[id].prim == Prim::Control) {
        buildControl(id);
      } else if (stored[id]) {
        context_.views[id] = build(id);
      }
    }
    for (const auto& [id, view] : outputCopies_) addKernel(copy(id, view));
    writeBackInputs();
    return std::move(program_);
  }

 private:
  bool isComputed(PrimId id) const { return graph_.nodes[id].prim == Prim::Map; }

  BufferView newBuffer(Buffer::Role role, const TensorType& type, int source = -1) {
    program_.buffers.push_back({role, type.dtype, type.span(), source});
    return {static_cast<BufferId>(program_.buffers.size() - 1), type};
  }

  BufferView inputView(PrimId id) {
    const PrimNode& node = graph_.nodes[id];
    std::optional<BufferView>& view = context_.views[id];
    if (!view) view = newBuffer(Buffer::Role::Input, {node.dtype, node.sizes}, node.source);
    return *view;
  }

  PlanOutput placeOutput(const PrimOutput& output) {
    PlanOutput placed{output.type};
    for (const PrimOutput& item : output.items) placed.items.push_back(placeOutput(item));
    if (output.value < 0) return placed;
    const PrimNode& node = graph_.nodes[output.value];
    TensorType type = output.type.isTensor() ? output.type.tensor() : TensorType{node.dtype};
    if (output.viewsInput) {
      placed.view = {inputView(output.value).buffer, type};
      return placed;
    }
    if (output.storage >= 0) {
      if (!returned_.contains(output.storage))
        returned_[output.storage] = newOutput(output.value, output.whole).buffer;
      placed.view = {returned_[output.storage], type};
      return placed;
    }
    type.offset = 0;
    placed.view = newOutput(output.value, isComplex(type.dtype) ? asPairs(type) : type);
    return placed;
  }

  BufferView newOutput(PrimId id, const TensorType& layout) {
    const BufferView view = newBuffer(Buffer::Role::Output, layout);
    if (!computeInPlace(id, view)) outputCopies_.emplace_back(id, view);
    return view;
  }

  // Has a value computed straight into an output, looking through a reshape.
  bool computeInPlace(PrimId id, const BufferView& view) {
    const PrimNode& node = graph_.nodes[id];
    if (!view.type.isDense() || destinations_.contains(id) || node.prim == Prim::Input ||
        node.prim == Prim::Item)
      return false;
    if (node.prim == Prim::Library && !view.type.isContiguous()) return false;
    if (!context_.gate.allow("compute-into-output", node.origin)) return false;
    if (node.isPlainView()) {
      const PrimNode& source = graph_.nodes[node.operands[0]];
      const TensorType plain{source.dtype, source.sizes};
      if (plain.count() == view.type.count() &&
          offsetOf(plain, node.map.targets) == offsetOf(view.type, coordinates(node.sizes)) &&
          computeInPlace(node.operands[0], {view.buffer, plain}))
        return true;
    }
    destinations_.emplace(id, view);
    return true;
  }

  BufferView destinationOf(PrimId id, const std::vector<int64_t>& order) {
    if (const auto found = destinations_.find(id); found != destinations_.end())
      return found->second;
    const PrimNode& node = graph_.nodes[id];
    return newBuffer(Buffer::Role::Temporary, laidOut(node.dtype, node.sizes, order));
  }

  void addKernel(Kernel kernel) {
    simplifyLoops(kernel, context_.gate);
    program_.steps.emplace_back(std::move(kernel));
  }

  Kernel copy(PrimId id, const BufferView& view) {
    Nest nest(context_, graph_.nodes[id].sizes, graph_.nodes[id].origin);
    nest.store(view, {nest.position(), -1}, nest.evaluate(id, nest.position()));
    return std::move(nest).finish(view.type.axisOrder());
  }

  BufferView build(PrimId id) {
    const PrimNode& node = graph_.nodes[id];
    switch (node.prim) {
      case Prim::Input: return inputView(id);
      case Prim::Reduce: return buildReduction(id, node);
      case Prim::Scan: return buildScan(id, node);
      case Prim::Concat: return buildConcat(id, node);
      case Prim::Scatter: return buildScatter(id, node);
      case Prim::Library: return buildLibraryCall(id, node);
      case Prim::Item: return controlResults_.at(node.operands[0])[node.source];
      default: return buildPointwise(id, id);
    }
  }

  // Fills the buffer of `id` with `source`, in the layout in which that is read.
  BufferView buildPointwise(PrimId id, PrimId source) {
    const PrimNode& node = graph_.nodes[id];
    Nest nest(context_, node.sizes, node.origin);
    const int value = nest.evaluate(source, nest.position());
    const BufferView view = destinationOf(id, nest.inReadingOrder(allAxes(node.sizes)));
    nest.store(view, {nest.position(), -1}, value);
    addKernel(std::move(nest).finish(view.type.axisOrder()));
    return view;
  }

  BufferView buildReduction(PrimId id, const PrimNode& node) {
    const Sizes& domain = graph_.nodes[node.operands[0]].sizes;
    Nest nest(context_, domain, node.origin);
    const int value = nest.evaluate(node.operands[0], nest.position());

    std::vector<int64_t> kept = allAxes(domain);
    std::erase_if(kept, [&](int64_t axis) { return std::ranges::binary_search(node.axes, axis); });
    const std::vector<int64_t> outer = nest.inReadingOrder(kept);
    std::vector<int64_t> order;
    for (const int64_t axis : outer) order.push_back(std::ranges::find(kept, axis) - kept.begin());
    Sizes at;
    for (const int64_t axis : kept) at.push_back(nest.position()[axis]);

    const BufferView view = destinationOf(id, order);
    if (std::ranges::all_of(node.axes, [&](int64_t axis) { return domain[axis] == 1; })) {
      nest.store(view, {at, -1}, value);
    } else {
      nest.reduceInto(view, at, value, *node.combine);
    }
    const std::vector<int64_t> inner = nest.inReadingOrder(node.axes);
    addKernel(std::move(nest).finish(outer, inner));
    return view;
  }

  BufferView buildScan(PrimId id, const PrimNode& node) {
    Nest nest(context_, node.sizes, node.origin);
    const int value = nest.evaluate(node.operands[0], nest.position());
    const BufferView view = destinationOf(id, nest.inReadingOrder(allAxes(node.sizes)));
    nest.store(view, {nest.position(), -1}, nest.runningTotal(value, node.dtype, *node.combine));
    std::vector<int64_t> others = view.type.axisOrder();
    std::erase(others, node.axes[0]);
    Kernel kernel = std::move(nest).finish(others, node.axes);
    kernel.overwrites = true;
    addKernel(std::move(kernel));
    return view;
  }

  BufferView buildConcat(PrimId id, const PrimNode& node) {
    const BufferView whole = destinationOf(id, allAxes(node.sizes));
    const int64_t axis = node.axes[0];
    BufferView part = whole;
    for (const PrimId operand : node.operands) {
      part.type.sizes = graph_.nodes[operand].sizes;
      addKernel(copy(operand, part));
      part.type.offset = part.type.offset + part.type.dim(axis) * part.type.strides[axis];
    }
    return whole;
  }

  BufferView buildScatter(PrimId id, const PrimNode& node) {
    const BufferView view = buildPointwise(id, node.operands[0]);
    const Sizes& domain = graph_.nodes[node.operands[1]].sizes;
    Nest nest(context_, domain, node.origin);
    const int value = nest.evaluate(node.operands[1], nest.position());
    nest.store(view, nest.follow(node, nest.position(), -1), value, node.combine);

    const bool mayCollide = node.combine || !node.map.limits.empty();
    std::vector<int64_t> independent;
    std::vector<int64_t> ordered;
    for (const int64_t axis : allAxes(domain)) {
      const bool isSafe = !mayCollide || separatesWrites(node, coordinate(axis, domain[axis]));
      (isSafe ? independent : ordered).push_back(axis);
    }
    Kernel kernel = std::move(nest).finish(independent, ordered);
    kernel.overwrites = true;
    addKernel(std::move(kernel));
    return view;
  }

  // A value as a strided view of a buffer that already holds it.
  std::optional<BufferView> existingView(PrimId id) const {
    const PrimNode& node = graph_.nodes[id];
    const Sizes position = coordinates(node.sizes);
    Sizes at = position;
    for (; !context_.views[id]; id = graph_.nodes[id].operands[0]) {
      if (!graph_.nodes[id].isPlainView()) return std::nullopt;
      at = evaluateAt(graph_.nodes[id].map.targets, at);
    }
    const Expr index = offsetOf(context_.views[id]->type, at);
    Sizes probe(node.sizes.size());
    TensorType type{node.dtype, node.sizes, {}, evaluateAt(index, probe)};
    for (Expr& step : probe) {
      step = 1;
      type.strides.push_back(evaluateAt(index, probe) - type.offset);
      step = 0;
    }
    if (offsetOf(type, position) != index ||
        !std::ranges::all_of(type.strides, provablyNonNegative))
      return std::nullopt;
    return BufferView{context_.views[id]->buffer, type};
  }

  // The value in `layout`, or in any that `suits`.
  BufferView inMemory(PrimId id, const TensorType& layout,
                      const std::function<bool(const TensorType&)>& suits) {
    if (const auto view = existingView(id); view && suits(view->type)) return *view;
    for (auto [made, end] = copies_.equal_range(id); made != end; ++made)
      if (suits(made->second.type) && context_.gate.allow("share-copies", graph_.nodes[id].origin))
        return made->second;
    const BufferView view = newBuffer(Buffer::Role::Temporary, layout);
    addKernel(copy(id, view));
    return copies_.emplace(id, view)->second;
  }

  BufferView inLayout(PrimId id, const TensorType& layout) {
    return inMemory(id, layout,
                    [&](const TensorType& found) { return hasStridesOf(found, layout); });
  }

  BufferView buildLibraryCall(PrimId id, const PrimNode& node) {
    // Pointwise ops and reductions write in the order in which they read, which carries this layout
    // on to the next convolution.
    std::vector<int64_t> imageOrder = allAxes(node.sizes);
    if (convolves(node.library) && context_.gate.allow("channels-last", node.origin))
      std::rotate(imageOrder.begin() + 1, imageOrder.begin() + 2, imageOrder.end());
    const bool givesWeight = node.library == LibraryOp::ConvolutionWeightGrad;
    const auto operand = [&](size_t i, bool isImage) {
      const PrimNode& given = graph_.nodes[node.operands[i]];
      const TensorType layout =
          laidOut(given.dtype, given.sizes, isImage ? imageOrder : allAxes(given.sizes));
      return inMemory(node.operands[i], layout, [&](const TensorType& found) {
        return suitsLibrary(node.library, found, target_);
      });
    };
    const BufferView left = operand(0, true);
    LibraryCall call{node.library, left,
                     node.library == LibraryOp::SortingOrder ? left : operand(1, givesWeight),
                     destinationOf(id, givesWeight ? allAxes(node.sizes) : imageOrder),
                     node.geometry};
    if (node.operands.size() > 2)
      call.bias = inLayout(node.operands[2], {node.dtype, graph_.nodes[node.operands[2]].sizes});
    program_.steps.emplace_back(call);
    return call.result;
  }

  void buildControl(PrimId id) {
    const PrimNode& node = graph_.nodes[id];
    ControlCall call{node.control, node.procedures};
    auto layout = node.layouts.begin();
    for (const PrimId operand : node.operands)
      call.operands.push_back(inLayout(operand, *layout++));
    while (layout != node.layouts.end())
      call.results.push_back(newBuffer(Buffer::Role::Temporary, *layout++));
    controlResults_[id] = call.results;
    program_.steps.emplace_back(std::move(call));
  }

  // Last of all and only from other buffers, since any kernel may read the inputs' old values.
  void writeBackInputs() {
    std::vector<std::pair<PrimId, BufferView>> savedInputs;
    for (const WriteBack& write : graph_.writeBacks) {
      if (graph_.nodes[write.value].prim != Prim::Input) continue;
      const BufferView saved =
          newBuffer(Buffer::Role::Temporary, context_.views[write.value]->type);
      addKernel(copy(write.value, saved));
      savedInputs.emplace_back(write.value, saved);
    }
    std::vector<BufferId> targets;
    for (const WriteBack& write : graph_.writeBacks)
      targets.push_back(context_.views[write.storage]->buffer);
    for (const auto& [id, saved] : savedInputs) context_.views[id] = saved;
    for (size_t i = 0; i < targets.size(); ++i) {
      Kernel kernel = copy(graph_.writeBacks[i].value, {targets[i], graph_.writeBacks[i].layout});
      kernel.overwrites = true;
      addKernel(std::move(kernel));
    }
  }

  const PrimGraph& graph_;
  Target target_;
  NestContext context_;
  LoopProgram program_;
  std::map<PrimId, BufferView> destinations_;
  std::multimap<PrimId, BufferView> copies_;
  std::map<int, BufferId> returned_;  // By PrimOutput::storage.
  std::map<PrimId, std::vector<BufferView>> controlResults_;
  std::vector<std::pair<PrimId, BufferView>> outputCopies_;
};

}  // namespace

LoopProgram buildLoops(const PrimGraph& graph, const Target& target, Gate& gate) {
  return LoopBuilder(graph, target, gate).run();
}

}  // namespace pith::compiler
