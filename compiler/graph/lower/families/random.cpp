#include <numbers>

#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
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

Val numberOr(const Call& call, std::string_view name, double fallback) {
  return call.has(name) ? call.operand(name, DType::F64)
                        : call.builder().constant(DType::F64, fallback);
}

Val uniform(const Call& call, Val counters) {
  const Val from = numberOr(call, "from", 0);
  const Val unit = convert(unitDraws(streamOf(call), counters), DType::F64);
  return from + (numberOr(call, "to", 1) - from) * min(unit, 1 - epsilon(call.result().dtype) / 2);
}

Val normal(const Call& call, Val counters) {
  const auto draws = [&](int which) {
    return convert(unitDraws(streamOf(call), counters * 2 + which), DType::F64);
  };
  const double variance = isComplex(call.result().dtype) ? 0.5 : 1;
  const Val standard = sqrt(log(1 - draws(0)) * (-2 * variance)) *
                       apply(Fn::Cos, {draws(1) * (2 * std::numbers::pi)});
  return numberOr(call, "mean", 0) + numberOr(call, "std", 1) * standard;
}

// In float64, so that each dtype gets the same draws, rounded once.
Lowering drawn(Val (*draw)(const Call&, Val counters)) {
  return [=](Call& call) {
    if (!isComplex(call.result().dtype)) return draw(call, counters(call));
    return fromParts(draw(call, counters(call) * 2), draw(call, counters(call) * 2 + 1));
  };
}

Val waits(const Call& call, Val counters) {
  return -log((1 - 0x1p-25) - convert(unitDraws(streamOf(call), counters), DType::F64));
}

Lowered multinomial(Call& call) {
  const Val given = call.operand("self", DType::F64);
  const Expr categories = given.size(given.rank() - 1);
  const Expr rows = given.rank() == 1 ? Expr(1) : given.size(0);
  const Expr samples = call.size("num_samples");
  const bool replaces = call.flag("replacement");
  const Val speeds =
      reshape(given, {rows, 1, categories}) /
      waits(call, positions(call.builder(), {rows, replaces ? samples : Expr(1), categories}));
  const Val winners = replaces ? reduce(select(equal(speeds, reduce(speeds, Fn::Max, {2}, true)),
                                               coordinateAlong(speeds, 2), INT64_MAX),
                                        Fn::Min, {2})
                               : slice(sortingOrder(speeds, Fn::Max), 2, 0, samples);
  return reshape(winners, call.result().sizes);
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
      {{"aten.rand", "aten.rand_like", "aten.uniform"}, drawn(uniform)},
      {{"aten.randn", "aten.randn_like", "aten.normal_functional"}, drawn(normal)},
      {{"aten.randint", "aten.randint_like", "prims.inductor_randint", "prims.inductor_seed",
        "prims.inductor_seeds"},
       integers},
      {{"aten.randperm"}, [](Call& call) { return sortingOrder(integerDraws(call), Fn::Min); }},
      {{"aten.bernoulli"},
       [](Call& call) {
         return unitDraws(streamOf(call), counters(call)) <
                call.operand(call.has("p") ? "p" : "self", DType::F32);
       }},
      {{"aten.exponential"},
       [](Call& call) { return waits(call, counters(call)) / call.operand("lambd", DType::F64); }},
      {{"aten.multinomial"}, multinomial},
      {{"aten.native_dropout"}, dropout},
      {{"prims.inductor_random"},
       [](Call& call) { return drawn(call.text("mode") == "rand" ? uniform : normal)(call); }},
      {{"prims.inductor_lookup_seed"},
       [](Call& call) { return reindex(call.tensor("seeds"), {}, {call.size("index")}); }},
  };
}

}  // namespace pith::compiler
