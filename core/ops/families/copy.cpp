// Copies and conversions.
#include "core/ops/families/families.h"
#include "core/ops/layouts.h"

namespace pith {
namespace {

void copyFirstOperand(const Args& args, const Tensor& out) {
  out.copyFrom(args.tensor(args.schema().parameters[0].name));
}

OpDef clone() {
  return {
      .signature = "aten.clone.default(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor",
      .infer =
          [](Infer& in) {
            return inRequestedFormat(in, in.tensor("self"), in.tensor("self").dtype);
          },
      .reference = reference(copyFirstOperand),
      .samples = {"f32[2,3]{1,2}", "f32[2,3]{1,2}, memory_format=torch.contiguous_format",
                  "i64[2,3,4,5], memory_format=torch.channels_last", "f32[3,2,4]{1,0,6}"},
  };
}

OpDef convertElementType() {
  return {
      .signature = "prims.convert_element_type.default(Tensor a, ScalarType dtype) -> Tensor",
      .infer =
          [](Infer& in) {
            in.require(in.has("dtype"), "'dtype' must be given");
            return denseLike(in.tensor("a"), *in.dtype("dtype"), in.constraints());
          },
      .reference = reference(copyFirstOperand),
      .samples = {"f32[3,11]{1,3}, torch.bfloat16", "f32[4](-2.7,-0.5,0.9,3.5), torch.int64",
                  "i64[3](-1,300,0), torch.uint8", "f32[3](0,0.2,nan), torch.bool",
                  "b8[5], torch.float16", "f64[5], torch.float32", "i32[5], torch.float64"},
  };
}

OpDef copy() {
  return {
      .signature = "aten.copy.default(Tensor self, Tensor src, bool non_blocking=False) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            if (!in.type("src").isNumber())
              in.requireBroadcastsTo(in.tensor("src").sizes, self.sizes);
            return denseLike(self, self.dtype, in.constraints());
          },
      .reference = reference(
          [](const Args& args, const Tensor& out) { out.copyFrom(args.value("src").asTensor()); }),
      .samples = {"f32[2,3]{1,2}, i64[3]", "bf16[4], f32[4]"},
      .inPlace = true,
  };
}

}  // namespace

std::vector<OpDef> copyOps() { return {clone(), convertElementType(), copy()}; }

}  // namespace pith
