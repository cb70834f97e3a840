// Random ops. Element i of a result is made from draw i of the call's stream.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/ops/families/families.h"
#include "core/ops/families/movement/creation.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/kernels/positions.h"
#include "core/ops/kernels/wide.h"
#include "core/ops/random_draws.h"

#include "core/ops/infer/promotion.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

// Inductor's ops are handed their stream as a tensor.
uint64_t streamOf(const Args& args) {
  return args.has("seed") ? load<int64_t>(args.tensor("seed"))[0] : args.host().stream;
}

double numberOr(const Args& args, std::string_view name, double fallback) {
  return args.has(name) ? args.scalar(name).real() : fallback;
}

template <typename Draw>
void storeDraws(const Args& args, Tensor out, Draw draw) {
  if (isComplex(out.dtype())) {
    // The parts of a complex number are two draws in a row.
    Shape sizes = out.sizes();
    Shape strides = out.strides();
    for (int64_t& stride : strides) stride *= 2;
    sizes.push_back(2);
    strides.push_back(1);
    out = Tensor(out.storage(), realDtype(out.dtype()), sizes, strides);
  }
  const uint64_t stream = streamOf(args);
  std::vector<decltype(draw(stream, 0))> values(out.count());
  for (int64_t i = 0; i < out.count(); ++i) values[i] = draw(stream, i);
  store(out, values);
}

void uniformKernel(const Args& args, const Tensor& out) {
  const double from = numberOr(args, "from", 0);
  const double to = numberOr(args, "to", 1);
  // A narrow dtype would round the top of the range up to 1.
  const double top = 1 - epsilon(out.dtype()) / 2;
  storeDraws(args, out, [&](uint64_t stream, int64_t i) {
    return from + (to - from) * std::min(unitDraw(stream, i), top);
  });
}

// By the Box-Muller transform, from draws 2i and 2i + 1.
void normalKernel(const Args& args, const Tensor& out) {
  const double mean = numberOr(args, "mean", 0);
  const double deviation =
      numberOr(args, "std", 1) / (isComplex(out.dtype()) ? std::numbers::sqrt2 : 1);
  storeDraws(args, out, [&](uint64_t stream, int64_t i) {
    const double radius = std::sqrt(-2 * std::log(1 - unitDraw(stream, 2 * i)));
    return mean + deviation * radius * std::cos(2 * std::numbers::pi * unitDraw(stream, 2 * i + 1));
  });
}

void integerKernel(const Args& args, const Tensor& out) {
  const int64_t low = args.has("low") ? args.integer("low") : 0;
  const int64_t range = args.has("high") ? minus(args.integer("high"), low) : INT64_MAX;
  storeDraws(args, out,
             [&](uint64_t stream, int64_t i) { return plus(low, integerDraw(stream, i) % range); });
}

void bernoulliKernel(const Args& args, const Tensor& out) {
  const std::vector<double> chances = load<double>(
      args.tensorAs(args.has("p") ? "p" : "self", DType::F32).broadcastTo(out.sizes()));
  storeDraws(args, out, [&](uint64_t stream, int64_t i) -> int64_t {
    if (!(chances[i] >= 0 && chances[i] <= 1))
      throw InvalidCase("a probability must be from 0 to 1");
    return unitDraw(stream, i) < chances[i];
  });
}

// Of rate 1. The half step keeps it from being 0.
double exponentialDraw(uint64_t stream, int64_t i) {
  return -std::log(1 - unitDraw(stream, i) - 0x1p-25);
}

void exponentialKernel(const Args& args, const Tensor& out) {
  const double rate = args.scalar("lambd").real();
  if (!(rate > 0)) throw InvalidCase("'lambd' must be positive");
  storeDraws(args, out,
             [&](uint64_t stream, int64_t i) { return exponentialDraw(stream, i) / rate; });
}

Type multinomialRule(Infer& in) {
  Sizes sizes = in.floats("self").sizes;
  in.require(sizes.size() == 1 || sizes.size() == 2, "the weights must be of rank 1 or 2");
  in.requireAtMost(1, in.size("num_samples"));
  in.requireAtMost(in.flag("replacement") ? Expr(1) : in.size("num_samples"), sizes.back());
  sizes.back() = in.size("num_samples");
  return TensorType{DType::I64, sizes};
}

// The categories race, each after a wait whose rate is its weight. With replacement, each sample is
// the winner of a race of its own.
void multinomialKernel(const Args& args, const Tensor& out) {
  Lanes<double> rows = loadLanes<double>(args.tensor("self"), {args.tensor("self").rank() - 1});
  const int64_t races = args.flag("replacement") ? out.sizes().back() : 1;
  const int64_t taken = out.sizes().back() / races;
  Positions chosen;
  for (int64_t race = 0; race < rows.count * races; ++race) {
    const std::span<double> weights = rows[race / races];
    if (!std::ranges::all_of(weights, [](double p) { return p >= 0 && p < HUGE_VAL; }) ||
        std::ranges::max(weights) == 0)
      throw InvalidCase("the weights must be finite, not negative and not all 0");
    std::vector<double> speeds(weights.begin(), weights.end());
    for (int64_t j = 0; j < rows.length; ++j)
      speeds[j] /= exponentialDraw(streamOf(args), race * rows.length + j);
    Positions order = evenSteps(rows.length, 1);
    std::ranges::stable_sort(order, std::greater(), [&](int64_t j) { return speeds[j]; });
    chosen.insert(chosen.end(), order.begin(), order.begin() + taken);
  }
  store(out, chosen);
}

void permutationKernel(const Args& args, const Tensor& out) {
  Positions order = evenSteps(out.count(), 1);
  std::ranges::stable_sort(order, {},
                           [&](int64_t i) { return integerDraw(args.host().stream, i); });
  store(out, order);
}

TensorType floatsOnly(const Infer& in, const TensorType& type) {
  in.require(isInexact(type.dtype), "it draws floats or complex numbers");
  return type;
}

Type floatFactory(Infer& in) { return floatsOnly(in, factoryType(in)); }
Type floatsLikeSelf(Infer& in) {
  return floatsOnly(in, denseLike(in.tensor("self"), in.tensor("self").dtype, in.constraints()));
}

Type integerFactory(Infer& in) {
  const int64_t low = in.has("low") ? in.integer("low") : 0;
  in.require(low < in.integer("high"), "the range is empty");
  if (in.has("seed")) in.requireEqual(in.tensor("seed").count(), 1);
  TensorType type = factoryType(in);
  if (!in.has("dtype") && !in.has("self")) type.dtype = DType::I64;
  return type;
}

OpDef drawing(std::string signature, Type (*infer)(Infer&),
              void (*kernel)(const Args&, const Tensor&), std::string sample) {
  return {.signature = std::move(signature),
          .infer = infer,
          .reference = reference(kernel),
          .samples = {std::move(sample)},
          .reads = Reads::Layout,
          .outcome = Outcome::Random};
}

OpDef dropout() {
  return {
      .signature =
          "aten.native_dropout.default(Tensor input, float p, bool? train) -> (Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            const TensorType& input = in.floats("input");
            in.require(in.scalar("p").real() >= 0 && in.scalar("p").real() <= 1,
                       "'p' must be from 0 to 1");
            return std::vector<Type>{denseLike(input, input.dtype, in.constraints()),
                                     denseLike(input, DType::Bool, in.constraints())};
          },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        const double rate = !args.has("train") || args.flag("train") ? args.scalar("p").real() : 0;
        storeDraws(args, outs[1].tensor(), [&](uint64_t stream, int64_t i) -> int64_t {
          return survivesDropout(stream, i, rate);
        });
        const double scale = rate == 1 ? 0 : 1 / (1 - rate);
        mapElements<double>(outs[0].tensor(), {args.tensor("input"), outs[1].tensor()},
                            [&](const double* x) { return x[0] * x[1] * scale; });
      }),
      .samples = {"f32[3,11]{1,3}, 0.3, True", "f32[5], 0.5, False"},
      .outcome = Outcome::Random,
  };
}

std::vector<OpDef> inductorOps() {
  return {
      drawing(
          "prims.inductor_seeds.default(int count, Device device) -> Tensor",
          [](Infer& in) -> Type { return TensorType{DType::I64, in.newSizes("count")}; },
          integerKernel, "3, device(type='cpu')"),
      drawing(
          "prims.inductor_seed.default(Device device) -> Tensor",
          [](Infer&) -> Type { return TensorType{DType::I64}; }, integerKernel,
          "device(type='cpu')"),
      {.signature = "prims.inductor_lookup_seed.default(Tensor seeds, int index) -> Tensor",
       .infer =
           [](Infer& in) {
             in.requireAtMost(0, in.size("index"));
             in.requireAtMost(in.size("index") + 1, in.tensor("seeds", Rank{1}).dim(0));
             return TensorType{in.tensor("seeds").dtype};
           },
       .reference = reference([](const Args& args, const Tensor& out) {
         out.fill(args.tensor("seeds").get({args.integer("index")}));
       }),
       .samples = {"i64[3], 1"}},
      {.signature = "prims.inductor_random.default(SymInt[] size, Tensor seed, str mode, *, "
                    "ScalarType? align_dtype=None) -> Tensor",
       .infer =
           [](Infer& in) {
             in.requireEqual(in.tensor("seed").count(), 1);
             in.require(in.text("mode") == "rand" || in.text("mode") == "randn",
                        "'mode' must be 'rand' or 'randn'");
             return factoryType(in);
           },
       .reference = reference([](const Args& args, const Tensor& out) {
         (args.text("mode") == "rand" ? uniformKernel : normalKernel)(args, out);
       }),
       .samples = {"[3,11], i64[], 'rand'", "[5], i64[], 'randn'"},
       .outcome = Outcome::Random},
      drawing("prims.inductor_randint.default(SymInt low, SymInt high, SymInt[] size, Tensor seed) "
              "-> Tensor",
              integerFactory, integerKernel, "-2, 9, [7], i64[]"),
  };
}

}  // namespace

std::vector<OpDef> randomOps() {
  const std::string generator = "*, Generator? generator=None) -> Tensor";
  const auto plainLikeSelf = [](Infer& in) -> Type {
    return TensorType{in.tensor("self").dtype, in.tensor("self").sizes};
  };
  std::vector<OpDef> ops{
      drawing(factorySignature("rand.default(SymInt[] size"), floatFactory, uniformKernel,
              "[3,11]"),
      drawing(factorySignature("randn.default(SymInt[] size"), floatFactory, normalKernel,
              "[3,11], dtype=torch.float64"),
      drawing(factorySignature("rand_like.default(Tensor self", kMemoryFormat), floatFactory,
              uniformKernel, "bf16[3,4]{1,3}"),
      drawing(factorySignature("randn_like.default(Tensor self", kMemoryFormat), floatFactory,
              normalKernel, "c64[3,4]{1,3}"),
      drawing(factorySignature("randint.default(SymInt high, SymInt[] size"), integerFactory,
              integerKernel, "5, [2,7]"),
      drawing(factorySignature("randint.low(SymInt low, SymInt high, SymInt[] size"),
              integerFactory, integerKernel, "-3, 4, [9], dtype=torch.int32"),
      drawing(factorySignature("randint_like.default(Tensor self, SymInt high", kMemoryFormat),
              integerFactory, integerKernel, "f32[6], 3"),
      drawing(
          factorySignature("randperm.default(SymInt n"),
          [](Infer& in) -> Type {
            return TensorType{in.dtype("dtype").value_or(DType::I64), in.newSizes("n")};
          },
          permutationKernel, "9"),
      alsoInPlace(
          drawing("aten.uniform.default(Tensor self, float from=0, float to=1, " + generator,
                  floatsLikeSelf, uniformKernel, "f32[3,4], -2, 3")),
      alsoInPlace(drawing(
          "aten.normal_functional.default(Tensor self, float mean=0, float std=1, " + generator,
          floatsLikeSelf, normalKernel, "f32[3,4], 1, 2")),
      alsoInPlace(drawing("aten.bernoulli.p(Tensor self, float p=0.5, " + generator, plainLikeSelf,
                          bernoulliKernel, "f32[3,11], 0.7")),
      reading(Reads::Elements, drawing("aten.bernoulli.default(Tensor self, " + generator,
                                       plainLikeSelf, bernoulliKernel, "f32[3,11]")),
      alsoInPlace(drawing("aten.exponential.default(Tensor self, float lambd=1, " + generator,
                          floatsLikeSelf, exponentialKernel, "f32[3,4], 2")),
      reading(
          Reads::Elements,
          drawing(
              "aten.multinomial.default(Tensor self, SymInt num_samples, bool replacement=False, " +
                  generator,
              multinomialRule, multinomialKernel, "f32[3,11], 4")),
  };
  ops.back().samples.emplace_back("f32[5], 9, True");
  ops.push_back(dropout());
  for (OpDef& op : inductorOps()) ops.push_back(std::move(op));
  return ops;
}

}  // namespace pith::inline core
