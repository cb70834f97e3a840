// Copies and conversions, of a whole tensor or with a part replaced.
#include <algorithm>

#include <numeric>
#include "core/ops/families/families.h"
#include "core/ops/families/movement/creation.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/slicing.h"
#include "core/support/error.h"

namespace pith::inline core {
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

OpDef toCopy() {
  return {
      .signature = "aten._to_copy.default(Tensor self, *, " + std::string(kTensorOptions) +
                   ", bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            return inRequestedFormat(in, self, in.dtype("dtype").value_or(self.dtype));
          },
      .reference = reference(copyFirstOperand),
      .samples = {"f32[2,3]{1,2}, dtype=torch.float16",
                  "i64[2,3]{1,2}, memory_format=torch.contiguous_format",
                  "f32[5](0.3,-448,0.001,17,0), dtype=torch.float8_e4m3fn",
                  "f8e5m2[3](0.5,-3,inf), dtype=torch.float32", "f32[3], dtype=torch.complex64"},
  };
}

bool isInRequestedFormat(Infer& in) {
  const TensorType& self = in.tensor("self");
  const std::string format = in.text("memory_format");
  if (format.empty() || format == "torch.preserve_format") return true;
  // `to` asks only whether the tensor looks channels-last; `contiguous` goes by every stride.
  const Sizes strides = inRequestedFormat(in, self, self.dtype).strides;
  if (baseName(in.schema().name) == "to")
    return (format == "torch.contiguous_format") != looksChannelsLast(self, in.constraints());
  if (format == "torch.contiguous_format") return isContiguous(self, in.constraints());
  for (int64_t axis = 0; axis < self.rank(); ++axis) {
    if (!in.constraints().equal(self.dim(axis), 1) &&
        !in.constraints().equal(self.strides[axis], strides[axis]))
      return false;
  }
  return true;
}

// Gives its operand back if that is already as asked.
OpDef conversion(const std::string& head, std::vector<std::string> samples) {
  return {
      .signature = "aten." + head + " -> Tensor(a)",
      .infer =
          [](Infer& in) {
            if (in.has("layout") && in.text("layout") != "torch.strided")
              throw Unsupported("the built-in back ends have only strided tensors");
            const TensorType& self = in.tensor("self");
            const DType dtype =
                in.has("other") ? in.tensor("other").dtype : in.dtype("dtype").value_or(self.dtype);
            if (dtype == self.dtype && !in.flag("copy") && isInRequestedFormat(in)) return self;
            return inRequestedFormat(in, self, dtype);
          },
      .reference =
          [](const Args& args, const Type& result) {
            if (result == args.type("self") && !args.flag("copy")) return args.value("self");
            const Value out = allocate(result);
            out.tensor().copyFrom(args.tensor("self"));
            return out;
          },
      .samples = std::move(samples),
  };
}

void addConversions(std::vector<OpDef>& ops) {
  const std::string options =
      ", bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None)";
  ops.push_back(
      conversion("to.dtype(Tensor(a) self, ScalarType dtype" + options,
                 {"f32[2,3]{1,2}, torch.float16", "f32[3,2]{4,1}, torch.float32",
                  "f32[3,2]{4,1}, torch.float32, False, True",
                  "f32[2,3]{1,2}, torch.float32, False, False, torch.contiguous_format"}));
  ops.push_back(conversion("to.device(Tensor(a) self, Device device, ScalarType dtype" + options,
                           {"i64[4], device(type='cpu'), torch.float32"}));
  ops.push_back(
      conversion("to.dtype_layout(Tensor(a) self, *, " + std::string(kTensorOptions) + options,
                 {"f32[4], dtype=torch.bool", "f32[2,3,4,5], memory_format=torch.channels_last"}));
  ops.push_back(conversion("type_as.default(Tensor(a) self, Tensor other)", {"i64[2,3], f16[1]"}));
  ops.push_back(conversion(
      "contiguous.default(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format)",
      {"f32[2,3]{1,2}", "f32[2,3]", "f32[2,3,4,5], memory_format=torch.channels_last"}));
}

// All built-in back ends keep every tensor in the host's memory.
OpDef devicePut() {
  return {
      .signature =
          "prims.device_put.default(Tensor a, Device device, bool non_blocking=False) -> Tensor",
      .infer =
          [](Infer& in) {
            return denseLike(in.tensor("a"), in.tensor("a").dtype, in.constraints());
          },
      .reference = reference(copyFirstOperand),
      .samples = {"f32[2,3]{1,2}, device(type='cpu')"},
  };
}

OpDef forceStrideOrder() {
  return {
      .signature =
          "prims.inductor_force_stride_order.default(Tensor input, SymInt[] stride) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& input = in.tensor("input");
            const TensorType result{input.dtype, input.sizes, in.newSizes("stride")};
            in.require(result.strides.size() == result.sizes.size(),
                       "there must be as many strides as sizes");
            Expr span = 1;
            const std::vector<int64_t> order = result.axisOrder();
            for (auto axis = order.rbegin(); axis != order.rend(); ++axis) {
              if (in.constraints().atMost(result.dim(*axis), 1)) continue;
              in.require(in.constraints().atMost(span, result.strides[*axis]),
                         "the strides make elements share memory");
              span = span + (result.dim(*axis) - 1) * result.strides[*axis];
            }
            return result;
          },
      .reference = reference(copyFirstOperand),
      .samples = {"f32[2,3], [1,2]"},
  };
}

using Part = TensorType (*)(const TensorType&, const Operands&);

// A copy keeps the layout of `self` unless its elements share memory.
TensorType replacedType(Infer& in, Part part) {
  const TensorType& self = in.tensor("self");
  in.requireSameSizes(in.tensor("src").sizes, part(self, in).sizes);
  if (std::ranges::count(self.strides, Expr(0)) > 0)
    return denseLike(self, self.dtype, in.constraints());
  return {self.dtype, self.sizes, self.strides};
}

// `self` with the part that a view shows replaced by `src`.
OpDef replacing(std::string signature, Part part, std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer = [part](Infer& in) { return replacedType(in, part); },
      .reference = reference([part](const Args& args, const Tensor& out) {
        out.copyFrom(args.tensor("self"));
        viewAs(out, part(typeOf(out), args)).copyFrom(args.tensor("src"));
      }),
      .samples = std::move(samples),
  };
}

bool overlapsItself(const Tensor& view) {
  if (view.count() == 0) return false;
  std::vector<bool> isTaken(storageSpan(view.sizes(), view.strides()));
  Index at(view.rank());
  do {
    auto taken =
        isTaken[std::inner_product(at.begin(), at.end(), view.strides().begin(), int64_t{0})];
    if (taken) return true;
    taken = true;
  } while (advance(at, view.sizes()));
  return false;
}

// The part is one of the storage, and may lie partly outside `self`.
OpDef stridedScatter() {
  return {
      .signature =
          "aten.as_strided_scatter.default(Tensor self, Tensor src, SymInt[] size, SymInt[] "
          "stride, SymInt? storage_offset=None) -> Tensor",
      .infer = [](Infer& in) { return replacedType(in, stridedViewOf); },
      .reference = reference([](const Args& args, const Tensor& out) {
        const Tensor& self = args.tensor("self");
        const Tensor copy(Storage::copyOf(self.storage()->bytes()), self.dtype(), self.sizes(),
                          self.strides(), self.offset());
        const Tensor view = viewAs(copy, stridedViewOf(typeOf(self), args));
        if (overlapsItself(view))
          throw InvalidCase("as_strided_scatter writes to an element twice");
        view.copyFrom(args.tensor("src"));
        out.copyFrom(copy);
      }),
      .samples = {"f32[4,4], f32[3,2], [3,2], [1,5], 2", "f32[2,3]{1,2}, f32[2], [2], [3]"},
  };
}

}  // namespace

std::vector<OpDef> copyOps() {
  std::vector<OpDef> ops{
      clone(),
      convertElementType(),
      copy(),
      toCopy(),
      devicePut(),
      forceStrideOrder(),
      replacing(
          "aten.slice_scatter.default(Tensor self, Tensor src, int dim=0, SymInt? start=None, "
          "SymInt? end=None, SymInt step=1) -> Tensor",
          sliceOf,
          {"f32[3,8], f32[3,3], 1, 1, -1, 2", "f32[4,2]{1,4}, f32[2,2], 0, 2, 9223372036854775807",
           "f32[3,2]{0,1}, f32[1,2], 0, 0, 1"}),
      replacing(
          "aten.select_scatter.default(Tensor self, Tensor src, int dim, SymInt index) -> Tensor",
          selectionOf, {"f32[3,4], f32[3], 1, -1", "i64[3], i64[], 0, 1"}),
      replacing("aten.diagonal_scatter.default(Tensor self, Tensor src, int offset=0, int dim1=0, "
                "int dim2=1) -> Tensor",
                diagonalOf, {"f32[3,2,4], f32[2,3], 1, 0, 2"}),
      stridedScatter(),
  };
  addConversions(ops);
  for (OpDef& op : ops) op.reads = Reads::ToMove;
  return ops;
}

}  // namespace pith::inline core
