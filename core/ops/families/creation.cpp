// Ops that make a tensor from numbers.
#include "core/ops/families/families.h"
#include "core/ops/kernels/wide.h"
#include "core/ops/promotion.h"

namespace pith {
namespace {

const std::string kOptions =
    "ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None";

OpDef full() {
  return {
      .signature =
          "aten.full.default(SymInt[] size, Scalar fill_value, *, " + kOptions + ") -> Tensor",
      .infer =
          [](Infer& in) {
            return TensorType{in.dtype("dtype").value_or(commonDtype(in, {"fill_value"})),
                              in.newSizes("size")};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        out.copyFrom(args.tensorAs("fill_value", out.dtype()));
      }),
      .samples = {"[2,3], 1.5", "[], 7", "[3], True", "[2,0], 1", "[4], 0.1, dtype=torch.bfloat16"},
  };
}

OpDef iota() {
  return {
      .signature =
          "prims.iota.default(SymInt length, *, SymInt start, SymInt step, "
          "ScalarType dtype, Device device, bool requires_grad) -> Tensor",
      .infer =
          [](Infer& in) {
            const DType dtype = in.dtype("dtype").value_or(DType::I64);
            in.require(isInteger(dtype), "'dtype' must be an integer type");
            in.require(!in.constraints().equal(in.size("step"), 0), "'step' must not be 0");
            return TensorType{dtype, in.newSizes("length")};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const int64_t start = args.integer("start");
        const int64_t step = args.integer("step");
        std::vector<int64_t> values(out.count());
        for (int64_t i = 0; i < out.count(); ++i) values[i] = plus(start, times(i, step));
        store(out, values);
      }),
      .samples = {"11, start=3, step=-2, dtype=torch.int64, device='cpu', requires_grad=False",
                  "4, start=0, step=1, dtype=torch.int32, device='cpu', requires_grad=False"},
  };
}

}  // namespace

std::vector<OpDef> creationOps() { return {full(), iota()}; }

}  // namespace pith
