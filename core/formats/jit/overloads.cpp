#include "core/formats/jit/overloads.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/formats/jit/codes.h"
#include "core/support/text.h"

namespace pith::inline core::jit {
namespace {

// Tried in this order, so that Tensor wins where a type is not known.
constexpr std::string_view kOverloadNames[] = {
    "default",     "Tensor",       "Scalar",      "Tensor_Tensor", "Tensor_Scalar", "Scalar_Tensor",
    "Tensor_mode", "Scalar_mode",  "self",        "ScalarSelf",    "ScalarOther",   "other",
    "dim",         "dims",         "dim_IntList", "dim_int",       "int",           "correction",
    "dtype",       "dtype_layout", "device",      "start",         "start_step",    "src",
    "value",       "vec",          "using_ints",  "memory_format", "ScalarOpt_dim", "stable",
    "low",         "float",        "self_int",    "input"};

// Ops with overloads or keywords, which a call by position cannot get right without a signature.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): long signatures span lines.
constexpr std::string_view kSignatures[] = {
    "aten._autocast_to_full_precision.default(Tensor self, bool cuda_enabled, bool cpu_enabled)",
    "aten._autocast_to_reduced_precision.default(Tensor self, bool cuda_enabled, bool cpu_enabled, "
    "ScalarType cuda_dtype, ScalarType cpu_dtype)",
    "aten.einsum.default(str equation, Tensor[] tensors, *, int[]? path=None)",
    "aten.linalg_norm.default(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, "
    "*, ScalarType? dtype=None)",

    "aten.repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? "
    "output_size=None)",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

constexpr std::pair<std::string_view, int> kResultCounts[] = {{"native_batch_norm", 3},
                                                              {"native_batch_norm_backward", 3},
                                                              {"native_dropout", 2},
                                                              {"native_group_norm", 3},
                                                              {"native_layer_norm", 3},
                                                              {"native_layer_norm_backward", 3},
                                                              {"sort", 2},
                                                              {"std_mean", 2},
                                                              {"topk", 2},
                                                              {"var_mean", 2},
                                                              {"_batch_norm_impl_index", 5}};

bool fits(std::string_view parameter, std::string_view type) {
  if (type.empty()) return true;
  if (type == "NoneType") return parameter.ends_with('?');
  if (parameter.ends_with('?')) parameter.remove_suffix(1);
  const std::string_view wanted = parameter.substr(0, parameter.find_first_of("[?"));
  const std::string_view given = type.substr(0, type.find_first_of("[?"));
  if (contains(parameter, "[") != contains(type, "[")) return false;
  if (wanted == "Scalar")
    return given == "int" || given == "float" || given == "bool" || given == "Scalar";
  const bool coded = wanted == "SymInt" || wanted == "ScalarType" || wanted == "Layout" ||
                     wanted == "MemoryFormat";
  return given == wanted || (coded && given == "int") || (wanted == "Device" && given == "str");
}

bool fits(const Schema& schema, const std::vector<Operand>& operands) {
  // Parameters added since the graph was printed have defaults.
  for (size_t i = 0; i < schema.parameters.size(); ++i) {
    const Parameter& parameter = schema.parameters[i];
    if (i < operands.size() ? !fits(parameter.type, operands[i].type) : !parameter.fallback)
      return false;
  }
  return operands.size() <= schema.parameters.size();
}

Node callOf(const Schema& schema, const std::vector<Operand>& operands) {
  Node call{.target = schema.name};
  for (size_t i = 0; i < operands.size(); ++i) {
    const Parameter& parameter = schema.parameters[i];
    Arg value = operands[i].value;
    if (value.isInteger())
      value = constantOfCode(parameter.type, value.number().integer()).value_or(value);
    if (!parameter.keywordOnly) {
      call.args.push_back(std::move(value));
    } else if (value != parameter.fallback) {
      call.keywords.push_back({parameter.name, std::move(value)});
    }
  }
  return call;
}

}  // namespace

const Schema* signatureOf(std::string_view target) {
  if (const Schema* known = findSchema(target)) return known;
  static const auto listed = [] {
    std::map<std::string, Schema, std::less<>> schemas;
    for (const std::string_view signature : kSignatures) {
      Schema schema = parseSchema(fmt::format("{} -> Tensor", signature));
      schemas.emplace(schema.name, schema);
    }
    return schemas;
  }();
  const auto found = listed.find(target);
  return found == listed.end() ? nullptr : &found->second;
}

int resultCountOf(std::string_view target) {
  for (const auto& [name, count] : kResultCounts)
    if (baseName(target) == name) return count;
  return 0;
}

Node resolveCall(std::string_view op, const std::vector<Operand>& operands) {
  for (const bool exactly : {true, false}) {
    for (const std::string_view overload : kOverloadNames) {
      const Schema* schema = signatureOf(fmt::format("{}.{}", op, overload));
      if (schema && fits(*schema, operands) &&
          (!exactly || schema->parameters.size() == operands.size()))
        return callOf(*schema, operands);
    }
  }
  Node call{.target = std::string(op)};
  for (const Operand& operand : operands) call.args.push_back(operand.value);
  return call;
}

}  // namespace pith::inline core::jit
