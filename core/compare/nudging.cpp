#include "core/compare/nudging.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>

#include "core/ir/editor.h"
#include "core/ir/input_values.h"
#include "core/ops/infer/infer.h"
#include "core/ops/infer/promotion.h"
#include "core/support/error.h"
#include "core/support/hash.h"
#include "core/support/parallel.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

// The share by which round `round` moves the number that `key` stands for.
double nudgeOf(DType dtype, int round, uint64_t key) {
  const double amplitude = epsilon(dtype) * (byteWidth(dtype) <= 2 ? 1 : 64);
  return (round % 2 == 0 ? amplitude : -amplitude) * (2 * randomUnit(round / 2, key) - 1);
}

void perturb(const Tensor& flat, int round) {
  parallelFor(flat.count(), 1 << 20, [&](int64_t begin, int64_t end) {
    std::vector<double> block;
    for (int64_t first = begin; first < end; first += std::ssize(block)) {
      block.resize(std::min<int64_t>(4096, end - first));
      flat.read<double>(first, block);
      for (double& value : block) {
        // Whole numbers are often indices or counts, on which floor() and == are meant to be exact.
        if (!std::isfinite(value) || value == std::floor(value)) continue;
        value *= 1 + nudgeOf(flat.dtype(), round, std::bit_cast<uint64_t>(value));
      }
      flat.write<double>(first, block);
    }
  });
}

// The same case on other values for its inputs.
Case withValues(const Case& subject, const std::vector<Value>& values) {
  std::map<const Input*, const Value*> valueOf;
  const Value* next = values.data();
  for (const Node* source : subject.graph().sources()) valueOf[source->input.get()] = next++;
  std::map<const Storage*, std::shared_ptr<const StorageSpec>> specs;
  return mapInputs(subject, [&](const Node& node) {
    Input input = *node.input;
    const auto found = valueOf.find(node.input.get());
    if (found == valueOf.end() || !found->second->isTensor()) return input;
    const std::shared_ptr<Storage>& data = found->second->tensor().storage();
    auto& spec = specs[data.get()];
    if (!spec)
      spec = std::make_shared<StorageSpec>(
          StorageSpec{data->size(), input.storage->dtype, input.storage->device, data});
    input.storage = spec;
    return input;
  });
}

// An op of several roundings may give unequal results for equal elements, and miss a whole number.
// No nudge of the inputs shows that.
enum class Rounding : uint8_t {
  Once,
  Sums,       // Exact on whole numbers.
  Averages,   // Inexact even on whole numbers.
  Subtracts,  // Takes a rounded mean or neighbour from its operand, and may magnify what is left.
};

Rounding roundingOf(const Node& node) {
  const std::string_view name = baseName(node.target);
  const auto has = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(name, part); });
  };
  const auto is = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
  };
  if (!node.isCall() || name.ends_with("_")) return Rounding::Once;
  if (has({"layer_norm", "batch_norm", "group_norm", "instance_norm", "fft"}) ||
      is({"var", "std", "var_mean", "std_mean", "grid_sampler_2d_backward",
          "grid_sampler_3d_backward"}))
    return Rounding::Subtracts;
  if (has({"softmax", "avg_pool", "grid_sampler", "attention"}) ||
      is({"mean", "logsumexp", "lerp"}) || (has({"upsample"}) && !has({"nearest"})))
    return Rounding::Averages;
  return has({"conv1d", "conv2d", "conv3d", "convolution"}) ||
                 is({"sum", "cumsum", "mm", "bmm", "addmm", "baddbmm", "matmul", "linear", "mv",
                     "dot"})
             ? Rounding::Sums
             : Rounding::Once;
}

class GraphNudger {
 public:
  GraphNudger(const Graph& graph, int round)
      : graph_(graph), types_(inferTypes(graph).types), round_(round), nextId_(graph.idLimit()) {}

  Graph run() && {
    for (Node node : graph_.nodes()) {
      const std::string_view name = baseName(node.target);
      const size_t source = name == "signbit"                           ? 0
                            : name == "copysign" || name == "copysign_" ? 1
                                                                        : SIZE_MAX;
      if (round_ % 2 == 1 && source < node.args.size() && isFloats(node.args[source]))
        node.args[source] = withOtherNans(node.args[source]);
      // Running statistics may be written to, so they have to stay as they are.
      const size_t operands =
          contains(name, "batch_norm") || contains(name, "instance_norm") ? 3 : SIZE_MAX;
      for (size_t i = 0; i < std::min(operands, node.args.size()); ++i)
        if (roundingOf(node) == Rounding::Subtracts && isWide(node.args[i]))
          node.args[i] =
              add(jittered(node.args[i], types_[node.args[i].node()], Rounding::Averages));
      nodes_.push_back(makesFloatsOfIntegers(node) ? moved(node) : withRoundedResult(node));
    }
    return {std::move(nodes_), graph_.result()};
  }

 private:
  bool isFloats(const Arg& arg) const {
    return arg.isValue() && types_[arg.node()].isTensor() &&
           isFloat(types_[arg.node()].tensor().dtype);
  }

  // Narrower floats are computed in float32, and then rounded once.
  bool isWide(const Arg& arg) const {
    return isFloats(arg) && byteWidth(types_[arg.node()].tensor().dtype) >= 4;
  }

  bool makesFloatsOfIntegers(const Node& node) const {
    const std::vector<NodeId> operands = node.operands();
    return node.isCall() && isFloats(Arg::value(node.id)) && operands.size() == 1 &&
           node.args.size() == 1 && node.keywords.empty() && types_[operands[0]].isTensor() &&
           !isInexact(types_[operands[0]].tensor().dtype);
  }

  Arg add(Node node) {
    node.id = nextId_++;
    node.name = fmt::format("pith_nudge_{}", node.id);
    return Arg::value(nodes_.emplace_back(std::move(node)).id);
  }

  Arg call(const char* op, std::vector<Arg> args) {
    return add({.target = op, .args = std::move(args)});
  }

  Arg withOtherNans(const Arg& value) {
    return call("aten.where.self",
                {call("aten.isnan.default", {value}), call("aten.neg.default", {value}), value});
  }

  // Large floats are whole for want of digits, which does not count.
  Arg isWhole(const Arg& value, const Type& type) {
    const Scalar large(1 / epsilon(type.tensor().dtype));
    const Arg isSmall = call("aten.lt.Scalar", {call("aten.abs.default", {value}), large});
    return call("aten.logical_and.default",
                {isSmall, call("aten.eq.Tensor", {value, call("aten.floor.default", {value})})});
  }

  // A call that moves each element by a few roundings of its own.
  Node jittered(const Arg& value, const Type& type, Rounding rounding) {
    const Arg ones = call("aten.ones_like.default", {value});
    Arg phase = ones;
    for (int64_t axis = 0; axis < type.tensor().rank(); ++axis)
      phase = call("aten.add.Tensor", {call("aten.mul.Tensor", {phase, Scalar(1.7)}),
                                       call("aten.cumsum.default", {ones, Scalar(axis)})});
    const double share = epsilon(type.tensor().dtype) * (round_ % 2 == 0 ? 8 : -8);
    const Arg wave =
        call("aten.sin.default",
             {call("aten.mul.Tensor", {phase, Scalar(1 + 2 * randomUnit(round_ / 2, nextId_))})});
    Arg factor = call("aten.add.Tensor", {ones, call("aten.mul.Tensor", {wave, Scalar(share)})});
    if (rounding == Rounding::Sums)
      factor = call("aten.where.self", {isWhole(value, type), ones, factor});
    return {.target = "aten.mul.Tensor", .args = {value, factor}};
  }

  Node withRoundedResult(const Node& node) {
    const bool isItem = node.isGetItem() && node.args.at(0).isValue();
    const Rounding rounding = roundingOf(isItem ? graph_.node(node.args[0].node()) : node);
    if (rounding == Rounding::Once || !isWide(Arg::value(node.id))) return node;
    Node rounded = jittered(add(node), types_[node.id], rounding);
    rounded.id = node.id;
    rounded.name = node.name;
    return rounded;
  }

  // All by the same share, but for whole numbers.
  Node moved(const Node& node) {
    const Arg exact = add(node);
    const double share = nudgeOf(types_[node.id].tensor().dtype, round_, node.id);
    return {.id = node.id,
            .name = node.name,
            .target = "aten.where.self",
            .args = {isWhole(exact, types_[node.id]), exact,
                     call("aten.mul.Tensor", {exact, Scalar(1 + share)})}};
  }

  const Graph& graph_;
  std::vector<Type> types_;
  int round_;
  NodeId nextId_;
  std::vector<Node> nodes_;
};

}  // namespace

std::vector<Value> perturbValues(const std::vector<Value>& values, int round, NarrowInputs narrow) {
  std::vector<Value> copies = copyValues(values);
  std::set<const Storage*> done;
  for (const Value& value : copies) {
    if (!value.isTensor() || !isInexact(value.tensor().dtype())) continue;
    const std::shared_ptr<Storage>& storage = value.tensor().storage();
    const DType dtype = realDtype(value.tensor().dtype());
    if (byteWidth(dtype) > (narrow == NarrowInputs::Move ? 1 : 2) &&
        done.insert(storage.get()).second)
      perturb({storage, dtype, {storage->size() / byteWidth(dtype)}, {1}}, round);
  }
  return copies;
}

bool roundsCoarsely(const Case& subject) {
  const auto isNarrow = [](DType dtype) { return isFloat(dtype) && byteWidth(dtype) <= 2; };
  bool isCoarse = subject.context().autocast;
  for (const auto& [name, value] : subject.context().settings)
    isCoarse |=
        name.ends_with("_precision") || (name.ends_with("tf32") && value == Arg(Scalar(true)));
  subject.graph().visitNested([&](const Node& node) {
    isCoarse |=
        node.kind == NodeKind::Method && (node.target == "half" || node.target == "bfloat16");
    isCoarse |= node.target.ends_with("._enter_autocast");
    isCoarse |=
        node.input && node.input->type.isTensor() && isNarrow(node.input->type.tensor().dtype);
    node.visitArgs([&](const Arg& arg) {
      isCoarse |= arg.kind() == Arg::Kind::DType && isNarrow(arg.dtype());
    });
  });
  return isCoarse;
}

Case nudged(const Case& subject, const std::vector<Value>& inputs, int round, NarrowInputs narrow) {
  const Case moved = withValues(subject, perturbValues(inputs, round, narrow));
  try {
    return moved.with(GraphNudger(moved.graph(), round).run());
  } catch (const UserError&) {
    // PyTorch runs some graphs that our shape rules reject.
    return moved;
  }
}

}  // namespace pith::inline core
