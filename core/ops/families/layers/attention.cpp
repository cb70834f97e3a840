// Scaled dot-product attention and its gradients. All the variants mean the same, and differ in
// the layouts of their results and in the state that they hand to the backward op.
#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/families/reducing/reducing.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/matrix.h"
#include "core/ops/random_draws.h"
#include "core/ops/schema/attention_call.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

enum class Library : uint8_t { None, Cpu, Flash, Efficient, Cudnn, Plugin };

Sizes operandSizes(const AttentionCall& call, const Expr& heads, const Expr& length,
                   const Expr& width) {
  return call.lengthFirst ? Sizes{call.batch, length, heads, width}
                          : Sizes{call.batch, heads, length, width};
}

Sizes scoreSizes(const AttentionCall& call) {
  return {call.batch, call.heads, call.queries, call.keys};
}

AttentionCall checkedCall(Infer& in) {
  const AttentionCall call(in);
  in.sameDtype(in.floats("query"), in.tensor("key"));
  in.sameDtype(in.tensor("query"), in.tensor("value"));
  in.requireSameSizes(in.tensor("key").sizes,
                      operandSizes(call, call.keyHeads, call.keys, call.width));
  in.requireEqual(in.tensor("value").dim(0), call.batch);
  in.requireAtMost(1, call.keyHeads);
  in.requireAtMost(1, call.keys);
  in.requireEqual(mod(call.heads, call.keyHeads), 0);
  in.require(call.dropout >= 0 && call.dropout < 1, "'dropout_p' must be from 0 up to 1");
  if (!call.bias.empty()) in.requireBroadcastsTo(in.tensor(call.bias).sizes, scoreSizes(call));
  return call;
}

// A fresh tensor with the heads of each position side by side.
TensorType interleaved(const AttentionCall& call, DType dtype, const Sizes& sizes) {
  return {dtype, sizes,
          call.lengthFirst ? contiguousStrides(sizes) : stridesInOrder(sizes, {0, 2, 1, 3})};
}

Type forwardRule(Infer& in, Library library) {
  const AttentionCall call = checkedCall(in);
  const TensorType& query = in.tensor("query");
  const Sizes sizes = operandSizes(call, call.heads, call.queries, call.valueWidth);
  const TensorType output =
      library == Library::Efficient
          ? interleaved(call, query.dtype, sizes)
          : TensorType{
                query.dtype, sizes,
                stridesInOrder(sizes, denseLike(query, query.dtype, in.constraints()).axisOrder())};
  const DType wide = library == Library::Cpu ? arithmeticDtype(query.dtype) : in.defaultFloat();
  Sizes rows{call.batch, call.heads, call.queries};
  const Type none = Type::none();
  const Type word = TensorType{DType::I64};
  switch (library) {
    case Library::None: return output;
    case Library::Cpu:
      return std::vector<Type>{output, TensorType{wide, rows, stridesInOrder(rows, {0, 2, 1})}};
    case Library::Plugin:
    case Library::Cudnn:
      if (library == Library::Cudnn) rows.emplace_back(1);
      return std::vector<Type>{
          output, TensorType{wide, rows}, none, none, call.queries, call.keys, word, word, none};
    case Library::Efficient: {
      rows[2] = in.flag("compute_log_sumexp") ? ceilDiv(call.queries, 32) * 32 : 0;
      std::vector<Type> results{output, TensorType{wide, rows}, word, word};
      if (call.lengthFirst) results.insert(results.end(), {call.queries, call.keys});
      return results;
    }
    case Library::Flash: break;
  }
  if (in.flag("return_debug_mask")) throw Unsupported("the built-in back ends have no debug mask");
  std::vector<Type> results{output, TensorType{wide, rows}};
  if (!call.lengthFirst) results.insert(results.end(), {none, none, call.queries, call.keys});
  results.insert(results.end(), {TensorType{DType::U64, {2}}, TensorType{DType::U64},
                                 TensorType{query.dtype, {0}}});
  return results;
}

Type backwardRule(Infer& in, Library library) {
  const AttentionCall call = checkedCall(in);
  for (const std::string_view name : {call.gradient, std::string_view("out")})
    in.requireSameSizes(in.floats(name).sizes,
                        operandSizes(call, call.heads, call.queries, call.valueWidth));
  const TensorType& totals = in.floats("logsumexp");
  in.require(totals.rank() >= 3, "'logsumexp' has the wrong rank");
  in.requireEqual(totals.count(), call.batch * call.heads * totals.dim(2));
  in.requireAtMost(call.queries, totals.dim(2));

  std::vector<Type> gradients;
  for (const std::string_view name : {"query", "key", "value"}) {
    const TensorType& operand = in.tensor(name);
    const bool interleaves = library == Library::Cpu || library == Library::Efficient;
    gradients.emplace_back(interleaves ? interleaved(call, operand.dtype, operand.sizes)
                                       : denseLike(operand, operand.dtype, in.constraints()));
  }
  if (library == Library::Plugin) {
    const bool wanted = !call.bias.empty() && in.flags("grad_input_mask").size() == 4 &&
                        in.flags("grad_input_mask")[3];
    if (wanted && hints(in.tensor(call.bias).sizes) != hints(scoreSizes(call)))
      throw Unsupported("the built-in back ends give no gradient for a bias that is broadcast");
    if (wanted) in.requireSameSizes(in.tensor(call.bias).sizes, scoreSizes(call));
    gradients.push_back(wanted ? TensorType{in.tensor(call.bias).dtype, scoreSizes(call)}
                               : Type::none());
  }
  if (library != Library::Efficient) return gradients;
  in.require(call.lengthFirst || in.flags("grad_input_mask").size() == 4,
             "'grad_input_mask' must have four entries");
  const bool wantsBias =
      call.lengthFirst ? in.flag("bias_requires_grad") : in.flags("grad_input_mask")[3];
  gradients.push_back(Type::none());
  if (wantsBias && !call.bias.empty()) {
    // Its rows start at multiples of 16 elements.
    Sizes padded = scoreSizes(call);
    padded.back() = ceilDiv(call.keys, 16) * 16;
    gradients.back() =
        TensorType{in.tensor(call.bias).dtype, scoreSizes(call), contiguousStrides(padded)};
  }
  return gradients;
}

// The operands of a call as stacks of matrices, and what both directions work out from them.
class Heads {
 public:
  explicit Heads(const Args& args)
      : args_(args),
        call_(args),
        query_(stackOf("query")),
        key_(stackOf("key")),
        value_(stackOf("value")) {}

  int64_t count() const { return call_.batch.hint() * call_.heads.hint(); }
  int64_t keyHeadOf(int64_t head) const {
    return head / (call_.heads.hint() / call_.keyHeads.hint());
  }

  Tensor headsFirst(const Tensor& tensor) const {
    return call_.lengthFirst ? tensor.permute({0, 2, 1, 3}) : tensor;
  }

  struct Stack {
    int64_t rows;
    int64_t columns;
    std::vector<double> values;

    Matrix<double> operator[](int64_t i) {
      return {values.data() + i * rows * columns, rows, columns};
    }
    Matrix<const double> read(int64_t i) const {
      return {values.data() + i * rows * columns, rows, columns};
    }
  };

  Stack stackOf(const Tensor& tensor) const {
    const Tensor laid = headsFirst(tensor);
    return {laid.size(2), laid.size(3), load<double>(laid)};
  }
  Stack stackOf(std::string_view name) const { return stackOf(args_.tensor(name)); }

  // Scaled, with the bias, and minus infinity where a key is hidden.
  Stack scores(int64_t head) const {
    Stack scores = square();
    addProduct(scores[0], query_.read(head), key_.read(keyHeadOf(head)).transposed());
    std::vector<double> bias(scores.values.size());
    if (!call_.bias.empty()) {
      const Tensor given = args_.tensor(call_.bias).broadcastTo(hints(scoreSizes(call_)));
      given.read<double>(head * std::ssize(bias), bias);
      for (double& x : bias)
        if (given.dtype() == DType::Bool) x = x != 0 ? 0 : -HUGE_VAL;
    }
    for (int64_t i = 0; i < std::ssize(bias); ++i) {
      const bool hidden = call_.causalOffset &&
                          i % scores.columns > i / scores.columns + call_.causalOffset->hint();
      scores.values[i] = hidden ? -HUGE_VAL : scores.values[i] * call_.scale + bias[i];
    }
    return scores;
  }

  void drop(Stack& square, int64_t head, uint64_t seed) const {
    for (int64_t i = 0; call_.dropout > 0 && i < std::ssize(square.values); ++i)
      square.values[i] *= survivesDropout(seed, head * square.values.size() + i, call_.dropout)
                              ? 1 / (1 - call_.dropout)
                              : 0;
  }

  void forward(const std::vector<Value>& outs) const {
    Stack output = stackOf(outs[0].tensor());
    const uint64_t seed = args_.host().stream;
    std::vector<double> totals;
    for (int64_t head = 0; head < count(); ++head) {
      Stack weights = scores(head);
      for (int64_t row = 0; row < weights.rows; ++row) {
        const std::span<double> lane(&weights[0].at(row, 0), weights.columns);
        const double total = logSumExpOf(lane);
        // A query that sees no key gives zeros.
        totals.push_back(total == -HUGE_VAL ? 0 : total);
        for (double& x : lane) x = std::exp(x - totals.back());
      }
      drop(weights, head, seed);
      addProduct(output[head], weights.read(0), value_.read(keyHeadOf(head)));
    }
    store(headsFirst(outs[0].tensor()), output.values);
    if (outs.size() > 1 && outs[1].tensor().count() > 0)
      store(outs[1].tensor().narrow(2, 0, query_.rows), totals);
    if (call_.seedResult >= 0 && call_.dropout > 0)
      outs[call_.seedResult].tensor().fill(static_cast<int64_t>(seed));
  }

  void backward(const std::vector<Value>& outs) const {
    const Stack given = stackOf(call_.gradient);
    const Stack output = stackOf("out");
    const std::vector<double> totals =
        load<double>(args_.tensor("logsumexp").narrow(2, 0, query_.rows));
    const uint64_t seed = call_.dropout > 0 && !call_.seed.empty()
                              ? load<int64_t>(args_.tensor(call_.seed)).at(0)
                              : 0;
    std::array gradients{stackOf(outs[0].tensor()), stackOf(outs[1].tensor()),
                         stackOf(outs[2].tensor())};
    for (int64_t head = 0; head < count(); ++head) {
      const int64_t shared = keyHeadOf(head);
      Stack weights = scores(head);
      Stack ofScores = square();
      addProduct(ofScores[0], given.read(head), value_.read(shared).transposed());
      drop(ofScores, head, seed);
      for (int64_t row = 0; row < weights.rows; ++row) {
        double along = 0;
        for (int64_t j = 0; j < given.columns; ++j)
          along += given.read(head).at(row, j) * output.read(head).at(row, j);
        for (int64_t j = 0; j < weights.columns; ++j) {
          double& weight = weights[0].at(row, j);
          weight = std::exp(weight - totals[head * weights.rows + row]);
          ofScores[0].at(row, j) = weight * (ofScores[0].at(row, j) - along);
        }
      }
      if (outs.size() > 3 && outs[3].isTensor())
        outs[3].tensor().write<double>(head * std::ssize(ofScores.values), ofScores.values);
      for (double& x : ofScores.values) x *= call_.scale;
      drop(weights, head, seed);
      addProduct(gradients[0][head], ofScores.read(0), key_.read(shared));
      addProduct(gradients[1][shared], ofScores.read(0).transposed(), query_.read(head));
      addProduct(gradients[2][shared], weights.read(0).transposed(), given.read(head));
    }
    for (size_t i = 0; i < gradients.size(); ++i)
      store(headsFirst(outs[i].tensor()), gradients[i].values);
  }

 private:
  Stack square() const {
    return {query_.rows, key_.rows, std::vector<double>(query_.rows * key_.rows)};
  }

  const Args& args_;
  AttentionCall call_;
  Stack query_;
  Stack key_;
  Stack value_;
};

OpDef forward(const std::string& name, Library library, const std::string& parameters,
              std::vector<std::string> samples) {
  return {
      .signature = "aten." + name + ".default(Tensor query, Tensor key, Tensor value, " +
                   parameters + ") -> Any",
      .infer = [=](Infer& in) { return forwardRule(in, library); },
      .reference =
          [](const Args& args, const Type& result) {
            Value outs = allocate(result);
            Heads(args).forward(outs.isTuple() ? outs.items() : std::vector{outs});
            return outs;
          },
      .samples = std::move(samples),
  };
}

OpDef backward(const std::string& name, Library library, const std::string& parameters,
               std::vector<std::string> samples) {
  return {
      .signature = "aten." + name + "_backward.default(Tensor " +
                   (library == Library::Efficient ? "grad_out_" : "grad_out") +
                   ", Tensor query, Tensor key, Tensor value, " + parameters + ") -> Any",
      .infer = [=](Infer& in) { return backwardRule(in, library); },
      .reference = referenceOfTuple(
          [](const Args& args, const std::vector<Value>& outs) { Heads(args).backward(outs); }),
      .samples = std::move(samples),
  };
}

}  // namespace

std::vector<OpDef> attentionOps() {
  const std::string prefix = "_scaled_dot_product_";
  const std::string options = "float dropout_p=0.0, bool is_causal=False, ";
  const std::string required = "float dropout_p, bool is_causal, ";
  const std::string scale = "*, float? scale=None";
  const std::string saved = "Tensor out, Tensor logsumexp, ";
  const std::string seeds = "Tensor philox_seed, Tensor philox_offset, ";
  const std::string lengths = "Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, ";
  const std::string packed =
      "Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt? max_seqlen_q, SymInt? max_seqlen_k, ";
  const std::string windows = ", SymInt? window_size_left=None, SymInt? window_size_right=None";
  // Two heads, with five queries and five keys of width 8.
  const std::string x = "f32[1,2,5,8], ";
  const std::string qkv = x + x + x;
  const std::string y = "f32[1,5,2,8], ";
  const std::string laid = y + y + y;
  const std::string bias = "f32[1,2,5,5], ";
  return {
      forward("scaled_dot_product_attention", Library::None,
              "Tensor? attn_mask=None, " + options + scale + ", bool enable_gqa=False",
              {qkv + "b8[5,5]", "f32[1,4,3,8], " + x + x + "enable_gqa=True"}),
      forward(prefix + "flash_attention_for_cpu", Library::Cpu,
              options + "*, Tensor? attn_mask=None, float? scale=None",
              {"f32[2,2,3,8]{48,8,16,1}, f32[2,2,7,8], f32[2,2,7,8], 0.0, True",
               qkv + "attn_mask=f32[1,1,5,5], scale=0.5",
               "bf16[1,1,3,8], bf16[1,1,4,8], bf16[1,1,4,8]"}),
      backward(prefix + "flash_attention_for_cpu", Library::Cpu,
               saved + required + "*, Tensor? attn_mask=None, float? scale=None",
               {x + qkv + x + "f32[1,2,5], 0.0, True",
                x + qkv + x + "f32[1,2,5], 0.0, False, attn_mask=f32[1,1,5,5], scale=0.25"}),
      forward(prefix + "flash_attention", Library::Flash,
              options + "bool return_debug_mask=False, " + scale, {qkv + "0.0, True"}),
      backward(prefix + "flash_attention", Library::Flash,
               saved + lengths + required + seeds + scale,
               {x + qkv + x + "f32[1,2,5], None, None, 5, 5, 0.0, True, u64[2], u64[]"}),
      forward(prefix + "efficient_attention", Library::Efficient,
              "Tensor? attn_bias, bool compute_log_sumexp, " + options + scale,
              {qkv + bias + "True", qkv + "None, False, 0.0, True"}),
      backward(prefix + "efficient_attention", Library::Efficient,
               "Tensor? attn_bias, " + saved + seeds +
                   "float dropout_p, bool[4] grad_input_mask, bool is_causal=False, " + scale,
               {x + qkv + bias + x + "f32[1,2,32], i64[], i64[], 0.0, [True,True,True,True]"}),
      forward(prefix + "cudnn_attention", Library::Cudnn,
              "Tensor? attn_bias, bool compute_log_sumexp, " + options +
                  "bool return_debug_mask=False, " + scale,
              {qkv + bias + "True"}),
      backward(prefix + "cudnn_attention", Library::Cudnn,
               saved + seeds + "Tensor? attn_bias, " + lengths + required + scale,
               {x + qkv + x + "f32[1,2,5,1], i64[], i64[], None, None, None, 5, 5, 0.0, True"}),
      forward(prefix + "fused_attention_overrideable", Library::Plugin,
              "Tensor? attn_bias=None, " + options + "bool return_debug_mask=False, " + scale,
              {qkv + bias + "0.0, False"}),
      backward(prefix + "fused_attention_overrideable", Library::Plugin,
               "Tensor? attn_bias, bool[4] grad_input_mask, " + saved + lengths + required + seeds +
                   scale,
               {x + qkv + bias + "[True,True,True,True], " + x +
                "f32[1,2,5], None, None, 5, 5, 0.0, False, i64[], i64[]"}),
      forward("_efficient_attention_forward", Library::Efficient,
              "Tensor? bias, " + packed +
                  "float dropout_p, int custom_mask_type, bool compute_log_sumexp=False, " + scale +
                  ", Tensor? seqlen_k=None, int? window_size=None",
              {laid + bias + "None, None, None, None, 0.0, 1, True"}),
      backward(
          "_efficient_attention", Library::Efficient,
          "Tensor? bias, Tensor out, " + packed + "Tensor logsumexp, float dropout_p, " + seeds +
              "int custom_mask_type, bool bias_requires_grad, " + scale +
              ", int? num_splits_key=None, int? window_size=None, bool shared_storage_dqdkdv=False",
          {y + laid + bias + y + "None, None, 5, 5, f32[1,2,32], 0.0, i64[], i64[], 0, True"}),
      forward("_flash_attention_forward", Library::Flash,
              lengths + required + "bool return_debug_mask, " + scale + windows +
                  ", Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, "
                  "int? num_splits=None",
              {laid + "None, None, 5, 5, 0.0, True, False"}),
      backward("_flash_attention", Library::Flash,
               saved + lengths + required + "Tensor rng_state, Tensor unused, " + scale + windows,
               {y + laid + y + "f32[1,2,5], None, None, 5, 5, 0.0, False, u64[2], u64[]"}),
  };
}

}  // namespace pith::inline core
