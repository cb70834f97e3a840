#include "core/formats/jit/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/formats/common/findings.h"
#include "core/formats/common/limits.h"
#include "core/formats/common/node_list.h"
#include "core/formats/common/placeholder.h"
#include "core/formats/jit/control_flow.h"
#include "core/formats/jit/fuser_ops.h"
#include "core/formats/jit/listing.h"
#include "core/formats/jit/overloads.h"
#include "core/formats/jit/types.h"
#include "core/formats/jit/uses.h"
#include "core/formats/python/literals.h"
#include "core/support/text.h"
#include "core/tensor/tensor.h"

namespace pith::inline core::jit {
namespace {

// Lists are copied into their uses, so lists of lists could grow without bound.
constexpr int kLongestNestedList = 4096;
constexpr size_t kLongestLine = 4096;
constexpr size_t kCopyAllowance = 64 << 20;
constexpr size_t kMostCopyGrowth = 100;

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

class GraphReader {
 public:
  GraphReader(const Source& source, const Listing& listing, size_t& copiedBytes)
      : source_(source), listing_(listing), copiedBytes_(copiedBytes) {}

  FoundGraph read() && {
    for (const Declaration& input : withInferredInputs()) addInput(input);
    for (const Instruction& instruction : listing_.instructions) readInstruction(instruction);
    for (const size_t offset : listing_.skippedLines) reportSkipped(offset);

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
  // The result of a lost call would pass for an input whose declaration is gone.
  void reportSkipped(size_t offset) {
    std::string_view text = source_.text().substr(offset, kLongestLine);
    text = text.substr(0, text.find_first_of("\n\f"));
    const std::string line = fmt::format("line {}", source_.lineOf(offset));
    if ((text.starts_with('%') || text.starts_with('=')) && contains(text, "= ")) {
      findings_.lack("some instructions could not be read", line);
    } else {
      findings_.note("text inside the graph that is no instruction was skipped", line);
    }
  }

  // The declared inputs, and those whose lines were lost, in their places where numbers tell.
  std::vector<Declaration> withInferredInputs() {
    std::map<int64_t, std::string_view> numbered;
    for (const Declaration& input : listing_.inputs)
      if (const auto number = parseInteger(input.name)) numbered[*number] = input.type;
    std::vector<Declaration> inputs = listing_.inputs;
    for (const std::string_view name : uses_.undeclared) {
      uses_.types[name] = inferType(name, numbered);
      inputs.push_back({name, uses_.types[name], uses_.firstUser[name]->offset});
    }
    if (uses_.undeclared.empty()) return inputs;
    // An input with a real name stays behind the number that it followed.
    std::unordered_map<std::string_view, int64_t> ranks;
    int64_t rank = -1;
    for (const Declaration& input : inputs)
      rank = ranks[input.name] = parseInteger(input.name).value_or(rank);
    std::ranges::stable_sort(inputs, {},
                             [&](const Declaration& input) { return ranks[input.name]; });
    for (const Declaration& input : inputs) {
      if (input.offset !=
          (uses_.firstUser.contains(input.name) ? uses_.firstUser[input.name]->offset : 0))
        continue;
      findings_.note(fmt::format("inferred {}, used but never declared",
                                 counted(std::ssize(uses_.undeclared), "input")),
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

    const Instruction& user = *uses_.firstUser[name];
    spend(user.operands.size() * sizeof(Operand));
    std::vector<Operand> operands;
    for (const std::string_view operand : user.operands)
      operands.push_back(
          {Arg(), uses_.types.contains(operand) ? plainType(uses_.types[operand]) : ""});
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

  void addInput(const Declaration& declared) {
    const std::string_view type = plainType(uses_.types[declared.name]);
    const std::string shown = fmt::format("%{}", declared.name);
    if (type.starts_with("__torch__")) {
      modules_[declared.name] = "";
    } else if (type == "Tensor" || type.empty()) {
      addTensor(declared, NodeKind::Input, "", nullptr);
    } else if (const auto list = type == "int[]" ? uses_.guessList(declared.name) : std::nullopt) {
      findings_.note("the IR gives no values for lists, so they were worked out from their uses",
                     shown + " = " + listText(*list));
      scope_[declared.name] = {Arg::integers(*list), type};
    } else {
      const Arg value = type == "int" || type == "Scalar"
                            ? Arg(Scalar(uses_.guessInteger(declared.name)))
                        : type == "float" ? Arg(Scalar(0.5))
                        : type == "bool"  ? Arg(Scalar(true))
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
    try {
      define(declared, {.kind = kind,
                        .target = std::move(path),
                        .input = std::make_shared<Input>(tensorOf(declared, kind, numbers))});
    } catch (const InvalidCase& error) {
      throw LayoutError(source_.locate(declared.offset), error.what());
    }
  }

  Input tensorOf(const Declaration& declared, NodeKind kind, const Arg* numbers) {
    const std::string shown = fmt::format("%{}", declared.name);
    Input input{Type::none()};
    std::optional<TensorDescription> tensor = describeTensor(uses_.types[declared.name]);
    if (!tensor && (tensor = uses_.guessWeight(declared.name)))
      findings_.note(
          "the IR gives no types for some weights, so they were worked out from their uses",
          fmt::format("{} ({})", shown, tensor->type.text()));
    if (tensor) {
      input = placeholderInput(tensor->type, declared.name, tensor->device);
      input.requiresGrad = tensor->requiresGrad;
      if (tensor->guessedSizes) findings_.note("some sizes are not given, so 8 was chosen", shown);
      StorageSpec storage = *input.storage;
      if (numbers) storage.data = python::storageOfNumbers(*numbers, tensor->type);
      if (kind == NodeKind::Attribute && !storage.data)
        findings_.note("the values of some constants are lost, so stand-ins are used", shown);
      input.storage = std::make_shared<StorageSpec>(std::move(storage));
    } else if (uses_.firstUser.contains(declared.name)) {
      findings_.lack("no type or shape is given for some inputs", shown);
    }
    return input;
  }

  Arg define(const Declaration& declared, Node node) {
    node.name = declared.name;
    node.line = source_.lineOf(declared.offset);
    return (scope_[declared.name] = {nodes_.add(std::move(node)), plainType(declared.type)}).value;
  }

  // Lists, strings and paths are copied into each use, which must not outgrow the text by much.
  void spend(size_t bytes) {
    copiedBytes_ += bytes;
    if (copiedBytes_ > kCopyAllowance + kMostCopyGrowth * source_.text().size())
      throw LimitError(source_.locate(listing_.offset), "long lists are used too often");
  }

  Operand operandOf(std::string_view name) {
    if (const auto found = scope_.find(name); found != scope_.end()) {
      found->second.value.visit([&](const Arg& part) { spend(sizeof(Arg) + part.text().size()); });
      return found->second;
    }
    if (!modules_.contains(name))
      findings_.lack("some values are used but never defined", fmt::format("%{}", name));
    return {};
  }

  void unpack(const Arg& whole, const std::vector<Declaration>& results, int64_t skipped = 0) {
    for (int64_t i = 0; i < std::ssize(results); ++i) {
      if (whole.isSequence() && i < std::ssize(whole.items())) {
        scope_[results[i].name] = {whole.items()[i], plainType(results[i].type)};
      } else {
        define(results[i], {.target = "operator.getitem", .args = {whole, Scalar(skipped + i)}});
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
    spend(path.size());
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
          throw LimitError(source_.locate(instruction.offset), "this list nests too many others");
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
    if (operands.size() == 1 && name == "__not__") return direct("operator.not_");
    if (operands.size() == 2 && operands[0].type == "bool" &&
        (name == "__and__" || name == "__or__"))
      return direct(name == "__or__" ? "operator.or_" : "operator.and_");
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
    if (std::optional<Node> call = callOfFuserOp(instruction, operands)) return std::move(*call);
    if (instruction.space == "prim" && name != "dtype" && name != "device")
      findings_.lack("calls, exceptions and fusion groups are kept but cannot be run",
                     fmt::format("prim::{}", name));
    return resolveCall(fmt::format("{}.{}", instruction.space, name), operands);
  }

  // A subgraph whose inputs are `leading`, and then the values that the blocks take from outside.
  Arg readBlock(const Block& block, const std::vector<Declaration>& leading,
                const Captures& captures, const std::string& name) {
    NodeList outerNodes = std::exchange(nodes_, {});
    Scope outerScope = std::exchange(scope_, {});
    ++depth_;
    spend(captures.values().size() * sizeof(Arg));
    for (const Declaration& input : leading) define(input, {.kind = NodeKind::Input});
    scope_.merge(captures.declareIn(nodes_, outerNodes));
    for (const Instruction& instruction : block.instructions)
      if (!isHoisted(instruction)) readInstruction(instruction);
    if (!block.outputs) findings_.lack("some blocks are cut off before their results", name);
    std::vector<Arg> outputs;
    for (const std::string_view output : block.outputs.value_or(std::vector<std::string_view>()))
      outputs.push_back(operandOf(output).value);
    --depth_;
    scope_ = std::move(outerScope);
    return Arg::subgraph(
        name, std::make_shared<Graph>(
                  std::exchange(nodes_, std::move(outerNodes)).finish(Arg::tuple(outputs))));
  }

  // Constants and weights belong to the whole graph, wherever they are printed.
  static bool isHoisted(const Instruction& instruction) {
    return instruction.space == "prim" &&
           (instruction.name == "Constant" || instruction.name == "GetAttr");
  }

  void readOwnerOfBlocks(const Instruction& instruction, const std::vector<Operand>& operands) {
    const std::vector<Block>& blocks = instruction.blocks;
    if (depth_ == 0) {
      for (const Block& block : blocks)
        visitInstructions(block, [&](const Instruction& inner) {
          if (isHoisted(inner)) readInstruction(inner);
        });
    }
    const Captures captures(instruction, scope_);
    const auto body = [&](const Block& block, const std::vector<Declaration>& leading,
                          const char* name) {
      return readBlock(block, leading, captures, paths_.claim(name));
    };
    Node call;
    if (instruction.name == "If" && blocks.size() == 2 && operands.size() == 1) {
      call = {.name = "cond",
              .target = "higher_order.cond",
              .args = {operands[0].value, body(blocks[0], {}, "true_graph"),
                       body(blocks[1], {}, "false_graph"), Arg::tuple(captures.values())}};
    } else if (isWholeLoop(instruction)) {
      const Arg step = body(blocks[0], blocks[0].inputs, "loop_body");
      call = whileLoopOf(operands, step, captures.values(), paths_.claim("loop_test"));
    } else {
      findings_.lack("some blocks are missing, or belong to an op that cannot be run",
                     fmt::format("prim::{}", instruction.name));
      call = resolveCall(fmt::format("{}.{}", instruction.space, instruction.name), operands);
      for (const Block& block : blocks) call.args.push_back(body(block, block.inputs, "block"));
      call.args.push_back(Arg::tuple(captures.values()));
    }
    call.line = source_.lineOf(instruction.offset);
    unpack(nodes_.add(std::move(call)), instruction.results,
           isWholeLoop(instruction) ? kLoopCounters : 0);
  }

  // Lists are arguments here, and no values that could change while the graph runs.
  void readAppend(const Instruction& instruction, const std::vector<Operand>& operands) {
    if (depth_ > 0 || !operands[0].value.isSequence() || operands[1].value.isSequence()) {
      findings_.lack("some lists grow while the graph runs",
                     fmt::format("%{}", instruction.operands[0]));
      nodes_.add(callOf(instruction, operands));
      return;
    }
    std::vector<Arg> items = operands[0].value.items();
    items.push_back(operands[1].value);
    scope_[instruction.operands[0]].value = Arg::list(std::move(items));
  }

  void readInstruction(const Instruction& instruction) {
    std::vector<Operand> operands;
    for (const std::string_view name : instruction.operands) operands.push_back(operandOf(name));
    if (!instruction.blocks.empty()) return readOwnerOfBlocks(instruction, operands);
    if (instruction.name == "append" && operands.size() == 2)
      return readAppend(instruction, operands);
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
  Uses uses_{listing_};
  Scope scope_;
  size_t& copiedBytes_;  // By all the graphs of the text.
  int depth_ = 0;        // Of the block being read.
  std::unordered_map<std::string_view, std::string> modules_;
};

}  // namespace

std::vector<FoundGraph> readGraphs(const Source& source) {
  std::vector<FoundGraph> graphs;
  size_t copiedBytes = 0;
  for (const Listing& listing : findListings(source)) {
    try {
      graphs.push_back(GraphReader(source, listing, copiedBytes).read());
    } catch (const InvalidCase& error) {
      source.fail(listing.offset, error.what(), "check the sizes of the inputs");
    }
  }
  return graphs;
}

}  // namespace pith::inline core::jit
