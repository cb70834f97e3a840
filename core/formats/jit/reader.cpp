#include "core/formats/jit/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/formats/findings.h"
#include "core/formats/fx/inputs.h"
#include "core/formats/jit/listing.h"
#include "core/formats/jit/overloads.h"
#include "core/formats/jit/types.h"
#include "core/formats/node_list.h"
#include "core/support/text.h"
#include "core/tensor/tensor.h"

namespace pith::jit {
namespace {

// Lists are copied into their uses, so lists of lists could grow without bound.
constexpr int kLongestNestedList = 4096;

// What TorchScript does to two numbers, in Python's words.
constexpr std::pair<std::string_view, std::string_view> kNumberOps[] = {{"add", "add"},
                                                                        {"sub", "sub"},
                                                                        {"mul", "mul"},
                                                                        {"div", "truediv"},
                                                                        {"floordiv", "floordiv"},
                                                                        {"remainder", "mod"},
                                                                        {"eq", "eq"},
                                                                        {"ne", "ne"},
                                                                        {"lt", "lt"},
                                                                        {"le", "le"},
                                                                        {"gt", "gt"},
                                                                        {"ge", "ge"}};

bool isReshape(std::string_view name) {
  return name == "reshape" || name == "view" || name == "expand" || name == "_unsafe_view" ||
         name.ends_with("_copy") || name == "zeros" || name == "ones" || name == "full";
}

class GraphReader {
 public:
  GraphReader(const Source& source, const Listing& listing) : source_(source), listing_(listing) {}

  FoundGraph read() && {
    indexListing();
    for (const Declaration& input : withInferredInputs()) addInput(input);
    for (const Instruction& instruction : listing_.instructions) readInstruction(instruction);
    for (const size_t offset : listing_.skippedLines)
      findings_.note("text inside the graph that is no instruction was skipped",
                     fmt::format("line {}", source_.lineOf(offset)));

    Arg result = nodes_.looseEnds();
    if (listing_.outputs) {
      std::vector<Arg> outputs;
      for (const std::string_view name : *listing_.outputs)
        outputs.push_back(operandOf(name).value);
      result = outputs.size() == 1 && outputs[0].kind() == Arg::Kind::Tuple ? outputs[0]
                                                                            : Arg::tuple(outputs);
    } else {
      findings_.lack("the graph is cut off before its return");
    }
    return findings_.finish(
        "jit",
        Case(std::move(nodes_).finish(result), {.level = Level::Jit, .backend = "torch:nnc"}),
        source_.name());
  }

 private:
  void indexListing() {
    for (const Declaration& input : listing_.inputs) types_[input.name] = input.type;
    for (const Instruction& instruction : listing_.instructions) {
      for (const std::string_view operand : instruction.operands)
        if (firstUser_.emplace(operand, &instruction).second && !types_.contains(operand))
          undeclared_.push_back(operand);
      for (const Declaration& result : instruction.results) types_[result.name] = result.type;
      // A profile knows more about its operand than the declaration did.
      constexpr std::string_view kProfiled = "profiled_type=";
      if (instruction.attributes.starts_with(kProfiled) && instruction.operands.size() == 1 &&
          types_[instruction.operands[0]] == "Tensor")
        types_[instruction.operands[0]] = instruction.attributes.substr(kProfiled.size());
    }
  }

  // The declared inputs, and those whose lines were lost, in their places where numbers tell.
  std::vector<Declaration> withInferredInputs() {
    std::map<int64_t, std::string_view> numbered;
    for (const Declaration& input : listing_.inputs)
      if (const auto number = parseInteger(input.name)) numbered[*number] = input.type;
    std::vector<Declaration> inputs = listing_.inputs;
    for (const std::string_view name : undeclared_) {
      types_[name] = inferType(name, numbered);
      inputs.push_back({name, types_[name], firstUser_[name]->offset});
    }
    if (undeclared_.empty()) return inputs;
    // An input with a real name stays behind the number that it followed.
    std::unordered_map<std::string_view, int64_t> ranks;
    int64_t rank = -1;
    for (const Declaration& input : inputs)
      rank = ranks[input.name] = parseInteger(input.name).value_or(rank);
    std::ranges::stable_sort(inputs, {},
                             [&](const Declaration& input) { return ranks[input.name]; });
    for (const Declaration& input : inputs) {
      if (input.offset != (firstUser_.contains(input.name) ? firstUser_[input.name]->offset : 0))
        continue;
      findings_.note(fmt::format("inferred {}, used but never declared",
                                 counted(std::ssize(undeclared_), "input")),
                     fmt::format("%{} ({})", input.name, plainType(input.type)));
    }
    return inputs;
  }

  std::string_view inferType(std::string_view name,
                             const std::map<int64_t, std::string_view>& numbered) {
    // Fusers group their inputs by type, so the declarations around a gap say what was in it.
    const auto above = numbered.upper_bound(parseInteger(name).value_or(INT64_MAX));
    if (above != numbered.end() && above != numbered.begin() &&
        std::prev(above)->second == above->second)
      return above->second;

    const Instruction& user = *firstUser_[name];
    std::vector<Operand> operands;
    for (const std::string_view operand : user.operands)
      operands.push_back({Arg(), types_.contains(operand) ? plainType(types_[operand]) : ""});
    const Schema* schema =
        signatureOf(resolveCall(fmt::format("{}.{}", user.space, user.name), operands).target);
    const size_t position = std::ranges::find(user.operands, name) - user.operands.begin();
    const std::string_view wanted =
        schema ? std::string_view(schema->parameters[position].type) : "Tensor";
    if (wanted.starts_with("Tensor")) return user.results.empty() ? "Tensor" : user.results[0].type;
    if (wanted.ends_with('?')) return "NoneType";
    return contains(wanted, "[") ? "int[]"
           : wanted == "float"   ? "float"
           : wanted == "bool"    ? "bool"
                                 : "int";
  }

  // The sizes of the tensor that a value's first user gives, or takes first.
  Shape sizesNear(const Instruction& user, bool ofResult) {
    const bool present = ofResult ? !user.results.empty() : !user.operands.empty();
    const auto tensor =
        present ? describeTensor(ofResult ? user.results[0].type : types_[user.operands[0]])
                : std::nullopt;
    return tensor ? hints(tensor->type.sizes) : Shape();
  }

  // The IR gives no value for a list of integers, but the types around its use usually do.
  std::optional<Shape> guessList(std::string_view name) {
    if (!firstUser_.contains(name)) return Shape();
    const Instruction& user = *firstUser_[name];
    const Shape before = sizesNear(user, false);
    const Shape after = sizesNear(user, true);
    if (isReshape(user.name)) return after.empty() ? std::nullopt : std::optional(after);
    if (before.empty()) return std::nullopt;
    if (contains(user.name, "layer_norm")) return Shape{before.back()};
    if (user.name != "sum" && user.name != "mean" && user.name != "amax" &&
        !user.name.starts_with("var"))
      return std::nullopt;
    Shape axes;
    size_t kept = 0;
    for (size_t axis = 0; axis < before.size(); ++axis) {
      const bool stays = kept < after.size() && after[kept] == before[axis];
      if (!stays) axes.push_back(static_cast<int64_t>(axis));
      if (stays || after.size() == before.size()) ++kept;
    }
    return axes;
  }

  // 1 suits a factor, a step and most axes. An item of a shape has to match the result.
  int64_t guessInteger(std::string_view name) {
    if (!firstUser_.contains(name)) return 1;
    const Instruction& user = *firstUser_[name];
    if (user.name == "unsqueeze") {
      const Shape before = sizesNear(user, false);
      const Shape after = sizesNear(user, true);
      return std::ranges::mismatch(before, after).in1 - before.begin();
    }
    if (contains(user.name, "softmax")) return -1;
    if (user.name != "ListConstruct" || user.results.empty()) return 1;
    const Shape list = guessList(user.results[0].name).value_or(Shape());
    return list.size() == user.operands.size()
               ? list[std::ranges::find(user.operands, name) - user.operands.begin()]
               : 1;
  }

  void addInput(const Declaration& declared) {
    const std::string_view type = plainType(types_[declared.name]);
    const std::string shown = fmt::format("%{}", declared.name);
    if (type.starts_with("__torch__")) {
      modules_[declared.name] = "";
    } else if (type == "Tensor" || type.empty()) {
      addTensor(declared, NodeKind::Input, "", nullptr);
    } else if (const auto list = type == "int[]" ? guessList(declared.name) : std::nullopt) {
      findings_.note("the IR gives no values for lists, so they were worked out from their uses",
                     shown + " = " + listText(*list));
      scope_[declared.name] = {Arg::integers(*list), type};
    } else {
      const Arg value = type == "int" || type == "Scalar" ? Arg(Scalar(guessInteger(declared.name)))
                        : type == "float"                 ? Arg(Scalar(0.5))
                        : type == "bool"                  ? Arg(Scalar(true))
                                                          : Arg();
      if (!value.isNone())
        findings_.note("the IR gives no values for numbers, so plain ones were chosen", shown);
      if (value.isNone() && type != "NoneType" && !type.ends_with('?'))
        findings_.lack("no value is given for some inputs", shown);
      define(declared, {.kind = NodeKind::Input,
                        .input = std::make_shared<Input>(Input{Type::literal(value)})});
    }
  }

  void addTensor(const Declaration& declared, NodeKind kind, std::string path, const Arg* numbers) {
    const std::string shown = fmt::format("%{}", declared.name);
    Input input{Type::none()};
    if (const std::optional<TensorDescription> tensor = describeTensor(types_[declared.name])) {
      input = fx::standIn(tensor->type, declared.name, tensor->device);
      input.requiresGrad = tensor->requiresGrad;
      if (tensor->guessedSizes) findings_.note("some sizes are not given, so 8 was chosen", shown);
      StorageSpec storage = *input.storage;
      if (numbers) storage.data = python::storageOfNumbers(*numbers, tensor->type);
      if (kind == NodeKind::Attribute && !storage.data)
        findings_.note("the values of some constants are lost, so stand-ins are used", shown);
      input.storage = std::make_shared<StorageSpec>(std::move(storage));
    } else if (firstUser_.contains(declared.name)) {
      findings_.lack("no type or shape is given for some inputs", shown);
    }
    define(declared, {.kind = kind,
                      .target = std::move(path),
                      .input = std::make_shared<Input>(std::move(input))});
  }

  Arg define(const Declaration& declared, Node node) {
    node.name = declared.name;
    node.line = source_.lineOf(declared.offset);
    return (scope_[declared.name] = {nodes_.add(std::move(node)), plainType(declared.type)}).value;
  }

  Operand operandOf(std::string_view name) {
    if (const auto found = scope_.find(name); found != scope_.end()) return found->second;
    if (!modules_.contains(name))
      findings_.lack("some values are used but never defined", fmt::format("%{}", name));
    return {};
  }

  void unpack(const Arg& whole, const std::vector<Declaration>& results) {
    for (int64_t i = 0; i < std::ssize(results); ++i) {
      if (whole.isSequence() && i < std::ssize(whole.items())) {
        scope_[results[i].name] = {whole.items()[i], plainType(results[i].type)};
      } else {
        define(results[i], {.target = "operator.getitem", .args = {whole, Scalar(i)}});
      }
    }
  }

  void readConstant(const Instruction& instruction) {
    const Declaration& result = instruction.results[0];
    const std::optional<Arg> value = constantValue(instruction.attributes, result.type);
    if (plainType(result.type) == "Tensor" && !instruction.attributes.empty())
      return addTensor(result, NodeKind::Attribute, paths_.claim("constant"),
                       value ? &*value : nullptr);
    if (!value) findings_.lack("some constants could not be read", fmt::format("%{}", result.name));
    scope_[result.name] = {value.value_or(Arg()),
                           instruction.attributes.empty() ? "NoneType" : plainType(result.type)};
  }

  void readAttribute(const Instruction& instruction) {
    const Declaration& result = instruction.results[0];
    std::string name(instruction.attributes.substr(instruction.attributes.find('=') + 1));
    std::erase_if(name, std::not_fn(python::isWordChar));
    const std::string owner = modules_[instruction.operands[0]];
    const std::string path = (owner.empty() ? "" : owner + ".") + (name.empty() ? "_" : name);
    if (result.type.starts_with("__torch__")) {
      modules_[result.name] = path;
    } else {
      addTensor(result, NodeKind::Attribute, path, nullptr);
    }
  }

  // What is only TorchScript's way of writing an argument. False for a real call.
  bool readStructure(const Instruction& instruction, const std::vector<Operand>& operands) {
    const std::string_view name = instruction.name;
    const std::vector<Declaration>& results = instruction.results;
    if (instruction.space != "prim") return false;
    if (name.starts_with("profile") || name == "unchecked_cast") {
      if (results.size() == 1 && operands.size() == 1) scope_[results[0].name] = operands[0];
    } else if (name.ends_with("Unpack") && operands.size() == 1) {
      unpack(operands[0].value, results);
    } else if (results.size() != 1) {
      return false;
    } else if (name == "Constant") {
      readConstant(instruction);
    } else if (name == "GetAttr" && operands.size() == 1) {
      readAttribute(instruction);
    } else if (name == "ListConstruct" || name == "TupleConstruct") {
      std::vector<Arg> items;
      int size = 0;
      for (const Operand& operand : operands) {
        if (operand.value.isSequence()) operand.value.visit([&](const Arg&) { ++size; });
        if (size > kLongestNestedList)
          throw python::LimitError(source_.locate(instruction.offset),
                                   "this list nests too many others");
        items.push_back(operand.value);
      }
      scope_[results[0].name] = {name == "ListConstruct" ? Arg::list(items) : Arg::tuple(items),
                                 plainType(results[0].type)};
    } else {
      return false;
    }
    return true;
  }

  Node callOf(const Instruction& instruction, const std::vector<Operand>& operands) {
    const std::string_view name = instruction.name;
    const auto direct = [&](std::string target) {
      Node call{.target = std::move(target)};
      for (const Operand& operand : operands) call.args.push_back(operand.value);
      return call;
    };
    const auto isNumber = [](const Operand& operand) {
      return operand.type == "int" || operand.type == "float";
    };
    if (operands.size() == 2 && std::ranges::all_of(operands, isNumber)) {
      for (const auto& [scripted, python] : kNumberOps)
        if (name == scripted) return direct(fmt::format("operator.{}", python));
    }
    if (operands.size() == 2 && (name == "__getitem__" || name == "TupleIndex"))
      return direct("operator.getitem");
    if (operands.size() == 2 && name == "size") return direct("aten.sym_size.int");
    if (operands.size() == 1 && name == "NumToTensor") {
      Node call = direct("aten.scalar_tensor.default");
      call.keywords.push_back({"dtype", operands[0].type == "float"  ? DType::F64
                                        : operands[0].type == "bool" ? DType::Bool
                                                                     : DType::I64});
      return call;
    }
    if (instruction.space == "prim" && name != "dtype" && name != "device")
      findings_.lack("control flow, calls and fusion groups are kept but cannot be run",
                     fmt::format("prim::{}", name));
    return resolveCall(fmt::format("{}.{}", instruction.space, name), operands);
  }

  void readInstruction(const Instruction& instruction) {
    std::vector<Operand> operands;
    for (const std::string_view name : instruction.operands) operands.push_back(operandOf(name));
    if (readStructure(instruction, operands)) return;
    const std::vector<Declaration>& results = instruction.results;
    // The only way to write an infinity that the IR's parser accepts.
    if (instruction.name == "Float" && results.size() == 1 && operands.size() == 1 &&
        operands[0].value.kind() == Arg::Kind::String) {
      scope_[results[0].name] = {Scalar(std::strtod(operands[0].value.text().c_str(), nullptr)),
                                 "float"};
      return;
    }
    Node call = callOf(instruction, operands);
    if (results.size() == 1) {
      define(results[0], std::move(call));
      return;
    }
    call.name = instruction.name;
    call.line = source_.lineOf(instruction.offset);
    unpack(nodes_.add(std::move(call)), results);
  }

  const Source& source_;
  const Listing& listing_;
  Findings findings_;
  NodeList nodes_;
  NamePool paths_;
  std::unordered_map<std::string_view, std::string_view> types_;
  std::unordered_map<std::string_view, const Instruction*> firstUser_;
  std::vector<std::string_view> undeclared_;
  std::unordered_map<std::string_view, Operand> scope_;
  std::unordered_map<std::string_view, std::string> modules_;
};

}  // namespace

std::vector<FoundGraph> readGraphs(const Source& source) {
  std::vector<FoundGraph> graphs;
  for (const Listing& listing : findListings(source)) {
    try {
      graphs.push_back(GraphReader(source, listing).read());
    } catch (const InvalidCase& error) {
      source.fail(listing.offset, error.what(), "check the sizes of the inputs");
    }
  }
  return graphs;
}

}  // namespace pith::jit
