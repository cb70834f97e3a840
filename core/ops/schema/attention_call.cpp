#include "core/ops/schema/attention_call.h"

#include <cmath>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

std::string_view firstGiven(const Operands& call, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names)
    if (call.has(name)) return name;
  return {};
}

}  // namespace

AttentionCall::AttentionCall(const Operands& call)
    : lengthFirst(!contains(call.schema().name, "scaled_dot_product")),
      dropout(call.scalar("dropout_p").real()),
      bias(firstGiven(call, {"attn_mask", "attn_bias", "bias"})),
      gradient(firstGiven(call, {"grad_out", "grad_out_"})),
      seed(firstGiven(call, {"philox_seed", "rng_state"})) {
  for (const std::string_view name : {"query", "key", "value"})
    if (call.tensorType(name).rank() != 4)
      throw Unsupported("the built-in back ends attend only over tensors of rank 4");
  const std::string_view extra =
      firstGiven(call, {"cu_seqlens_q", "seqlen_k", "window_size", "window_size_left",
                        "window_size_right", "seqused_k", "alibi_slopes", "block_table"});
  if (!extra.empty())
    throw Unsupported("the built-in back ends attend with no " + std::string(extra));

  const TensorType& query = call.tensorType("query");
  const TensorType& value = call.tensorType("value");
  batch = query.dim(0);
  heads = query.dim(lengthFirst ? 2 : 1);
  keyHeads = value.dim(lengthFirst ? 2 : 1);
  queries = query.dim(lengthFirst ? 1 : 2);
  keys = value.dim(lengthFirst ? 1 : 2);
  width = query.dim(3);
  valueWidth = value.dim(3);
  scale = call.has("scale") ? call.scalar("scale").real()
                            : 1 / std::sqrt(static_cast<double>(call.constraints().fix(width)));

  // The libraries' own entry points align the triangle with the last key, or can be asked to.
  const int64_t maskType = call.has("custom_mask_type") ? call.integer("custom_mask_type") : 0;
  if (call.flag("is_causal") || maskType != 0)
    causalOffset = lengthFirst && maskType != 1 ? keys - queries : 0;

  const std::string& name = call.schema().name;
  seedResult = lengthFirst || contains(name, "efficient") ? 2 : 6;
  if (!gradient.empty() || contains(name, "for_cpu") || name.starts_with("aten.scaled"))
    seedResult = -1;
}

}  // namespace pith::inline core
