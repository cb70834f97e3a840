#include "core/formats/python/literals.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "core/formats/common/limits.h"
#include "core/support/text.h"
#include "core/tensor/tensor.h"

namespace pith::inline core::python {
namespace {

using Kind = Syntax::Kind;

Scalar numberOf(std::string_view text, bool negative) {
  const bool hex = text.starts_with("0x");
  const char* end = text.data() + text.size();
  uint64_t whole = 0;
  const auto read = std::from_chars(text.data() + (hex ? 2 : 0), end, whole, hex ? 16 : 10);
  if (read.ec == std::errc() && read.ptr == end &&
      whole <= uint64_t{INT64_MAX} + (negative ? 1 : 0))
    return static_cast<int64_t>(negative ? 0 - whole : whole);
  double real = 0;
  // Only strtod says whether a number out of range is huge or tiny.
  if (std::from_chars(text.data(), text.data() + text.size(), real).ec != std::errc() || hex)
    real = std::strtod(std::string(text).c_str(), nullptr);
  if (negative) real = -real;
  return text.ends_with('j') ? Scalar(0.0, real) : Scalar(real);
}

std::optional<Scalar> namedNumber(std::string_view name) {
  if (name == "True" || name == "False") return Scalar(name == "True");
  if (name == "infj") return Scalar(0.0, INFINITY);
  if (name == "nanj") return Scalar(0.0, NAN);
  for (const std::string_view module : {"math.", "torch."})
    if (name.starts_with(module)) name.remove_prefix(module.size());
  if (name == "inf") return Scalar(double{INFINITY});
  if (name == "nan") return Scalar(double{NAN});
  return std::nullopt;
}

std::optional<Scalar> constantNumber(const Syntax& syntax) {
  if (syntax.kind == Kind::Number) return numberOf(syntax.text, false);
  if (syntax.kind == Kind::Name) return namedNumber(syntax.text);
  if (syntax.kind == Kind::Unary && syntax.text == "-") {
    if (syntax.items[0].kind == Kind::Number) return numberOf(syntax.items[0].text, true);
    const std::optional<Scalar> value = constantNumber(syntax.items[0]);
    if (!value || value->isExact()) return std::nullopt;
    return value->category() == Category::Float ? Scalar(-value->real())
                                                : Scalar(-value->real(), -value->imag());
  }
  if (syntax.kind == Kind::Binary && (syntax.text == "+" || syntax.text == "-")) {
    if (!syntax.items[1].text.ends_with('j')) return std::nullopt;
    const std::optional<Scalar> real = constantNumber(syntax.items[0]);
    const std::optional<Scalar> imag = constantNumber(syntax.items[1]);
    if (real && imag)
      return Scalar(real->real(), syntax.text == "+" ? imag->imag() : -imag->imag());
  }
  if (syntax.callee() == "complex" && syntax.items.size() == 3) {
    const std::optional<Scalar> real = constantNumber(syntax.items[1]);
    const std::optional<Scalar> imag = constantNumber(syntax.items[2]);
    if (real && imag) return Scalar(real->real(), imag->real());
  }
  if (syntax.callee() == "float" && syntax.items.size() == 2 &&
      syntax.items[1].kind == Kind::String)
    return Scalar(std::strtod(stringValue(syntax.items[1].text).c_str(), nullptr));
  return std::nullopt;
}

bool isDeviceCall(const Syntax& syntax) {
  const Syntax* type = syntax.argument(0, "type");
  return (syntax.callee() == "device" || syntax.callee() == "torch.device") && type &&
         type->kind == Kind::String;
}

bool isContainerCall(const Syntax& syntax) {
  const std::string_view callee = syntax.callee();
  if (callee == "slice") return syntax.items.size() >= 2 && syntax.items.size() <= 4;
  if (callee == "set" || callee == "frozenset" || callee == "OrderedSet" || callee == "torch.Size")
    return syntax.items.size() == 1 || (syntax.items.size() == 2 && syntax.items[1].isSequence());
  return false;
}

Arg nameArg(const Source& source, const Syntax& name) {
  if (name.text == "None") return {};
  if (name.text.starts_with('<')) source.fail(name.offset, "expected a literal value");
  if (name.text == "..." || name.text == "Ellipsis") return Arg::name("Ellipsis");
  if (name.text.starts_with("torch.")) {
    if (const std::optional<DType> dtype = dtypeFromTorchName(name.text.substr(6))) return *dtype;
  }
  if (contains(name.text, ".")) return Arg::name(std::string(name.text));
  source.fail(name.offset, fmt::format("{} is used but never defined", excerpt(name.text)),
              "lines may be missing before this one; copy the text again");
}

std::vector<Arg> toArgs(const Source& source, std::span<const Syntax> items,
                        const Resolver& resolve) {
  std::vector<Arg> args;
  args.reserve(items.size());
  for (const Syntax& item : items) args.push_back(toArg(source, item, resolve));
  return args;
}

Arg containerCall(const Source& source, const Syntax& call, const Resolver& resolve) {
  std::vector<Arg> items = toArgs(source, std::span(call.items).subspan(1), resolve);
  if (call.callee() == "slice") {
    if (items.size() == 1) items.insert(items.begin(), Arg());
    items.resize(3);
    return Arg::container(Arg::Kind::Slice, std::move(items));
  }
  return Arg::container(call.callee() == "torch.Size" ? Arg::Kind::Tuple : Arg::Kind::Set,
                        items.empty() ? items : items[0].items());
}

}  // namespace

bool isConstantName(std::string_view name) {
  return name == "None" || name == "..." || name == "Ellipsis" || namedNumber(name);
}

bool spellsConstant(const Syntax& syntax) {
  return constantNumber(syntax) || isDeviceCall(syntax) || isContainerCall(syntax);
}

Arg toArg(const Source& source, const Syntax& syntax, const Resolver& resolve) {
  if (resolve) {
    if (std::optional<Arg> resolved = resolve(syntax)) return std::move(*resolved);
  }
  if (const std::optional<Scalar> number = constantNumber(syntax)) return *number;
  const auto container = [&](Arg::Kind kind) {
    return Arg::container(kind, toArgs(source, syntax.items, resolve));
  };
  switch (syntax.kind) {
    case Kind::Name: return nameArg(source, syntax);
    case Kind::String: return Arg::string(stringValue(syntax.text));
    case Kind::Tuple: return container(Arg::Kind::Tuple);
    case Kind::List: return container(Arg::Kind::List);
    case Kind::Set: return container(Arg::Kind::Set);
    case Kind::Dict: return container(Arg::Kind::Dict);
    case Kind::Slice: return container(Arg::Kind::Slice);
    default: break;
  }
  if (isDeviceCall(syntax)) return Arg::device(toDevice(source, syntax));
  if (isContainerCall(syntax)) return containerCall(source, syntax, resolve);
  source.fail(syntax.offset, "expected a literal value", "pith evaluates nothing; write the value");
}

std::string toString(const Source& source, const Syntax& syntax) {
  if (syntax.kind != Kind::String) source.fail(syntax.offset, "expected a string in quotes");
  return stringValue(syntax.text);
}

int64_t toInteger(const Source& source, const Syntax& syntax) {
  const std::optional<Scalar> number = constantNumber(syntax);
  if (!number || !number->isExact()) source.fail(syntax.offset, "expected a whole number");
  return number->integer();
}

double toReal(const Source& source, const Syntax& syntax) {
  const std::optional<Scalar> number = constantNumber(syntax);
  if (!number) source.fail(syntax.offset, "expected a number");
  return number->real();
}

DType toDType(const Source& source, const Syntax& syntax) {
  if (syntax.kind == Kind::Name && syntax.text.starts_with("torch.")) {
    if (const std::optional<DType> dtype = dtypeFromTorchName(syntax.text.substr(6))) return *dtype;
  }
  source.fail(syntax.offset, fmt::format("{} is no dtype that pith knows", excerpt(syntax.text)),
              "docs/formats.md lists the dtypes");
}

bool isDeviceName(std::string_view text) {
  const size_t colon = text.find(':');
  return isIdentifier(text.substr(0, colon)) &&
         (colon == std::string_view::npos || parseInteger(text.substr(colon + 1)));
}

std::string toDevice(const Source& source, const Syntax& syntax) {
  std::string device =
      toString(source, isDeviceCall(syntax) ? *syntax.argument(0, "type") : syntax);
  const Syntax* index = syntax.argument(1, "index");
  if (index && !index->isName("None")) device += fmt::format(":{}", toInteger(source, *index));
  if (!isDeviceName(device)) source.fail(syntax.offset, excerpt(device) + " is no device");
  return device;
}

std::shared_ptr<Storage> storageOfNumbers(const Arg& numbers, const TensorType& type) {
  std::vector<Scalar> values;
  bool allNumbers = true;
  numbers.visit([&](const Arg& item) {
    if (item.kind() == Arg::Kind::Number) {
      values.push_back(item.number());
    } else if (!item.isSequence()) {
      allNumbers = false;
    }
  });
  const int64_t bytes = ((type.offset + type.span()) * byteWidth(type.dtype)).hint();
  if (!allNumbers || std::ssize(values) != type.count().hint()) return nullptr;
  if (bytes > std::ssize(values) * byteWidth(type.dtype) + kMaxLiteralGaps)
    throw InvalidCase("these numbers leave more than " + byteText(kMaxLiteralGaps) + " unfilled");
  const Tensor tensor(Storage::zeroed(bytes), type.dtype, hints(type.sizes), hints(type.strides),
                      type.offset.hint());
  Index at(tensor.rank());
  for (const Scalar& value : values) {
    tensor.set(at, value);
    advance(at, tensor.sizes());
  }
  return tensor.storage();
}

}  // namespace pith::inline core::python
