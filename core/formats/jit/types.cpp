#include "core/formats/jit/types.h"

#include <fmt/core.h>

#include <cmath>

#include "core/formats/jit/codes.h"
#include "core/formats/python/literals.h"
#include "core/ir/verifier.h"
#include "core/support/text.h"

namespace pith::inline core::jit {
namespace {

using python::Token;

constexpr int64_t kGuessedSize = 8;
constexpr size_t kLongestType = 4096;

int64_t integerOf(const Source& source, const python::Syntax& number) {
  if (std::abs(python::toReal(source, number)) > 0x1p63)
    throw InvalidCase("a size overflows 64 bits");
  return python::toInteger(source, number);
}

int64_t integer(python::Parser& in) {
  const bool negative = in.accept("-");
  const int64_t value = integerOf(in.source(), in.atom());
  return negative ? (-Expr(value)).hint() : value;
}

// Reads one item between the parentheses. Old versions print each size with its stride, as `2:3`,
// and older ones only mark an unusual stride, as `2!`.
void readTensorField(python::Parser& in, TensorDescription& tensor) {
  if (in.accept("*")) {
    tensor.type.sizes.emplace_back(kGuessedSize);
    tensor.guessedSizes = true;
  } else if (in.peek().kind == Token::Kind::Number || in.peek().is("-")) {
    tensor.type.sizes.emplace_back(integer(in));
    in.accept("!");
    if (in.accept(":")) tensor.type.strides.emplace_back(integer(in));
  } else if (in.accept("SS")) {
    in.skipBrackets();
    tensor.type.sizes.emplace_back(kGuessedSize);
    tensor.guessedSizes = true;
  } else {
    const Token key = in.take();
    in.expect("=");
    const python::Syntax value = in.atom();
    if (key.is("requires_grad")) tensor.requiresGrad = value.text == "1";
    if (key.is("device"))
      tensor.device =
          in.accept(":") ? std::string(value.text) + ":" + std::to_string(integer(in)) : value.text;
    for (const python::Syntax& stride : value.items)
      tensor.type.strides.emplace_back(integerOf(in.source(), stride));
  }
}

Arg asType(const Arg& value, std::string_view type) {
  if (value.kind() == Arg::Kind::String && type == "Device")
    return python::isDeviceName(value.text()) ? Arg::device(value.text()) : value;
  return value.mapLeaves([&](const Arg& leaf) -> Arg {
    if (!leaf.isInteger()) return leaf;
    if (type.starts_with("bool")) return Scalar(leaf.number().truth());
    return type.starts_with("float") ? Arg(Scalar(leaf.number().real())) : leaf;
  });
}

}  // namespace

std::optional<TensorDescription> describeTensor(std::string_view type) {
  // It is read again for each use of its value.
  if (type.size() > kLongestType) return std::nullopt;
  const Source source("", type);
  python::Parser in(source);
  const std::optional<DType> dtype = dtypeFromScalarTypeName(in.take().text);
  if (!dtype || !in.accept("(")) return std::nullopt;
  TensorDescription tensor{{*dtype}};
  try {
    while (!in.accept(")")) {
      readTensorField(in, tensor);
      in.accept(",");
      if (tensor.type.rank() > kMaxRank)
        throw InvalidCase(fmt::format("this tensor has more than {} axes", kMaxRank));
    }
    if (tensor.type.strides.size() != tensor.type.sizes.size())
      tensor.type.strides = contiguousStrides(tensor.type.sizes);
  } catch (const InputError&) {
    return std::nullopt;
  }
  if (!python::isDeviceName(tensor.device)) tensor.device = "cpu";
  return tensor;
}

std::string_view plainType(std::string_view type) {
  const std::string_view head = type.substr(0, type.find_first_of("([?"));
  if (type == "None") return "NoneType";
  if (type == "SymInt") return "int";
  if (head != "Tensor" && !dtypeFromScalarTypeName(head)) return type;
  return type.ends_with("[]") ? "Tensor[]" : "Tensor";
}

std::optional<Arg> constantValue(std::string_view attributes, std::string_view type) {
  if (attributes.empty()) return Arg();
  const Source source("", attributes);
  python::Parser in(source);
  try {
    in.expect("value");
    in.expect("=");
    if (plainType(type) == "Tensor") {
      // `{0.5}`, `1  2 [ CPULongType{2} ]`, or with a common factor, `0.01 * 1.5  2.5 [ ...`.
      std::optional<double> factor;
      if (in.peekAfter(in.peek()).is("*")) {
        factor = python::toReal(source, in.atom());
        in.take();
      }
      std::vector<Arg> numbers;
      for (in.accept("{"); !in.atEnd() && !in.peek().is("}") && !in.peek().is("[");) {
        const bool negative = in.accept("-");
        python::Syntax number = in.atom();
        if (negative)
          number = {.kind = python::Syntax::Kind::Unary, .text = "-", .items = {number}};
        numbers.push_back(factor ? Scalar(*factor * python::toReal(source, number))
                                 : python::toArg(source, number));
      }
      return Arg::list(std::move(numbers));
    }
    const python::Syntax value = in.expression();
    return asType(python::toArg(source, value.callee() == "annotate" ? value.items.back() : value),
                  type);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace pith::inline core::jit
