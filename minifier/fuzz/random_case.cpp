#include "minifier/fuzz/random_case.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/ir/editor.h"
#include "core/ops/infer/infer.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/tensor/tensor.h"
#include "minifier/fuzz/call_patterns.h"

namespace pith::minifier {
namespace {

constexpr int64_t kLargestTensor = 20'000;
constexpr int64_t kAttemptsForACall = 10;
// Index arithmetic goes wrong under views, and a sample of one seldom suits another value.
constexpr double kViewShare = 0.15;
constexpr DType kOtherDtypes[] = {DType::F64, DType::F64, DType::BF16, DType::F16,
                                  DType::I64, DType::I32, DType::U8,   DType::Bool};

// A graph in the making. A call that breaks a rule is tried on a copy, which is then dropped.
class Draft {
 public:
  explicit Draft(Draws& draws) : draws_(&draws) {}

  int64_t callCount() const { return std::ranges::count_if(nodes_, &Node::isCall); }

  // Throws UserError if the call does not fit.
  void addCall(const Graph& given) {
    std::optional<NodeId> partner;
    // The bits of a computed float differ with its rounding.
    const bool showsBits = callOf(given).target.ends_with(".dtype") &&
                           baseName(callOf(given).target).starts_with("view");
    // Its saved statistics have to suit its scores, or the exponentials overflow.
    const bool needsSmallScores =
        contains(callOf(given).target, "attention") && contains(callOf(given).target, "backward");
    usesResults_ = !showsBits && !needsSmallScores;
    if (!results_.empty() && usesResults_)
      partner = draws_->chance(0.7) ? results_.back() : draws_->oneOf(results_);
    if (partner && draws_->chance(kViewShare))
      for (int64_t views = 1 + draws_->below(2); views > 0; --views) partner = viewOf(*partner);
    // Either the call takes the partner's sizes, or the partner is cut to sizes that suit the call.
    const bool adopts = partner && draws_->chance(0.6);
    const Graph pattern =
        adopts ? given
               : resized(given, partner ? hints(typeOf(*partner).sizes) : std::vector<int64_t>(),
                         *draws_);
    const std::vector<const Node*> sources = pattern.sources();
    std::map<NodeId, Arg> operands;
    for (const Node* source : sources) {
      TensorType wanted = source->input->type.tensor();
      const bool isFirst = source == sources[0];
      if (adopts && wanted.sizes == sources[0]->input->type.tensor().sizes)
        wanted.sizes = typeOf(*partner).sizes;
      operands[source->id] =
          Arg::value(operandFor(*source->input, wanted, isFirst, isFirst ? partner : std::nullopt));
    }
    const Node call = callOf(pattern).mapLeaves(
        [&](const Arg& leaf) { return leaf.isValue() ? operands.at(leaf.node()) : leaf; });
    requireSeparateFromWritten(call);
    collectResults(add(call));
  }

  Case finish() && {
    std::vector<bool> isUsed(nodes_.size());
    for (const Node& node : nodes_)
      for (const NodeId operand : node.operands()) isUsed[operand] = true;
    std::vector<Arg> outputs;
    for (const NodeId id : results_)
      if (!isUsed[id] || draws_->chance(0.1)) outputs.push_back(Arg::value(id));
    const Case whole(Graph(std::move(nodes_), Arg::tuple(std::move(outputs))));
    return fitStandIns(CaseEditor(whole).finish(), draws_->word());
  }

 private:
  const TensorType& typeOf(NodeId id) const { return types_.types[id].tensor(); }

  NodeId add(Node node) {
    const auto id = static_cast<NodeId>(nodes_.size());
    node.id = id;
    node.line = 0;
    node.name = fmt::format("{}{}", node.isCall() ? "v" : "x", id);
    NodeId owner = id;
    if (node.isCall()) {
      const Schema& schema = *findSchema(node);
      Infer call(types_.operandsOf(schema, node));
      types_.types.push_back(schema.infer(call));
      if (schema.aliasedParameter() && !node.operands().empty())
        owner = owners_[node.operands()[0]];
    } else {
      types_.types.push_back(node.input->type);
      for (const Node& other : nodes_)
        if (other.input && other.input->storage == node.input->storage) owner = owners_[other.id];
    }
    const Type& type = types_.types.back();
    if (type.isUnknown() || (type.isTensor() && type.tensor().count().hint() > kLargestTensor))
      throw InvalidCase("the result is too large, or has no known size");
    owners_.push_back(owner);
    nodes_.push_back(std::move(node));
    return id;
  }

  NodeId addOp(std::string target, std::vector<Arg> args) {
    return add({.target = std::move(target), .args = std::move(args)});
  }

  void collectResults(NodeId id) {
    const Type type = types_.types[id];
    if (type.isTensor()) return results_.push_back(id);
    if (!type.isList()) throw InvalidCase("the result is no tensor");
    // The first item goes last, to be the likeliest partner.
    for (int64_t i = std::min<int64_t>(std::ssize(type.items()), 3) - 1; i >= 0; --i)
      if (type.items()[i].isTensor() && sampleReturns(nodes_[id], i))
        results_.push_back(addOp("operator.getitem", {Arg::value(id), Scalar(i)}));
  }

  // The further results of these are PyTorch's own business, and differ between its back ends.
  static bool sampleReturns(const Node& call, int64_t item) {
    const std::string_view name = baseName(call.target);
    return item == 0 || !(name.find("attention") != std::string_view::npos ||
                          name.find("embedding_bag") != std::string_view::npos);
  }

  // A write that overlaps what it reads has no defined result.
  void requireSeparateFromWritten(const Node& call) const {
    const std::vector<NodeId> operands = call.operands();
    if (!std::ranges::any_of(findSchema(call)->parameters, &Parameter::written)) return;
    std::set<NodeId> owners;
    for (const NodeId operand : operands)
      if (!owners.insert(owners_[operand]).second) throw InvalidCase("the operands overlap");
  }

  NodeId operandFor(const Input& sample, const TensorType& wanted, bool isFirst,
                    std::optional<NodeId> partner) {
    // Any other operand may be an index, which only its own data keeps in range.
    if (isFirst || isFloat(wanted.dtype)) {
      if (!isFirst && usesResults_ && !results_.empty() && draws_->chance(0.4))
        partner = draws_->oneOf(results_);
      if (partner && typeOf(*partner).sizes == wanted.sizes) return *partner;
      if (partner && typeOf(*partner).count().hint() >= wanted.count().hint() &&
          (isFirst || typeOf(*partner).dtype == wanted.dtype))
        return cutTo(*partner, wanted.sizes);
    }
    const TensorType& own = sample.type.tensor();
    const bool keepsData = sample.storage->data && own.sizes == wanted.sizes &&
                           sample.storage->bytes == own.span() * byteWidth(own.dtype);
    if (keepsData && (!isFloat(wanted.dtype) || draws_->chance(0.5)))
      return add({.kind = NodeKind::Input,
                  .input = std::make_shared<Input>(
                      Input{sample.type, std::make_shared<StorageSpec>(*sample.storage)})});
    const bool changesDtype = isFloat(wanted.dtype) && draws_->chance(0.15);
    return newInput(changesDtype ? draws_->oneOf(kOtherDtypes) : wanted.dtype, wanted.sizes);
  }

  NodeId cutTo(NodeId value, const Sizes& sizes) {
    const int64_t count = product(sizes).hint();
    if (typeOf(value).count() != count) {
      value = addOp("aten.reshape.default",
                    {Arg::value(value), Arg::integers({typeOf(value).count().hint()})});
      const int64_t start = draws_->below(typeOf(value).count().hint() - count + 1);
      value = addOp("aten.slice.Tensor",
                    {Arg::value(value), Scalar(0), Scalar(start), Scalar(start + count)});
    }
    return addOp("aten.reshape.default", {Arg::value(value), Arg::integers(hints(sizes))});
  }

  std::vector<int64_t> shuffledAxes(size_t rank) {
    std::vector<int64_t> order(rank);
    std::iota(order.begin(), order.end(), 0);
    for (int64_t i = std::ssize(order); i > 1; --i)
      std::swap(order[i - 1], order[draws_->below(i)]);
    return order;
  }

  NodeId viewOf(NodeId value) {
    const Shape sizes = hints(typeOf(value).sizes);
    if (sizes.empty() || elementCount(sizes) == 0) return value;
    const Arg base = Arg::value(value);
    if (sizes.size() > 1 && draws_->chance(0.5))
      return addOp("aten.permute.default", {base, Arg::integers(shuffledAxes(sizes.size()))});
    const int64_t axis = draws_->below(std::ssize(sizes));
    const int64_t start = draws_->below((sizes[axis] + 1) / 2);
    if (draws_->chance(0.2)) return addOp("aten.select.int", {base, Scalar(axis), Scalar(start)});
    return addOp("aten.slice.Tensor", {base, Scalar(axis), Scalar(start), Scalar(sizes[axis]),
                                       Scalar(1 + draws_->below(2))});
  }

  TensorType oddLayout(DType dtype, const Sizes& sizes) {
    const std::vector<int64_t> order = shuffledAxes(sizes.size());
    Sizes padded = sizes;
    for (Expr& size : padded) size = size + (draws_->chance(0.2) ? 1 + draws_->below(3) : 0);
    TensorType type{dtype, sizes, stridesInOrder(padded, order),
                    draws_->chance(0.3) ? draws_->below(5) : 0};
    const int64_t step = draws_->chance(0.1) ? 2 : 1;
    for (Expr& stride : type.strides) stride = draws_->chance(0.05) ? 0 : stride * step;
    return type;
  }

  NodeId newInput(DType dtype, const Sizes& sizes) {
    const TensorType type =
        draws_->chance(0.3) ? oddLayout(dtype, sizes) : TensorType{dtype, sizes};
    Input input = Input::standIn(type, plainRecipe(dtype, nodes_.size()));
    for (const Node& other : nodes_) {
      const StorageSpec* storage = other.input ? other.input->storage.get() : nullptr;
      if (storage && isFloat(dtype) && storage->dtype == dtype &&
          storage->bytes.hint() >= input.storage->bytes.hint() && draws_->chance(0.05))
        input.storage = other.input->storage;
    }
    return add({.kind = NodeKind::Input, .input = std::make_shared<Input>(std::move(input))});
  }

  Draws* draws_;
  bool usesResults_ = true;  // In the call that is being added.
  std::vector<Node> nodes_;
  GraphTypes types_;
  std::vector<NodeId> owners_;   // By node, the first that has its storage.
  std::vector<NodeId> results_;  // The tensors that the drawn calls give.
};

}  // namespace

Case randomCase(uint64_t seed, int64_t mostCalls, Ops ops) {
  Draws draws(seed);
  const int64_t calls = std::max<int64_t>(mostCalls / 2 + draws.below(mostCalls / 2 + 1), 1);
  Draft draft(draws);
  while (draft.callCount() < calls) {
    const Graph& pattern = drawPattern(draws);
    if (ops == Ops::Public && callOf(pattern).target.starts_with("prims.")) continue;
    for (int64_t attempt = 0; attempt < kAttemptsForACall; ++attempt) {
      try {
        Draft longer = draft;
        longer.addCall(pattern);
        draft = std::move(longer);
        break;
      } catch (const UserError&) {
        continue;
      }
    }
  }
  return std::move(draft).finish();
}

}  // namespace pith::minifier
