// Ops that go along one axis in order: scans, sorts and searches.
#include <algorithm>
#include <numeric>

#include "core/ops/derived_forms.h"
#include "core/ops/families/families.h"
#include "core/ops/families/reducing/reducing.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/positions.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

int64_t axisOf(const Operands& call) { return call.axis("dim", call.tensorType("self").rank()); }

const TensorType& ordered(const Infer& in) {
  in.require(!isComplex(in.tensor("self").dtype), "complex numbers have no order");
  return in.tensor("self");
}

template <typename T, typename Step>
void storeScan(const Args& args, const Tensor& out, Step step) {
  Lanes<T> lanes = loadLanes<T>(args.tensorAs("self", out.dtype()), {axisOf(args)});
  for (int64_t lane = 0; lane < lanes.count; ++lane)
    std::partial_sum(lanes[lane].begin(), lanes[lane].end(), lanes[lane].begin(), step);
  storeLanes(out, {axisOf(args)}, lanes);
}

OpDef runningTotal(const std::string& name, bool multiplies) {
  return {
      .signature = name + "(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor",
      .infer =
          [](Infer& in) {
            axisOf(in);
            in.require(totalDtype(in) != DType::Bool, "it is not defined for bool");
            return TensorType{totalDtype(in), in.tensor("self").sizes};
          },
      .reference = reference([=](const Args& args, const Tensor& out) {
        withWideType(out.dtype(), [&]<typename T>(T) {
          storeScan<T>(args, out, [=](T a, T b) { return multiplies ? times(a, b) : plus(a, b); });
        });
      }),
      .samples = {"f32[3,11], 1", "b8[6,2]{1,6}, 0", "i32[5], -1, dtype=torch.float32", "f32[], 0",
                  "bf16[7], 0"},
      .inPlace = true,
  };
}

OpDef runningLogSumExp() {
  return {
      .signature = "aten.logcumsumexp.default(Tensor self, int dim) -> Tensor",
      .infer =
          [](Infer& in) {
            axisOf(in);
            in.require(isInexact(in.tensor("self").dtype), "it takes floats or complex numbers");
            return TensorType{in.tensor("self").dtype, in.tensor("self").sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        withInexactType(out.dtype(), [&]<typename T>(T) {
          // The larger term is taken out whole, which also picks the branch of a complex log.
          storeScan<T>(args, out, [](T a, T b) {
            if (std::real(a) < std::real(b)) std::swap(a, b);
            return a == b && std::isinf(std::real(a)) ? a : a + std::log(1.0 + std::exp(b - a));
          });
        });
      }),
      .samples = {"f32[3,7], 1", "f32[4](-inf,-inf,100,101), 0"},
  };
}

// Fills the values and the places of `outs`, where `choose` gives the places for one lane.
template <typename Choose>
void storeChosen(const Args& args, const std::vector<Value>& outs, Choose choose) {
  const Tensor& self = args.tensor("self");
  const int64_t axis = axisOf(args);
  withRealType(self.dtype(), [&]<typename T>(T) {
    Lanes<T> lanes = loadLanes<T>(self, {axis});
    std::vector<T> values;
    std::vector<int64_t> places;
    for (int64_t lane = 0; lane < lanes.count; ++lane) {
      for (const int64_t place : choose(lanes[lane])) {
        values.push_back(lanes[lane][place]);
        places.push_back(place);
      }
    }
    const auto laid = [&](const Value& out) {
      return out.tensor().rank() == self.rank() ? withAxesLast(out.tensor(), {axis}) : out.tensor();
    };
    store(laid(outs[0]), values);
    store(laid(outs[1]), places);
  });
}

Type withPlaces(const TensorType& values) {
  return std::vector<Type>{values, TensorType{DType::I64, values.sizes, values.strides}};
}

// Among equals the last counts, and a NaN stays.
OpDef runningExtremum(const std::string& name, End end) {
  return {
      .signature = name + "(Tensor self, int dim) -> (Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            axisOf(in);
            return withPlaces({ordered(in).dtype, in.tensor("self").sizes});
          },
      .reference = referenceOfTuple([=](const Args& args, const std::vector<Value>& outs) {
        storeChosen(args, outs, [=](auto lane) {
          Positions best(lane.size());
          for (int64_t i = 1; i < std::ssize(lane); ++i) {
            const auto held = lane[best[i - 1]];
            const bool stays =
                !isNotANumber(lane[i]) && (isNotANumber(held) || comesFirst(end, held, lane[i]));
            best[i] = stays ? best[i - 1] : i;
          }
          return best;
        });
      }),
      .samples = {"i64[2,11], 1", "f32[5](1,3,nan,2,nan), 0"},
  };
}

// Equal elements keep their order. PyTorch promises that only where it is asked to.
template <typename T>
Positions orderOf(std::span<T> lane, End first) {
  Positions order = evenSteps(std::ssize(lane), 1);
  std::ranges::stable_sort(
      order, [&](int64_t a, int64_t b) { return comesFirst(first, lane[a], lane[b]); });
  return order;
}

OpDef sorting(std::string signature, std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer =
          [](Infer& in) {
            axisOf(in);
            return withPlaces(denseLike(ordered(in), in.tensor("self").dtype, in.constraints()));
          },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        const End first = args.flag("descending") ? End::Greatest : End::Least;
        storeChosen(args, outs, [=](auto lane) { return orderOf(lane, first); });
      }),
      .samples = std::move(samples),
  };
}

Expr laneLength(const Infer& in) {
  return ordered(in).rank() == 0 ? 1 : in.tensor("self").dim(axisOf(in));
}

OpDef topk() {
  return {
      .signature =
          "aten.topk.default(Tensor self, SymInt k, int dim=-1, bool largest=True, bool "
          "sorted=True) -> (Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            in.require(in.tensor("self").dtype != DType::Bool, "it is not defined for bool");
            in.requireAtMost(0, in.size("k"));
            in.requireAtMost(in.size("k"), laneLength(in));
            Sizes sizes = in.tensor("self").sizes;
            if (sizes.empty()) {
              in.requireEqual(in.size("k"), 1);
            } else {
              sizes[axisOf(in)] = in.size("k");
            }
            return withPlaces({in.tensor("self").dtype, sizes});
          },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        storeChosen(args, outs, [&](auto lane) {
          Positions order = orderOf(lane, args.flag("largest") ? End::Greatest : End::Least);
          order.resize(args.integer("k"));
          return order;
        });
      }),
      .samples = {"f32[3,11], 2", "f32[6,2], 3, 0, False", "f32[3](1,nan,2), 2"},
  };
}

OpDef kthValue() {
  return {
      .signature =
          "aten.kthvalue.default(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> "
          "(Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            in.requireAtMost(1, in.size("k"));
            in.requireAtMost(in.size("k"), laneLength(in));
            return withPlaces(reducedType(in, in.tensor("self").dtype));
          },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        storeChosen(args, outs, [&](auto lane) {
          return Positions{orderOf(lane, End::Least)[args.integer("k") - 1]};
        });
      }),
      .samples = {"f32[3,7], 3", "f32[5,2], 1, 0, True"},
  };
}

// The lower of two middles. A NaN is the answer, unless it is to be ignored and there are numbers.
template <typename T>
int64_t medianPlace(std::span<T> lane, bool ignoresNan) {
  const int64_t numbers = std::ranges::count_if(lane, [](T x) { return !isNotANumber(x); });
  const Positions order = orderOf(lane, End::Least);
  if (numbers < std::ssize(lane) && !ignoresNan) return order[numbers];
  return order[((numbers == 0 ? std::ssize(lane) : numbers) - 1) / 2];
}

void addMedians(std::vector<OpDef>& ops, const std::string& name, bool ignoresNan) {
  const auto rule = [](Infer& in) {
    in.require(ordered(in).dtype != DType::Bool, "it is not defined for bool");
    if (!in.has("dim") && in.constraints().equal(in.tensor("self").count(), 0))
      throw Unsupported("the built-in back ends take no median of nothing");
    requireElements(in);
    return reducedType(in, in.tensor("self").dtype);
  };
  ops.push_back({
      .signature = name + ".default(Tensor self) -> Tensor",
      .infer = rule,
      .reference = reference([=](const Args& args, const Tensor& out) {
        withRealType(out.dtype(), [&]<typename T>(T) {
          std::vector<T> all = load<T>(args.tensor("self"));
          out.fill(all[medianPlace<T>(all, ignoresNan)]);
        });
      }),
      .samples = {"i64[3,4]", "f32[4](3,nan,1,2)"},
  });
  ops.push_back({
      .signature = name + ".dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)",
      .infer = [=](Infer& in) { return withPlaces(rule(in)); },
      .reference = referenceOfTuple([=](const Args& args, const std::vector<Value>& outs) {
        storeChosen(args, outs,
                    [=](auto lane) { return Positions{medianPlace(lane, ignoresNan)}; });
      }),
      .samples = {"f32[6,3], 0, True", "f32[2,3](3,nan,1,2,2,0), 1"},
  });
}

// A sort that gives only the places.
OpDef argsort(std::string signature, std::string sample) {
  return oneResultOf(1, sorting(std::move(signature), {std::move(sample)}));
}

// The search is by halving, so its answer is defined even for a sequence that is not sorted.
void searchKernel(const Args& args, const Tensor& out, std::string_view sequence) {
  const DType dtype = commonDtype(args, {sequence, "self"});
  const bool right = args.flag("right") || args.text("side") == "right";
  withRealType(dtype, [&]<typename T>(T) {
    Lanes<T> lanes =
        loadLanes<T>(args.tensorAs(sequence, dtype), {args.tensor(sequence).rank() - 1});
    if (args.has("sorter")) {
      const std::vector<T> unsorted = lanes.values;
      const std::vector<int64_t> order = load<int64_t>(args.tensor("sorter"));
      for (int64_t i = 0; i < std::ssize(order); ++i)
        lanes.values[i] = unsorted[i - i % lanes.length + checkedIndex(order[i], lanes.length)];
    }
    const std::vector<T> values = load<T>(args.tensorAs("self", dtype));
    std::vector<int64_t> places(values.size());
    for (int64_t i = 0; i < out.count(); ++i) {
      const std::span<T> lane = lanes[i / (out.count() / lanes.count)];
      for (int64_t end = lanes.length; places[i] < end;) {
        const int64_t middle = (places[i] + end) / 2;
        if (right ? lane[middle] > values[i] : lane[middle] >= values[i]) {
          end = middle;
        } else {
          places[i] = middle + 1;
        }
      }
    }
    store(out, places);
  });
}

OpDef search(std::string signature, std::string_view sequence, std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer =
          [=](Infer& in) {
            const Sizes& own = ordered(in).sizes;
            const Sizes& lanes = in.tensor(sequence).sizes;
            if (in.has("sorter")) in.requireSameSizes(in.tensor("sorter").sizes, lanes);
            in.require(lanes.size() == 1 || (lanes.size() > 1 && lanes.size() == own.size()),
                       "the sequence has the wrong rank");
            for (size_t axis = 0; axis + 1 < lanes.size(); ++axis)
              in.requireEqual(lanes[axis], own[axis]);
            return TensorType{in.flag("out_int32") ? DType::I32 : DType::I64, own};
          },
      .reference = reference(
          [=](const Args& args, const Tensor& out) { searchKernel(args, out, sequence); }),
      .samples = std::move(samples),
  };
}

}  // namespace

std::vector<OpDef> sortingOps() {
  std::vector<OpDef> ops{
      argsort("aten.argsort.default(Tensor self, int dim=-1, bool descending=False) -> Tensor",
              "f32[5,2], 0, True"),
      argsort("aten.argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) "
              "-> Tensor",
              "i64[2,20], stable=True"),
      runningTotal("aten.cumsum.default", false),
      runningTotal("aten.cumprod.default", true),
      runningLogSumExp(),
      runningExtremum("aten.cummax.default", End::Greatest),
      runningExtremum("aten.cummin.default", End::Least),
      sorting(
          "aten.sort.default(Tensor self, int dim=-1, bool descending=False) -> (Tensor, Tensor)",
          {"f32[3,11]", "f32[5,2]{1,5}, 0, True", "f32[]"}),
      sorting(
          "aten.sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> "
          "(Tensor, Tensor)",
          {"i64[2,20], stable=True", "f32[5](1,nan,1,inf,nan), stable=True, descending=True",
           "b8[7], stable=True"}),
      topk(),
      kthValue(),
      search("aten.bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool "
             "right=False) -> Tensor",
             "boundaries",
             {"f32[2,3](-5,0,0.5,1,nan,9), f32[3](0,1,2)",
              "i64[9], i64[4](1,3,3,7), out_int32=True, right=True"}),
      search("aten.searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool "
             "out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor",
             "sorted_sequence",
             {"i64[2,3](1,4,6,2,2,9), i64[2,5], side='right'", "f32[5], f32[4]",
              "f32[3](2,-1,0), f32[6], sorter=i64[3](1,2,0)"}),
  };
  addMedians(ops, "aten.median", false);
  addMedians(ops, "aten.nanmedian", true);
  return ops;
}

}  // namespace pith::inline core
