#include "core/formats/fx/inputs.h"

#include <utility>

#include "core/formats/common/placeholder.h"
#include "core/formats/fx/descriptions.h"
#include "core/formats/fx/load_args.h"
#include "core/support/text.h"

namespace pith::inline core::fx {
namespace {

using Kind = Syntax::Kind;
using InputPtr = std::shared_ptr<const Input>;

// `(sizes, strides, dtype, device)`, and after Dynamo also `requires_grad`. The minifier of
// functorch leaves out the strides, and at first the device.
InputPtr fromDescription(Reading& reading, const Syntax& entry, std::string_view name) {
  if (entry.items.size() < 2) return nullptr;
  const bool hasStrides = entry.items[1].isSequence();
  const auto rest = std::span(entry.items).subspan(hasStrides ? 2 : 1);
  if (rest.empty()) return nullptr;
  try {
    TensorType type{python::toDType(reading.source, rest[0]),
                    reading.symbols.sizes(entry.items[0])};
    if (hasStrides) type.strides = reading.symbols.sizes(entry.items[1]);
    const bool hasDevice = rest.size() > 1 && rest[1].kind != Kind::Name;
    Input input =
        placeholderInput(type, name, hasDevice ? python::toDevice(reading.source, rest[1]) : "cpu");
    input.requiresGrad = rest.size() > 2 && rest[2].isName("True");
    return std::make_shared<Input>(std::move(input));
  } catch (const UserError&) {
    noteOrRefuse(reading, entry.offset, "some inputs could not be read", name);
    return nullptr;
  }
}

// A description, a number, a call that makes a tensor, or a variable that holds one.
InputPtr fromListEntry(Reading& reading, const Script& script, const Syntax& entry,
                       std::string_view name) {
  if (entry.kind == Kind::Tuple) return fromDescription(reading, entry, name);
  if (entry.kind == Kind::Number || entry.isName("None"))
    return std::make_shared<Input>(Input{Type::literal(python::toArg(reading.source, entry))});
  const auto variable = script.variables.find(entry.text);
  return inputFromConstructor(reading,
                              variable == script.variables.end() ? entry : variable->second, name);
}

InputPtr fromHandWritten(Reading& reading, const Script& script, size_t position,
                         const std::vector<Parameter>& parameters) {
  const std::string_view name = parameters[position].name;
  const bool listed =
      script.handWrittenList && script.handWrittenList->items.size() == parameters.size();
  InputPtr input =
      fromListEntry(reading, script,
                    listed ? script.handWrittenList->items[position] : Syntax{.text = name}, name);
  if (input) reading.findings.note("some inputs were taken from the code around the graph", name);
  return input;
}

InputPtr fromLoggedSizes(Reading& reading, const Script& script, std::string_view name) {
  // The log names the parameter `L_x_` by its alias `l_x_`.
  auto sizes = script.loggedSizes.find(name);
  if (sizes == script.loggedSizes.end()) sizes = script.loggedSizes.find(lowerCase(name));
  if (sizes == script.loggedSizes.end()) return nullptr;
  reading.findings.note(
      "the log gives only sizes for some inputs, so they were taken to be float32", name);
  return std::make_shared<Input>(
      placeholderInput({DType::F32, reading.symbols.sizes(sizes->second)}, name, "cpu"));
}

}  // namespace

std::vector<InputPtr> readInputs(Reading& reading, const Script& script) {
  const std::vector<Parameter>& parameters = reading.outline.functions[*script.function].parameters;
  std::vector<InputPtr> inputs = script.loadArgs ? inputsFromLoadArgs(reading, script, parameters)
                                                 : std::vector<InputPtr>(parameters.size());
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Parameter& parameter = parameters[i];
    if (!inputs[i] && script.argumentList && i < script.argumentList->items.size())
      inputs[i] = fromListEntry(reading, script, script.argumentList->items[i], parameter.name);
    if (!inputs[i]) inputs[i] = inputFromAnnotation(reading, parameter.annotation, parameter.name);
    if (!inputs[i]) inputs[i] = fromLoggedSizes(reading, script, parameter.name);
    if (!inputs[i]) inputs[i] = fromHandWritten(reading, script, i, parameters);
    if (!inputs[i] && parameter.annotation == "torch.SymInt" && isIdentifier(parameter.name)) {
      const Syntax symbol{.offset = parameter.offset, .text = parameter.name};
      inputs[i] = std::make_shared<Input>(Input{reading.symbols.size(symbol)});
    }
  }
  return inputs;
}

}  // namespace pith::inline core::fx
