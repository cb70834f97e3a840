#include "core/formats/python/printer.h"

#include <fmt/core.h>

#include <cmath>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core::python {
namespace {

std::string realText(double value) {
  if (std::isnan(value)) return "math.nan";
  if (std::isinf(value)) return value < 0 ? "-math.inf" : "math.inf";
  return floatText(value);
}

std::string dictText(const std::vector<Arg>& items, const LeafSpeller& spell) {
  std::string text;
  for (size_t i = 0; i + 1 < items.size(); i += 2) {
    text += fmt::format("{}{}: {}", i > 0 ? ", " : "", argText(items[i], spell),
                        argText(items[i + 1], spell));
  }
  return "{" + text + "}";
}

}  // namespace

std::string numberText(const Scalar& number) {
  switch (number.category()) {
    case Category::Bool: return number.truth() ? "True" : "False";
    case Category::Integer: return std::to_string(number.integer());
    case Category::Float: return realText(number.real());
    case Category::Complex:
      return fmt::format("complex({}, {})", realText(number.real()), realText(number.imag()));
  }
  UNREACHABLE();
}

std::string argText(const Arg& arg, const LeafSpeller& spell) {
  const auto items = [&] { return argumentsText(arg.items(), {}, spell); };
  switch (arg.kind()) {
    case Arg::Kind::None: return "None";
    case Arg::Kind::Number: return numberText(arg.number());
    case Arg::Kind::String: return pythonString(arg.text());
    case Arg::Kind::DType: return fmt::format("torch.{}", torchName(arg.dtype()));
    case Arg::Kind::Device: return fmt::format("torch.device({})", pythonString(arg.text()));
    case Arg::Kind::Name: return arg.text();
    case Arg::Kind::List: return "[" + items() + "]";
    case Arg::Kind::Tuple: return "(" + items() + (arg.items().size() == 1 ? ",)" : ")");
    case Arg::Kind::Set: return arg.items().empty() ? "set()" : "{" + items() + "}";
    case Arg::Kind::Dict: return dictText(arg.items(), spell);
    case Arg::Kind::Slice: return "slice(" + items() + ")";
    case Arg::Kind::Value:
    case Arg::Kind::Subgraph:
      CHECK(spell != nullptr, "a literal refers to a graph");
      return spell(arg);
  }
  UNREACHABLE();
}

std::string argumentsText(std::span<const Arg> args, std::span<const Keyword> keywords,
                          const LeafSpeller& spell) {
  std::string text = join(args, ", ", [&](const Arg& arg) { return argText(arg, spell); });
  for (const Keyword& keyword : keywords)
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", keyword.name,
                        argText(keyword.value, spell));
  return text;
}

}  // namespace pith::inline core::python
