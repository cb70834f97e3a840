#include "core/formats/jit/writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/formats/common/node_list.h"
#include "core/formats/common/spelling.h"
#include "core/formats/jit/codes.h"
#include "core/formats/jit/overloads.h"
#include "core/formats/python/lexer.h"
#include "core/formats/python/targets.h"
#include "core/ops/infer/infer.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace jit {
namespace {

constexpr const char* kNumberTypes[] = {"bool", "int", "float", "complex"};

// A value of the IR being written.
struct Slot {
  std::string name;
  std::string type;
};

std::string stringText(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    const bool plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
    quoted += plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<uint8_t>(c));
  }
  return quoted + '"';
}

std::string tensorTypeText(const Input& input) {
  const TensorType& type = input.type.tensor();
  std::string sizes;
  for (const Expr& size : type.sizes) sizes += fmt::format("{}, ", size.hint());
  if (type.rank() > 0) sizes += fmt::format("strides={}, ", listText(hints(type.strides)));
  std::string device = input.storage->device;
  std::erase_if(device, [](char c) { return !python::isWordChar(c) && c != ':'; });
  return fmt::format("{}({}requires_grad={}, device={})", scalarTypeName(type.dtype), sizes,
                     input.requiresGrad ? 1 : 0, device);
}

std::string typeText(const Type& type) {
  if (type.isNumber()) return kNumberTypes[static_cast<int>(type.category())];
  if (type.isList()) return (type.items().empty() ? "int" : typeText(type.items()[0])) + "[]";
  return type.isNone() ? "NoneType" : "Tensor";
}

bool returnsList(std::string_view name) {
  return contains(name, "split") || name == "chunk" || name == "unbind" || name == "meshgrid" ||
         name == "broadcast_tensors" || name.starts_with("_foreach");
}

std::string declarations(const std::vector<Slot>& slots) {
  return join(slots, ", ", [](const Slot& slot) { return slot.name + " : " + slot.type; });
}

std::string namesOf(const std::vector<Slot>& slots) {
  return join(slots, ", ", [](const Slot& slot) { return slot.name; });
}

// The name of TorchScript's op for one of Python's operators.
std::string_view operatorName(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> kOthers[] = {{"truediv", "div"},
                                                                       {"mod", "remainder"},
                                                                       {"and_", "__and__"},
                                                                       {"or_", "__or__"},
                                                                       {"not_", "__not__"}};
  for (const auto& [python, scripted] : kOthers)
    if (name == python) return scripted;
  return name;
}

bool givesTruth(std::string_view name) {
  constexpr std::string_view kNames[] = {"eq", "ne", "lt", "le", "gt", "ge", "and_", "or_", "not_"};
  return std::ranges::count(kNames, name) > 0;
}

class IrWriter {
 public:
  // Within a block, whose inputs have no types of their own, types come from how ops are used.
  IrWriter(const Graph& graph, NamePool& names, std::string indent)
      : graph_(graph),
        slots_(graph.idLimit()),
        users_(graph.users()),
        types_(graph.idLimit()),
        names_(names),
        indent_(std::move(indent)) {}

  std::string write() && {
    try {
      types_ = inferTypes(graph_).types;
    } catch (const InvalidCase&) {
      types_.assign(graph_.idLimit(), Type());  // PyTorch will say what is wrong with it.
    }
    std::vector<std::string> inputs;
    for (const NodeKind kind : {NodeKind::Input, NodeKind::Attribute}) {
      for (const Node& node : graph_.nodes()) {
        if (node.kind != kind) continue;
        const Slot& slot =
            slots_[node.id].emplace_back(fresh(node.name, typeText(node.input->type)));
        inputs.push_back(fmt::format(
            "{} : {}", slot.name, node.input->storage ? tensorTypeText(*node.input) : slot.type));
      }
    }
    for (const Node& node : graph_.nodes())
      if (node.isCall()) writeCall(node);
    std::vector<std::string> outputs;
    for (const Arg& output : graph_.outputs()) outputs.push_back(slotOf(output, "").name);
    return fmt::format("graph({}):\n{}  return ({})\n", join(inputs, ",\n      "), body_,
                       join(outputs, ", "));
  }

 private:
  // The suffix keeps a name such as `in` or `if` from being a keyword of the IR.
  Slot fresh(std::string_view name, std::string type) {
    const bool reserved = isReservedWord(name) || name == "NoneType";
    return {"%" + names_.claim(reserved ? fmt::format("{}_", name) : std::string(name)),
            std::move(type)};
  }

  void emit(const std::vector<Slot>& results, std::string_view op,
            const std::vector<Slot>& operands) {
    body_ += fmt::format("{}{} = {}({})\n", indent_, declarations(results), op, namesOf(operands));
  }

  Slot emitOne(std::string type, std::string_view op, const std::vector<Slot>& operands) {
    const Slot result = fresh("c", std::move(type));
    emit({result}, op, operands);
    return result;
  }

  Slot constant(const std::string& type, const std::string& value) {
    Slot& slot = constants_[{type, value}];
    if (slot.name.empty())
      slot = emitOne(
          type, value.empty() ? "prim::Constant" : fmt::format("prim::Constant[value={}]", value),
          {});
    return slot;
  }

  Slot number(const Scalar& value, std::string_view wanted) {
    if (value.category() == Category::Complex)
      throw Unsupported("pith cannot write a complex constant as TorchScript IR");
    if (value.category() == Category::Bool) return constant("bool", value.truth() ? "1" : "0");
    if (value.isExact() && !wanted.starts_with("float"))
      return constant("int", std::to_string(value.integer()));
    // The IR's parser knows no word for these, but converts strings.
    if (!std::isfinite(value.real()))
      return emitOne("float", "aten::Float",
                     {constant("str", stringText(floatText(value.real())))});
    std::string digits = floatText(value.real());
    if (!contains(digits, ".")) digits.insert(digits.find('e'), ".");
    return constant("float", digits);
  }

  Slot list(const std::vector<Arg>& items, std::string_view wanted) {
    const std::string_view element = wanted.substr(0, wanted.find('['));
    if (!items.empty() && std::ranges::all_of(items, &Arg::isInteger) && element != "float")
      return constant("int[]", "[" + join(items, ", ", [](const Arg& item) {
                                 return std::to_string(item.number().integer());
                               }) + "]");
    std::vector<Slot> slots;
    for (const Arg& item : items) slots.push_back(slotOf(item, element));
    const bool optional = element == "Tensor?" || std::ranges::any_of(items, &Arg::isNone);
    const std::string type = optional              ? "Tensor?"
                             : !slots.empty()      ? slots[0].type
                             : element == "Tensor" ? "Tensor"
                                                   : "int";
    return emitOne(type + "[]", "prim::ListConstruct", slots);
  }

  // `wanted` is the parameter's type, where that is known.
  Slot slotOf(const Arg& arg, std::string_view wanted) {
    if (arg.isValue()) {
      const std::vector<Slot>& slots = slots_[arg.node()];
      if (slots.size() == 1) return slots[0];
      return emitOne("(" + join(slots, ", ", [](const Slot& slot) { return slot.type; }) + ")",
                     "prim::TupleConstruct", slots);
    }
    if (arg.isNone()) return constant("NoneType", "");
    if (arg.isSequence()) return list(arg.items(), wanted);
    if (arg.kind() == Arg::Kind::Number)
      return contains(wanted, "[") ? list({arg}, wanted) : number(arg.number(), wanted);
    if (arg.kind() == Arg::Kind::String) return constant("str", stringText(arg.text()));
    if (arg.kind() == Arg::Kind::Device) return constant("Device", stringText(arg.text()));
    if (const std::optional<int64_t> code = codeOfConstant(arg))
      return constant("int", std::to_string(*code));
    throw Unsupported(
        "TorchScript IR cannot hold a slice, a dict, a function or a subgraph as an argument");
  }

  std::vector<Slot> operandsOf(const Node& node) {
    std::vector<Slot> operands;
    const Schema* schema = isPythonFunction(node.target) ? nullptr : signatureOf(node.target);
    if (!schema) {
      for (const Arg& arg : node.args) operands.push_back(slotOf(arg, ""));
      for (const Keyword& keyword : node.keywords) operands.push_back(slotOf(keyword.value, ""));
      return operands;
    }
    const std::vector<Arg> bound = bindArguments(*schema, node);
    for (size_t i = 0; i < bound.size(); ++i) {
      Slot slot = slotOf(bound[i], schema->parameters[i].type);
      // A number in second place finds the Scalar overload; in first place there is none.
      if (i == 0 && schema->parameters[i].type == "Tensor" && slot.type != "Tensor")
        slot = emitOne("Tensor", "prim::NumToTensor", {slot});
      operands.push_back(std::move(slot));
    }
    return operands;
  }

  std::vector<std::string> resultTypes(const Node& node, const std::vector<Slot>& operands) const {
    const std::string_view name = baseName(node.target);
    const Type& type = types_[node.id];
    if (returnsList(name)) return {"Tensor[]"};
    if (type.isList() && !type.items().empty() && !type.items()[0].isNumber())
      return std::vector<std::string>(type.items().size(), "Tensor");
    if (!type.isUnknown()) return {typeText(type)};
    if (name == "size" || name == "sym_size") return {operands.size() == 1 ? "int[]" : "int"};
    if (name == "Int" || name == "dim" || name == "numel" || name == "len") return {"int"};
    if (name == "Float" || name == "Bool") return {name == "Float" ? "float" : "bool"};
    if (name == "item" || name == "_local_scalar_dense") return {"Scalar"};
    const auto isNumber = [](const Slot& slot) {
      return slot.type == "int" || slot.type == "float" || slot.type == "bool";
    };
    if (!operands.empty() && operands.size() <= 2 && std::ranges::all_of(operands, isNumber) &&
        name != "scalar_tensor") {
      if (givesTruth(name)) return {"bool"};
      const bool real = contains(name, "truediv") || name == "div" || operands[0].type == "float" ||
                        operands.back().type == "float";
      return {real ? "float" : "int"};
    }
    int64_t count = std::max(1, resultCountOf(node.target));
    for (const NodeId id : users_[node.id]) {
      const Node& user = graph_.node(id);
      if (user.isGetItem() && user.args.size() == 2 && user.args[1].isInteger())
        count = std::clamp<int64_t>(user.args[1].number().integer() + 1,
                                    std::max<int64_t>(count, 2), 64);
    }
    return std::vector<std::string>(count, "Tensor");
  }

  bool writeGetItem(const Node& node) {
    if (node.args.size() != 2 || !node.args[0].isValue() || !node.args[1].isInteger()) return false;
    const std::vector<Slot>& items = slots_[node.args[0].node()];
    const int64_t index = node.args[1].number().integer();
    const bool isTuple =
        items.size() != 1 || graph_.node(node.args[0].node()).target.starts_with("higher_order.");
    if (isTuple && index >= -std::ssize(items) && index < std::ssize(items)) {
      slots_[node.id] = {items[index < 0 ? index + std::ssize(items) : index]};
      return true;
    }
    if (isTuple || !items[0].type.ends_with("[]")) return false;
    slots_[node.id] = {fresh(node.name, items[0].type.substr(0, items[0].type.size() - 2))};
    emit(slots_[node.id], "aten::__getitem__", {items[0], slotOf(node.args[1], "int")});
    return true;
  }

  std::vector<Slot> slotsOf(const Arg& sequence) {
    std::vector<Slot> slots;
    for (const Arg& item : sequence.items()) slots.push_back(slotOf(item, ""));
    return slots;
  }

  std::vector<Slot> freshLike(const std::vector<Slot>& slots, std::string_view name) {
    std::vector<Slot> made;
    for (const Slot& slot : slots) made.push_back(fresh(name, slot.type));
    return made;
  }

  // Appends a subgraph's instructions to `text`, and gives its results.
  std::vector<Slot> inlined(const Arg& subgraph, const std::vector<Slot>& operands,
                            const std::string& indent, std::string& text) {
    if (!subgraph.body()) throw Unsupported("the source lacks the body of " + subgraph.text());
    const Graph& graph = *subgraph.body();
    if (graph.sources().size() != operands.size())
      throw Unsupported(subgraph.text() +
                        " has constants of its own, or the wrong number of inputs");
    IrWriter inner(graph, names_, indent);
    auto operand = operands.begin();
    for (const Node& node : graph.nodes()) {
      if (node.isCall()) {
        inner.writeCall(node);
      } else {
        inner.slots_[node.id] = {*operand++};
      }
    }
    std::vector<Slot> results = inner.slotsOf(Arg::tuple(graph.outputs()));
    text += inner.body_;
    return results;
  }

  Slot truthOf(const std::vector<Slot>& slots, const std::string& indent, std::string& text) {
    if (slots.size() != 1) throw Unsupported("a condition must be a single value");
    if (slots[0].type == "bool") return slots[0];
    Slot truth = fresh("c", "bool");
    text += fmt::format("{}{} = aten::Bool({})\n", indent, declarations({truth}), slots[0].name);
    return truth;
  }

  void writeIf(const Node& node, const std::vector<Arg>& args) {
    const Slot condition = truthOf({slotOf(args[0], "")}, indent_, body_);
    const std::vector<Slot> operands = slotsOf(args[3]);
    std::string blocks;
    std::vector<Slot> results;
    for (const int branch : {0, 1}) {
      blocks += fmt::format("{}  block{}():\n", indent_, branch);
      results = inlined(args[1 + branch], operands, indent_ + "    ", blocks);
      blocks += fmt::format("{}    -> ({})\n", indent_, namesOf(results));
    }
    emit(slots_[node.id] = freshLike(results, node.name), "prim::If", {condition});
    body_ += blocks;
  }

  // TorchScript tests before the loop and again at the end of each step.
  void writeLoop(const Node& node, const std::vector<Arg>& args) {
    const std::vector<Slot> initial = slotsOf(args[2]);
    const std::vector<Slot> additional = slotsOf(args[3]);
    const auto run = [&](const Arg& subgraph, std::vector<Slot> carried, const std::string& indent,
                         std::string& text) {
      carried.insert(carried.end(), additional.begin(), additional.end());
      return inlined(subgraph, carried, indent, text);
    };
    const auto led = [](const Slot& first, std::vector<Slot> rest) {
      rest.insert(rest.begin(), first);
      return rest;
    };
    const Slot starts = truthOf(run(args[0], initial, indent_, body_), indent_, body_);
    const std::vector<Slot> carried = freshLike(initial, "carried");
    const std::string inside = indent_ + "    ";
    std::string block =
        fmt::format("{}  block0({}):\n", indent_, declarations(led(fresh("i", "int"), carried)));
    const std::vector<Slot> next = run(args[1], carried, inside, block);
    const Slot goes = truthOf(run(args[0], next, inside, block), inside, block);
    emit(slots_[node.id] = freshLike(initial, node.name), "prim::Loop",
         led(constant("int", std::to_string(INT64_MAX)), led(starts, initial)));
    body_ += fmt::format("{}{}-> ({})\n", block, inside, namesOf(led(goes, next)));
  }

  void writeCall(const Node& node) {
    if (node.isGetItem() && writeGetItem(node)) return;
    if (node.target == "higher_order.cond")
      return writeIf(node, bindArguments(*findSchema(node), node));
    if (node.target == "higher_order.while_loop")
      return writeLoop(node, bindArguments(*findSchema(node), node));
    const bool isOperator = python::operatorOfTarget(node.target).has_value();
    if (node.kind != NodeKind::Function || (isPythonFunction(node.target) && !isOperator) ||
        !contains(node.target, ".")) {
      throw Unsupported(
          fmt::format("{} is no ATen op, so it has no TorchScript IR", describe(node)))
          .withHint("`pith convert --lower` turns a Dynamo graph into ATen ops");
    }
    const std::vector<Slot> operands = operandsOf(node);
    for (std::string& type : resultTypes(node, operands))
      slots_[node.id].push_back(fresh(node.name, std::move(type)));
    const std::string_view name =
        isOperator ? operatorName(baseName(node.target)) : baseName(node.target);
    emit(slots_[node.id],
         fmt::format("{}::{}", isOperator ? "aten" : split(node.target, '.')[0], name), operands);
  }

  const Graph& graph_;
  std::vector<std::vector<Slot>> slots_;
  std::vector<std::vector<NodeId>> users_;
  std::vector<Type> types_;
  NamePool& names_;
  std::string indent_;
  std::map<std::pair<std::string, std::string>, Slot> constants_;
  std::string body_;
};

}  // namespace
}  // namespace jit

std::string torchScriptSource(const Case& subject) {
  NamePool names;
  return jit::IrWriter(subject.graph(), names, "  ").write();
}

}  // namespace pith::inline core
