#include <cmath>

#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"
#include "core/ops/schema/attention_call.h"

namespace pith::compiler {
namespace {

class Attention {
 public:
  explicit Attention(const Call& call)
      : call_(call),
        shape_(call),
        query_(operand("query")),
        key_(perHead("key")),
        value_(perHead("value")) {}

  Lowered forward() const {
    const Val given = scores();
    const Val top = reduce(given, Fn::Max, {3}, true);
    const Val shift = select(isInfinite(top), 0, top);
    const Val powers = exp(given - shift);
    // A query that sees no key gives zeros.
    const Val found = sum(powers, {3});
    const Val divisor = select(equal(found, 0), 1, found);
    const Val totals = log(divisor) + shift;
    const Val seed = shape_.dropout > 0 ? streamOf(call_) : call_.builder().constant(DType::I64, 0);
    const Val output = headsFirst(matrixProduct(dropped(powers * (1 / divisor), seed), value_));
    if (call_.resultType().isTensor()) return output;

    std::vector<Lowered> results;
    for (const Type& type : call_.resultType().items()) {
      if (results.size() == 1 && type.tensor().count().hint() != 0) {
        const Sizes at = coordinates(type.tensor().sizes);
        results.emplace_back(gather(totals, type.tensor().sizes,
                                    {{at[0], at[1], at[2], 0}, {shape_.queries - 1 - at[2]}}, {}));
      } else {
        results.emplace_back(results.empty()                            ? output
                             : std::ssize(results) == shape_.seedResult ? seed
                                                                        : constantLike(seed, 0));
      }
    }
    return results;
  }

  Lowered backward() const {
    const Val grad = operand(shape_.gradient);
    const Val saved = working(call_, "logsumexp");
    const Val weights = exp(scores() - reshape(slice(saved, 2, 0, shape_.queries),
                                               {shape_.batch, shape_.heads, shape_.queries, 1}));
    const bool isSeeded = shape_.dropout > 0 && !shape_.seed.empty();
    const Val seed = isSeeded ? reshape(slice(flatten(call_.tensor(shape_.seed)), 0, 0, 1), {})
                              : call_.builder().constant(DType::I64, 0);
    const Val ofScores = weights * (dropped(matrixProduct(grad, transposed(value_)), seed) -
                                    sum(grad * operand("out"), {3}));
    const Val scaled = ofScores * shape_.scale;
    return std::vector<Lowered>{headsFirst(matrixProduct(scaled, key_)),
                                perKeyHead(matrixProduct(transposed(scaled), query_)),
                                perKeyHead(matrixProduct(transposed(dropped(weights, seed)), grad)),
                                ofScores};
  }

 private:
  // Its own inverse.
  Val headsFirst(Val value) const { return shape_.lengthFirst ? moveAxis(value, 2, 1) : value; }
  Val operand(std::string_view name) const { return headsFirst(working(call_, name)); }
  Expr sharing() const { return floorDiv(shape_.heads, shape_.keyHeads); }

  Val perHead(std::string_view name) const {
    const Val shared = operand(name);
    Sizes sizes = shared.sizes();
    sizes[1] = shape_.heads;
    Sizes targets = coordinates(sizes);
    targets[1] = floorDiv(targets[1], sharing());
    return reindex(shared, sizes, targets);
  }

  Val perKeyHead(Val grad) const {
    return headsFirst(
        reduce(reshape(grad, {shape_.batch, shape_.keyHeads, sharing(), shape_.keys, grad.size(3)}),
               Fn::Add, {2}));
  }

  Val scores() const {
    Val scores = matrixProduct(query_, transposed(key_)) * shape_.scale;
    if (!shape_.bias.empty()) {
      const Val bias = call_.tensor(shape_.bias);
      scores = bias.dtype() == DType::Bool ? select(bias, scores, -HUGE_VAL)
                                           : scores + convert(bias, scores.dtype());
    }
    if (!shape_.causalOffset) return scores;
    const Sizes at = coordinates(scores.sizes());
    return gather(scores, scores.sizes(), {at, {at[2] + *shape_.causalOffset - at[3]}}, {},
                  -HUGE_VAL);
  }

  Val dropped(Val weights, Val seed) const {
    if (shape_.dropout == 0) return weights;
    const Val survives =
        unitDraws(seed, positions(call_.builder(), weights.sizes())) >= shape_.dropout;
    return weights * convert(survives, weights.dtype()) * (1 / (1 - shape_.dropout));
  }

  const Call& call_;
  AttentionCall shape_;
  Val query_;
  Val key_;
  Val value_;
};

}  // namespace

std::vector<LoweringDef> attentionLowerings() {
  LoweringDef forward{{"aten.scaled_dot_product_attention", "aten._efficient_attention_forward",
                       "aten._flash_attention_forward"},
                      [](Call& call) { return Attention(call).forward(); }};
  LoweringDef backward{{"aten._efficient_attention_backward", "aten._flash_attention_backward"},
                       [](Call& call) { return Attention(call).backward(); }};
  for (const std::string kind :
       {"flash_attention_for_cpu", "flash_attention", "efficient_attention", "cudnn_attention",
        "fused_attention_overrideable"}) {
    forward.targets.push_back("aten._scaled_dot_product_" + kind);
    backward.targets.push_back(forward.targets.back() + "_backward");
  }
  return {forward, backward};
}

}  // namespace pith::compiler
