#include <algorithm>
#include <map>

#include "core/ir/editor.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// Takes one axis of size 1 out of every value that has one at a position, and renumbers the
// arguments that name axes. That is a guess, which the shape rules and the reference then judge.
class AxisRemoval {
 public:
  // A negative position counts from the last axis.
  AxisRemoval(Subject& current, int position) : current_(current), position_(position) {}

  Case run() {
    CaseEditor edit(current_.content());
    for (Node node : current_.graph().nodes()) {
      if (node.isCall()) {
        editCall(node);
      } else if (const std::optional<int64_t> axis = loseAxis(node.id, position_)) {
        Input input = *node.input;
        TensorType type = input.type.tensor();
        type.sizes.erase(type.sizes.begin() + *axis);
        type.strides.erase(type.strides.begin() + *axis);
        input.type = type;
        node.input = std::make_shared<Input>(input);
      }
      edit.replace(std::move(node));
    }
    return std::move(edit).finish();
  }

 private:
  int64_t rankOf(NodeId id) const {
    const Type type = current_.typeOf(id);
    return type.isTensor() ? type.tensor().rank() : 0;
  }

  std::optional<int64_t> loseAxis(NodeId id, int64_t position) {
    const int64_t axis = position < 0 ? position + rankOf(id) : position;
    if (axis < 0 || axis >= rankOf(id) || current_.typeOf(id).tensor().dim(axis) != 1)
      return std::nullopt;
    return lost_[id] = axis;
  }

  static Arg renumbered(const Arg& axes, int64_t lost, int64_t rank) {
    const auto plain = [&](const Arg& axis) {
      return axis.number().integer() + (axis.number().integer() < 0 ? rank : 0);
    };
    if (axes.isInteger()) return Scalar(plain(axes) - (plain(axes) > lost ? 1 : 0));
    std::vector<Arg> items;
    for (const Arg& axis : axes.items())
      if (!axis.isInteger() || plain(axis) != lost) items.push_back(renumbered(axis, lost, rank));
    return axes.isSequence() ? Arg::container(axes.kind(), std::move(items)) : axes;
  }

  void editCall(Node& call) {
    const std::vector<NodeId> operands = call.operands();
    const auto operand =
        std::ranges::find_if(operands, [&](NodeId id) { return lost_.contains(id); });
    const bool follows = operand != operands.end();
    const int64_t from = follows ? lost_[*operand] : 0;
    const int64_t rank = follows ? rankOf(*operand) : 0;
    int64_t position = follows && rank == rankOf(call.id) ? from : position_;
    if (follows && baseName(call.target) == "permute" && call.args.size() == 2)
      position =
          std::ranges::find(call.args[1].items(), Arg(Scalar(from))) - call.args[1].items().begin();
    bool hasSizes = false;
    forEachArgument(call, [&](Arg& arg, const Parameter* parameter) {
      if (!parameter) return;
      if (follows && parameter->name.starts_with("dim"))
        arg = renumbered(arg, from, std::max(rank, rankOf(call.id)));
      if (!parameter->type.starts_with("SymInt[]") || std::ssize(arg.items()) != rankOf(call.id))
        return;
      hasSizes = true;
      if (const std::optional<int64_t> axis = loseAxis(call.id, position)) {
        std::vector<Arg> items = arg.items();
        items.erase(items.begin() + *axis);
        arg = Arg::container(arg.kind(), std::move(items));
      }
    });
    if (follows && !hasSizes) loseAxis(call.id, position);
  }

  Subject& current_;
  int position_;
  std::map<NodeId, int64_t> lost_;
};

// A site's variant is the position.
class DropAxes final : public Reduction {
 public:
  std::string_view name() const override { return "drop-axes"; }
  bool combinesSites() const override { return false; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node* source : current.graph().sources()) {
      if (!isTensorInput(*source)) continue;
      const TensorType& type = source->input->type.tensor();
      for (int axis = 0; axis < type.rank(); ++axis)
        for (const int position : {axis - static_cast<int>(type.rank()), axis})
          if (type.dim(axis) == 1 && std::ranges::count(found, position, &Site::variant) == 0)
            found.push_back({.variant = position});
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    return AxisRemoval(current, chosen[0].variant).run();
  }
};

}  // namespace

Reductions dropAxes() { return {passOf<DropAxes>()}; }

}  // namespace pith::minifier
