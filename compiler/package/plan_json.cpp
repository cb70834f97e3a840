#include "compiler/package/plan_json.h"

#include <cmath>

#include "core/support/error.h"

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): the JSON library looks
// for these names, in the namespace of each type.
namespace pith::inline core {

using Json = nlohmann::json;

// Enumerators go by name, so that adding one breaks no package.
template <typename Enum>
using Names = std::initializer_list<std::pair<Enum, const char*>>;

template <typename Enum>
void enumToJson(Json& json, Enum value, Names<Enum> names) {
  for (const auto& [known, name] : names)
    if (known == value) json = name;
}

template <typename Enum>
void enumFromJson(const Json& json, Enum& value, Names<Enum> names) {
  const auto found = std::ranges::find(names, json.get<std::string>(),
                                       [](const auto& entry) { return std::string(entry.second); });
  if (found == names.end()) throw InputError("it has the unknown word " + json.dump());
  value = found->first;
}

#define NAMED_ENUM(Enum, ...)                                                                   \
  void to_json(Json& json, const Enum& value) { enumToJson<Enum>(json, value, {__VA_ARGS__}); } \
  void from_json(const Json& json, Enum& value) { /* NOLINT(bugprone-macro-parentheses) */      \
    enumFromJson<Enum>(json, value, {__VA_ARGS__});                                             \
  }

NAMED_ENUM(Atom::Kind, {Atom::Kind::Symbol, "symbol"}, {Atom::Kind::FloorDiv, "//"},
           {Atom::Kind::Mod, "%"}, {Atom::Kind::Min, "min"}, {Atom::Kind::Max, "max"})
NAMED_ENUM(Constraint::Relation, {Constraint::Relation::Zero, "== 0"},
           {Constraint::Relation::NonZero, "!= 0"}, {Constraint::Relation::NonNegative, ">= 0"})

void to_json(Json& json, const DType& dtype) { json = shortName(dtype); }

void from_json(const Json& json, DType& dtype) {
  const std::optional<DType> named = dtypeFromShortName(json.get<std::string>());
  if (!named) throw InputError("it has the unknown dtype " + json.dump());
  dtype = *named;
}

// A number, or the constant part and then each term as its coefficient and its factors.
void to_json(Json& json, const Expr& expr) {
  json = expr.constantPart();
  if (expr.isConstant()) return;
  json = Json::array({json});
  for (const Term& term : expr.terms()) {
    json.push_back(Json::array({term.coefficient}));
    for (const auto& atom : term.factors)
      json.back().push_back(atom->isLeaf() ? Json::array({atom->kind, atom->text, atom->hint})
                                           : Json::array({atom->kind, atom->left, atom->right}));
  }
}

void from_json(const Json& json, Expr& expr) {
  expr = (json.is_array() ? json.at(0) : json).get<int64_t>();
  for (size_t i = 1; json.is_array() && i < json.size(); ++i) {
    Expr term = json[i].at(0).get<int64_t>();
    for (size_t j = 1; j < json[i].size(); ++j) {
      const Json& atom = json[i][j];
      const auto kind = atom.at(0).get<Atom::Kind>();
      term = term * (kind == Atom::Kind::Symbol
                         ? Expr::symbol(atom.at(1), atom.at(2))
                         : makeAtom(kind, atom.at(1).get<Expr>(), atom.at(2).get<Expr>()));
    }
    expr = expr + term;
  }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TensorType, dtype, sizes, strides, offset)

// Floats go by their bits, since JSON has no NaN.
void to_json(Json& json, const Type& type) {
  if (type.isTensor()) json["tensor"] = type.tensor();
  if (type.isInteger()) json["integer"] = type.integer();
  if (type.isList()) json["items"] = type.items();
  if (!type.isLiteral(Arg::Kind::Number)) return;
  const Scalar& number = type.constant().number();
  if (number.isExact()) {
    json["bool"] = number.truth();
    return;
  }
  json["real"] = std::bit_cast<uint64_t>(number.real());
  if (number.category() == Category::Complex) json["imag"] = std::bit_cast<uint64_t>(number.imag());
}

void from_json(const Json& json, Type& type) {
  const auto part = [&](const char* key) {
    return std::bit_cast<double>(json.at(key).get<uint64_t>());
  };
  type = Type::none();
  if (json.contains("tensor")) type = json["tensor"].get<TensorType>();
  if (json.contains("integer")) type = json["integer"].get<Expr>();
  if (json.contains("items")) type = json["items"].get<std::vector<Type>>();
  if (json.contains("bool")) type = Type::literal(Scalar(json["bool"].get<bool>()));
  if (json.contains("real"))
    type = Type::literal(json.contains("imag") ? Scalar(part("real"), part("imag"))
                                               : Scalar(part("real")));
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Constraint, expr, relation)

}  // namespace pith::inline core

namespace pith::compiler {

NAMED_ENUM(Buffer::Role, {Buffer::Role::Input, "input"}, {Buffer::Role::Output, "output"},
           {Buffer::Role::Temporary, "temporary"})
NAMED_ENUM(LibraryOp, {LibraryOp::Matmul, "matmul"}, {LibraryOp::Convolution, "convolution"},
           {LibraryOp::ConvolutionInputGrad, "convolution-input-grad"},
           {LibraryOp::ConvolutionWeightGrad, "convolution-weight-grad"},
           {LibraryOp::SortingOrder, "sorting-order"})
NAMED_ENUM(EpilogueStep::Op, {EpilogueStep::Op::Add, "add"},
           {EpilogueStep::Op::Subtract, "subtract"}, {EpilogueStep::Op::Multiply, "multiply"},
           {EpilogueStep::Op::LeakyRelu, "leaky-relu"})
NAMED_ENUM(EpilogueStep::Operand, {EpilogueStep::Operand::Number, "number"},
           {EpilogueStep::Operand::PerChannel, "per-channel"},
           {EpilogueStep::Operand::PerElement, "per-element"})
NAMED_ENUM(ControlOp, {ControlOp::Call, "call"}, {ControlOp::Branch, "branch"},
           {ControlOp::Loop, "loop"})

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Buffer, role, dtype, count, source, firstStep, lastStep,
                                   isPerThread)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BufferView, buffer, type)

void to_json(Json& json, const std::optional<BufferView>& view) {
  json = view ? Json(*view) : Json();
}

void from_json(const Json& json, std::optional<BufferView>& view) {
  if (!json.is_null()) view = json.get<BufferView>();
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConvolutionGeometry, stride, padding, dilation, groups)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EpilogueStep, op, operand, number)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LibraryCall, op, left, right, result, geometry, bias, epilogue,
                                   epilogueOperands)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ControlCall, op, procedures, operands, results)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelCall, kernel, buffers, tasks, work, name, blockRows,
                                   threads, sharedBytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GpuPlan, usesTf32, writtenInputs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlanOutput, type, view, items)

void to_json(Json& json, const PlanStep& step) {
  if (const auto* call = std::get_if<KernelCall>(&step)) json["kernel"] = *call;
  if (const auto* call = std::get_if<LibraryCall>(&step)) json["library"] = *call;
  if (const auto* call = std::get_if<ControlCall>(&step)) json["control"] = *call;
}

void from_json(const Json& json, PlanStep& step) {
  if (json.contains("kernel")) {
    step = json["kernel"].get<KernelCall>();
  } else if (json.contains("library")) {
    step = json["library"].get<LibraryCall>();
  } else {
    step = json.at("control").get<ControlCall>();
  }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Procedure, buffers, steps, outputs)

void to_json(Json& json, const Plan& plan) {
  json = {{"inputNames", plan.inputNames}, {"inputs", plan.inputs},
          {"symbols", plan.symbols},       {"guards", plan.guards},
          {"procedures", plan.procedures}, {"kernelCount", plan.kernelCount},
          {"sanitizes", plan.sanitizes}};
  if (plan.gpu) json["gpu"] = *plan.gpu;
}

void from_json(const Json& json, Plan& plan) {
  plan = {json.at("inputNames"), json.at("inputs"),      json.at("symbols"),  json.at("guards"),
          json.at("procedures"), json.at("kernelCount"), json.at("sanitizes")};
  if (json.contains("gpu")) plan.gpu = json["gpu"].get<GpuPlan>();
  if (plan.procedures.empty() || plan.inputs.size() != plan.inputNames.size())
    throw InputError("its plan is incomplete");
}

}  // namespace pith::compiler
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
