#include "core/formats/fx/descriptions.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/formats/common/placeholder.h"
#include "core/ir/verifier.h"
#include "core/support/text.h"

namespace pith::inline core::fx {
namespace {

using Kind = Syntax::Kind;

std::shared_ptr<const Input> symbolicScalar(Reading& reading, const Syntax& value) {
  constexpr std::string_view kRelations[] = {"==", "!=", "<", "<=", ">", ">=", "Eq", "Ne"};
  const std::string_view op = value.kind == Kind::Binary ? value.text : value.callee();
  Type type;
  if (std::ranges::count(kRelations, op) > 0) {
    reading.findings.note("symbolic conditions among the inputs were taken to be true");
    type = Type::literal(Scalar(true));
  } else if (python::spellsConstant(value)) {
    type = Type::literal(python::toArg(reading.source, value));
  } else if (value.text.starts_with("zf") || value.text.starts_with("zuf") ||
             contains(value.callee(), "Float")) {
    reading.findings.note("symbolic floats among the inputs were taken to be 1.0");
    type = Type::literal(Scalar(1.0));
  } else {
    type = reading.symbols.size(value);
  }
  return std::make_shared<Input>(Input{std::move(type)});
}

// A constructor without the calls that wrap it or follow it.
struct Unwrapped {
  const Syntax* core;
  std::string device = "cpu";
  bool requiresGrad = false;
  bool changed = false;  // By a call that gives another tensor, such as `.half()` or `.t()`.
};

Unwrapped unwrap(const Source& source, const Syntax& value) {
  Unwrapped result{&value};
  while (result.core->kind == Kind::Call) {
    const Syntax& call = *result.core;
    const Syntax& callee = call.items[0];
    const Syntax* first = call.argument(0, "device");
    if (callee.kind == Kind::Attribute) {
      if (callee.text == "cuda" || callee.text == "xpu")
        result.device = fmt::format("{}:0", callee.text);
      if (callee.text == "to" && first && first->kind != Kind::Name)
        result.device = python::toDevice(source, *first);
      result.requiresGrad |= callee.text == "requires_grad_";
      const bool moves = callee.text == "to" && call.items.size() == 2 && first &&
                         !first->text.starts_with("torch.");
      result.changed |= !moves && callee.text != "cuda" && callee.text != "xpu" &&
                        callee.text != "cpu" && callee.text != "requires_grad_";
      result.core = &callee.items[0];
    } else if (callee.text.ends_with("Parameter") && first) {
      const Syntax* flag = call.argument(1, "requires_grad");
      result.requiresGrad = !flag || flag->isName("True");
      result.core = first;
    } else {
      // A device that is a variable is left to the default.
      const Syntax* device = call.argument(callee.text == "rand_strided" ? 3 : -1, "device");
      if (device && device->kind != Kind::Name) result.device = python::toDevice(source, *device);
      const Syntax* flag = call.keyword("requires_grad");
      result.requiresGrad |= flag && flag->isName("True");
      break;
    }
  }
  return result;
}

std::optional<Input> literalTensor(Reading& reading, const Syntax& call, std::string_view name) {
  if (!call.argument(0)) return std::nullopt;
  const Arg numbers = python::toArg(reading.source, *call.argument(0));
  Category widest = Category::Bool;
  bool whole = true;
  bool empty = true;
  numbers.visit([&](const Arg& item) {
    if (item.kind() != Arg::Kind::Number) return;
    empty = false;
    widest = std::max(widest, item.number().category());
    whole &= item.number().real() == std::floor(item.number().real());
  });
  constexpr DType kDefaults[] = {DType::Bool, DType::I64, DType::F32, DType::C64};
  const Syntax* dtype = call.keyword("dtype");
  Sizes sizes;
  for (const Arg* level = &numbers; level && level->isSequence();
       level = level->items().empty() ? nullptr : &level->items()[0])
    sizes.emplace_back(std::ssize(level->items()));
  if (const Syntax* size = call.keyword("size")) sizes = reading.symbols.sizes(*size);
  const TensorType type{dtype   ? python::toDType(reading.source, *dtype)
                        : empty ? DType::F32
                                : kDefaults[static_cast<int>(widest)],
                        sizes};
  verifyLayout(type, name);
  const std::shared_ptr<Storage> data = python::storageOfNumbers(numbers, type);
  if (!data) return std::nullopt;
  // PyTorch prints a bare `tensor`; `torch.tensor` was written with all its digits.
  if (!whole && call.callee() == "tensor")
    reading.findings.note("constants were rounded when PyTorch printed them", name);
  return Input{type,
               std::make_shared<StorageSpec>(StorageSpec{data->size(), type.dtype, "cpu", data})};
}

// `saved_tensor(name, bytes, dtype, sizes, strides, offset)`, as pith writes a large constant.
std::optional<Input> savedTensor(Reading& reading, const Syntax& call, std::string_view name) {
  if (!call.argument(5)) return std::nullopt;
  const TensorType type{
      python::toDType(reading.source, *call.argument(2)), reading.symbols.sizes(*call.argument(3)),
      reading.symbols.sizes(*call.argument(4)), reading.symbols.size(*call.argument(5))};
  StorageSpec storage = *placeholderInput(type, name, "cpu").storage;
  storage.bytes = python::toInteger(reading.source, *call.argument(1));
  verifyInput({type, std::make_shared<StorageSpec>(storage)}, name);
  if (call.argument(0)->kind == Kind::String)
    storage.data =
        reading.store.load(python::stringValue(call.argument(0)->text), storage.bytes.hint());
  if (!storage.data)
    reading.findings.note("the values of some constants are lost, so stand-ins are used", name);
  return Input{type, std::make_shared<StorageSpec>(std::move(storage))};
}

// `torch.randn([2, 3])`, `torch.ones(2, 3)`, `torch.randint(0, 9, (4,))`, or
// `rand_strided(sizes, strides, dtype, device)`.
std::optional<Input> madeTensor(Reading& reading, const Syntax& call, std::string_view name) {
  const std::string_view callee = call.callee();
  const bool integers = callee == "torch.randint";
  const bool strided = callee.ends_with("_strided");
  const auto isSizes = [](const Syntax& item) {
    return item.isSequence() || item.callee() == "torch.Size";
  };
  const Syntax* sizes = call.keyword("size");
  const int sizesAt = !integers ? 0 : call.argument(2) || (sizes && call.argument(1)) ? 2 : 1;
  if (!sizes) sizes = call.argument(sizesAt);
  if (!sizes || callee.ends_with("_like") || callee == "torch.randperm") return std::nullopt;
  Syntax spread{.kind = Kind::Tuple};
  for (int i = 0; !isSizes(*sizes) && call.argument(i); ++i)
    spread.items.push_back(*call.argument(i));

  const Syntax* dtype = call.argument(strided ? 2 : -1, "dtype");
  TensorType type{dtype      ? python::toDType(reading.source, *dtype)
                  : integers ? DType::I64
                             : DType::F32,
                  reading.symbols.sizes(isSizes(*sizes) ? *sizes : spread)};
  if (const Syntax* strides = strided ? call.argument(1, "stride") : nullptr)
    type.strides = reading.symbols.sizes(*strides);
  return placeholderInput(type, name, "cpu");
}

}  // namespace

std::shared_ptr<const Input> inputFromAnnotation(Reading& reading, std::string_view annotation,
                                                 std::string_view name) {
  if (annotation.empty()) return nullptr;
  const Source text(reading.source.name(), annotation);
  try {
    python::Parser in(text);
    const std::string_view head = in.take().text;
    if (head == "Sym" && in.peek().is("(")) return symbolicScalar(reading, in.atom());
    const std::optional<DType> dtype = dtypeFromShortName(head);
    if (!dtype || !in.peek().is("[")) return nullptr;
    TensorType type{*dtype, reading.symbols.sizes(in.atom())};
    reading.lacksStrides |= type.rank() > 1 && !in.peek().is("[");
    if (in.peek().is("[")) type.strides = reading.symbols.sizes(in.atom());
    const std::string_view device = trim(annotation.substr(in.consumed()));
    return std::make_shared<Input>(
        placeholderInput(type, name, std::string(python::isDeviceName(device) ? device : "cpu")));
  } catch (const UserError&) {
    noteOrRefuse(reading, annotation.data() - reading.source.text().data(),
                 "some annotations could not be read", name);
    return nullptr;
  }
}

std::shared_ptr<const Input> inputFromConstructor(Reading& reading, const Syntax& value,
                                                  std::string_view name) {
  reading.countUse(value);
  try {
    const Unwrapped unwrapped = unwrap(reading.source, value);
    const Syntax& call = *unwrapped.core;
    const std::string_view callee = call.callee();
    if (unwrapped.changed) return nullptr;
    std::optional<Input> input;
    if (callee == "tensor" || callee == "torch.tensor") input = literalTensor(reading, call, name);
    if (callee == "saved_tensor") input = savedTensor(reading, call, name);
    if (callee.starts_with("torch.rand") || callee.starts_with("torch.empty") ||
        callee == "rand_strided" || callee == "torch.ones" || callee == "torch.zeros") {
      input = madeTensor(reading, call, name);
      if (input)
        reading.findings.note("the values of some tensors are lost, so stand-ins are used", name);
    }
    if (!input) return nullptr;
    StorageSpec storage = *input->storage;
    storage.device = unwrapped.device;
    return std::make_shared<Input>(
        Input{input->type, std::make_shared<StorageSpec>(std::move(storage)),
              unwrapped.requiresGrad && isInexact(input->type.tensor().dtype)});
  } catch (const UserError&) {
    noteOrRefuse(reading, value.offset, "some constants could not be read", name);
    return nullptr;
  }
}

std::optional<Layer> layerFromConstructor(Reading& reading, const Syntax& value) {
  // A repr leaves strings unquoted: `padding=same`, `approximate=none`.
  const auto bareWord = [](const Syntax& syntax) -> std::optional<Arg> {
    if (syntax.kind != Kind::Name || !isIdentifier(syntax.text) ||
        python::isConstantName(syntax.text))
      return std::nullopt;
    return Arg::string(std::string(syntax.text));
  };
  reading.countUse(value);
  try {
    const Syntax& call = *unwrap(reading.source, value).core;
    std::string_view type = call.callee();
    for (const std::string_view prefix : {"torch.", "nn."})
      if (type.starts_with(prefix)) type.remove_prefix(prefix.size());
    if (type.empty() || type == "Module" || type == "GraphModule") return std::nullopt;
    Layer layer{std::string(type)};
    for (const Syntax& item : std::span(call.items).subspan(1)) {
      if (item.kind == Kind::Keyword) {
        layer.keywords.push_back(
            {std::string(item.text), python::toArg(reading.source, item.items[0], bareWord)});
      } else {
        layer.args.push_back(python::toArg(reading.source, item, bareWord));
      }
    }
    return layer;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace pith::inline core::fx
