#include <numbers>

#include "compiler/graph/lowerings/families.h"
#include "compiler/graph/lowerings/terms.h"

namespace pith {
namespace {

Val shiftedDown(Val word, int bits) {
  return apply(Fn::ShiftRight, {word, constantLike(word, bits)});
}

// What randomWord() gives.
Val randomWords(Val seed, Val counters) {
  const auto mix = [](Val x) {
    x = (x ^ shiftedDown(x, 30)) * static_cast<int64_t>(0xbf58476d1ce4e5b9);
    x = (x ^ shiftedDown(x, 27)) * static_cast<int64_t>(0x94d049bb133111eb);
    return x ^ shiftedDown(x, 31);
  };
  return mix(mix(convert(seed, DType::U64)) +
             (convert(counters, DType::U64) + 1) * static_cast<int64_t>(0x9e3779b97f4a7c15));
}

Val counters(const Call& call) { return positions(call.builder(), call.result().sizes); }

Val integerDraws(const Call& call) {
  return convert(shiftedDown(randomWords(streamOf(call), counters(call)), 1), DType::I64);
}

Lowered uniform(Call& call) {
  const Val from = workingOr(call, "from", 0);
  const Val unit = convert(unitDraws(streamOf(call), counters(call)), from.dtype());
  return from + (workingOr(call, "to", 1) - from) * min(unit, 1 - epsilon(call.result().dtype) / 2);
}

// In float64, where the angle is exact enough for the cosine to keep its digits near zero.
Lowered normal(Call& call) {
  const auto draws = [&](int which) {
    return convert(unitDraws(streamOf(call), counters(call) * 2 + which), DType::F64);
  };
  const Val standard =
      sqrt(log(1 - draws(0)) * -2) * apply(Fn::Cos, {draws(1) * (2 * std::numbers::pi)});
  const Val centre = workingOr(call, "mean", 0);
  return centre + workingOr(call, "std", 1) * convert(standard, centre.dtype());
}

Lowered integers(Call& call) {
  const Val low =
      call.has("low") ? call.operand("low", DType::I64) : call.builder().constant(DType::I64, 0);
  const Val range =
      call.has("high") ? call.operand("high", DType::I64) - low : constantLike(low, INT64_MAX);
  return low + apply(Fn::Rem, {integerDraws(call), range});
}

Lowered dropout(Call& call) {
  const Val input = working(call, "input");
  const double rate = !call.has("train") || call.flag("train") ? call.scalar("p").real() : 0;
  const Val kept = unitDraws(streamOf(call), positions(call.builder(), input.sizes())) >= rate;
  return std::vector<Lowered>{
      input * convert(kept, input.dtype()) * (rate == 1 ? 0 : 1 / (1 - rate)), kept};
}

}  // namespace

Val unitDraws(Val seed, Val counters) {
  return convert(convert(shiftedDown(randomWords(seed, counters), 40), DType::I32), DType::F32) *
         0x1p-24;
}

Val streamOf(const Call& call) {
  if (call.has("seed")) return reshape(call.tensor("seed"), {});
  return call.builder().constant(DType::I64,
                                 static_cast<int64_t>(randomStream(*call.builder().origin())));
}

std::vector<LoweringDef> randomLowerings() {
  return {
      {{"aten.rand", "aten.rand_like", "aten.uniform"}, uniform},
      {{"aten.randn", "aten.randn_like", "aten.normal_functional"}, normal},
      {{"aten.randint", "aten.randint_like", "prims.inductor_randint", "prims.inductor_seed",
        "prims.inductor_seeds"},
       integers},
      {{"aten.randperm"}, [](Call& call) { return sortingOrder(integerDraws(call), Fn::Min); }},
      {{"aten.bernoulli"},
       [](Call& call) {
         return unitDraws(streamOf(call), counters(call)) <
                call.operand(call.has("p") ? "p" : "self", DType::F32);
       }},
      {{"aten.native_dropout"}, dropout},
      {{"prims.inductor_random"},
       [](Call& call) { return call.text("mode") == "rand" ? uniform(call) : normal(call); }},
      {{"prims.inductor_lookup_seed"},
       [](Call& call) { return reindex(call.tensor("seeds"), {}, {call.size("index")}); }},
  };
}

}  // namespace pith
