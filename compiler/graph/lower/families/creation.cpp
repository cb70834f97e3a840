// Ops that make a tensor from numbers, or from copies of other tensors.
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

Lowered range(Call& call) {
  const Sizes& sizes = call.result().sizes;
  const auto isWhole = [&](std::string_view name) {
    return !call.has(name) || call.type(name).isInteger();
  };
  // As an index expression, it can fold into the addresses of a gather.
  if (isWhole("start") && isWhole("step"))
    return call.builder().index(
        sizes, (call.has("start") ? call.size("start") : 0) +
                   (call.has("step") ? call.size("step") : 1) * coordinate(0, sizes[0]));
  const DType dtype = isFloat(call.result().dtype) ? DType::F64 : DType::I64;
  const Val steps = convert(positions(call.builder(), sizes), dtype);
  return call.operand("start", dtype) +
         (call.has("step") ? steps * call.operand("step", dtype) : steps);
}

Lowered linspace(Call& call) {
  const Val i = convert(positions(call.builder(), call.result().sizes), DType::F64);
  const DType bounds = isInteger(call.result().dtype) ? call.result().dtype : DType::F64;
  const Val start = convert(call.operand("start", bounds), DType::F64);
  const Val end = convert(call.operand("end", bounds), DType::F64);
  const Val last = numberLike(i, call.size("steps") - 1);
  const Val step = (end - start) / max(last, 1);
  return select(i * 2 <= last, start + step * i, end - step * (last - i));
}

Lowered eye(Call& call) {
  const Sizes at = coordinates(call.result().sizes);
  return equal(call.builder().index(call.result().sizes, at[0] - at[1]), 0);
}

Lowered stack(Call& call) {
  const int64_t axis = call.axis("dim", call.result().rank());
  std::vector<Val> parts;
  for (const std::optional<Val>& part : call.tensors("tensors"))
    parts.push_back(insertAxis(convert(*part, call.result().dtype), axis));
  return concat(parts, axis);
}

Lowered cat(Call& call) {
  const TensorType& result = call.result();
  std::vector<Val> parts;
  for (const std::optional<Val>& part : call.tensors("tensors"))
    if (!call.constraints().equal(product(part->sizes()), 0))
      parts.push_back(convert(*part, result.dtype));
  if (parts.empty()) return call.builder().constant(result.dtype, 0, result.sizes);
  return concat(parts, call.axis("dim", result.rank()));
}

Lowering filled(int value) {
  return [=](Call& call) { return call.builder().constant(call.result().dtype, value); };
}

// The caller converts and broadcasts, which is all that these ops do.
Lowering copyOf(std::string_view name) {
  return [=](Call& call) { return call.operand(name, call.result().dtype); };
}

}  // namespace

std::vector<LoweringDef> creationLowerings() {
  return {
      {{"aten.zeros", "aten.zeros_like", "aten.new_zeros", "aten.zero"}, filled(0)},
      {{"aten.ones", "aten.ones_like", "aten.new_ones"}, filled(1)},
      // A valid graph reads none of these elements.
      {{"aten.empty", "aten.empty_like", "aten.new_empty", "aten.empty_strided",
        "aten.new_empty_strided", "aten.empty_permuted"},
       filled(0)},
      {{"aten.full", "aten.full_like", "aten.new_full"}, copyOf("fill_value")},
      {{"aten.fill"}, copyOf("value")},
      {{"aten.scalar_tensor"}, copyOf("s")},
      {{"aten.clone", "aten._to_copy"}, copyOf("self")},
      {{"aten.copy"}, copyOf("src")},
      {{"prims.convert_element_type", "prims.device_put"}, copyOf("a")},
      {{"prims.inductor_force_stride_order"}, copyOf("input")},
      {{"prims.iota", "aten.arange"}, range},
      {{"aten.linspace"}, linspace},
      {{"aten.eye"}, eye},
      {{"aten.cat"}, cat},
      {{"aten.stack"}, stack},
  };
}

}  // namespace pith::compiler
