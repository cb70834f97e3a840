#include "core/formats/pt2/schema.h"

#include <fmt/core.h>

#include <cstdlib>

#include "core/formats/jit/codes.h"
#include "core/support/text.h"

namespace pith::inline core::pt2 {
namespace {

using python::Syntax;

// The library would cast a float, or wrap a large integer around.
int64_t integerOf(const Json& value) {
  if (value.is_number_float() || (value.is_number_unsigned() && value > uint64_t{INT64_MAX}))
    throw InvalidCase(value.dump() + " is no 64-bit integer");
  return value.get<int64_t>();
}

DType dtypeOf(const Json& code) {
  constexpr std::pair<int64_t, DType> kLate[] = {
      {28, DType::U16},        {29, DType::F8E4M3FN}, {30, DType::F8E5M2}, {31, DType::F8E4M3FNUZ},
      {32, DType::F8E5M2FNUZ}, {34, DType::U32},      {35, DType::U64},    {13, DType::BF16}};
  const auto number = integerOf(code);
  for (const auto& [known, dtype] : kLate)
    if (number == known) return dtype;
  // The first twelve are ATen's own codes, counted from 1.
  if (const auto dtype = number >= 1 && number <= 12 ? jit::constantOfCode("ScalarType", number - 1)
                                                     : std::nullopt)
    return dtype->dtype();
  throw InvalidCase(fmt::format("the dtype with code {} is unknown to pith", number));
}

Arg namedConstant(const Json& code, std::initializer_list<const char*> namesFromOne) {
  const auto index = integerOf(code);
  if (index < 1 || index > std::ssize(namesFromOne))
    throw InvalidCase("a layout or memory format is unknown");
  return Arg::name(fmt::format("torch.{}", namesFromOne.begin()[index - 1]));
}

double realOf(const Json& value) {
  return value.is_string() ? std::strtod(value.get_ref<const std::string&>().c_str(), nullptr)
                           : value.get<double>();
}

// SymPy's `srepr` spells a symbol `Symbol('s0', positive=True)` and a number `Integer(3)`.
void plainLeaves(Syntax& syntax) {
  if (syntax.items.size() >= 2 && (syntax.callee() == "Symbol" || syntax.callee() == "Integer")) {
    Syntax inner = std::move(syntax.items[1]);
    if (inner.kind == Syntax::Kind::String)
      inner = {.offset = inner.offset, .text = inner.text.substr(1, inner.text.size() - 2)};
    syntax = std::move(inner);
  }
  for (Syntax& item : syntax.items) plainLeaves(item);
}

Syntax parseSize(const Source& text) {
  Syntax size = python::Parser(text).expression();
  plainLeaves(size);
  return size;
}

std::optional<int64_t> hintOf(const Json& expr) {
  const auto hint = expr.find("hint");
  if (hint == expr.end() || hint->is_null()) return std::nullopt;
  return integerOf(hint->is_object() ? choiceOf(*hint).value : *hint);
}

}  // namespace

Json parseJson(std::string_view text) {
  std::string strict;
  strict.reserve(text.size());
  bool inString = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (!inString && (c == 'I' || c == 'N' || text.substr(at).starts_with("-I"))) {
      const size_t end = std::min(text.find_first_of(",]} \n", at), text.size());
      strict += fmt::format("\"{}\"", text.substr(at, end - at));
      at = end - 1;
      continue;
    }
    strict += c;
    if (c == '"') inString = !inString;
    if (c == '\\' && at + 1 < text.size()) strict += text[++at];
  }
  return Json::parse(strict);
}

Choice choiceOf(const Json& json) {
  if (json.is_object()) {
    if (json.contains("$type"))
      return {json.at("$type").get_ref<const std::string&>(), json.at("$value")};
    for (auto member = json.begin(); member != json.end(); ++member)
      if (!member->is_null()) return {member.key(), *member};
  }
  throw InvalidCase("a value has no type");
}

std::string deviceOf(const Json& device) {
  std::string name = device.at("type").get<std::string>();
  if (device.contains("index") && !device.at("index").is_null())
    name += fmt::format(":{}", integerOf(device.at("index")));
  if (!python::isDeviceName(name)) throw InvalidCase(excerpt(name) + " is no device");
  return name;
}

std::optional<Arg> literalOf(const Choice& choice) {
  const auto& [tag, value] = choice;
  if (tag == "as_none") return Arg();
  if (tag == "as_int") return Scalar(integerOf(value));
  if (tag == "as_float") return Scalar(realOf(value));
  if (tag == "as_bool") return Scalar(value.get<bool>());
  if (tag == "as_complex") return Scalar(realOf(value.at("real")), realOf(value.at("imag")));
  if (tag == "as_string") return Arg::string(value.get<std::string>());
  if (tag == "as_scalar_type") return dtypeOf(value);
  if (tag == "as_device") return Arg::device(deviceOf(value));
  if (tag == "as_operator") return Arg::name(value.get<std::string>());
  if (tag == "as_memory_format")
    return namedConstant(
        value, {"contiguous_format", "channels_last", "channels_last_3d", "preserve_format"});
  if (tag == "as_layout")
    return namedConstant(value, {"sparse_coo", "sparse_csr", "sparse_csc", "sparse_bsr",
                                 "sparse_bsc", "_mkldnn", "strided"});
  return std::nullopt;
}

void SizeTable::learn(const Json& size) {
  const auto [tag, value] = choiceOf(size);
  if (tag != "as_expr" || !hintOf(value)) return;
  const Source text(source_.name(), value.at("expr_str").get_ref<const std::string&>());
  const Syntax syntax = parseSize(text);
  if (syntax.kind == Syntax::Kind::Name) symbols_.solve(syntax, *hintOf(value));
}

Expr SizeTable::sizeOf(const Json& size) {
  const auto [tag, value] = choiceOf(size);
  if (tag != "as_expr") return integerOf(value);
  const Source text(source_.name(), value.at("expr_str").get_ref<const std::string&>());
  const Syntax syntax = parseSize(text);
  const std::optional<int64_t> hint = hintOf(value);
  if (hint) symbols_.solve(syntax, *hint);
  const Expr symbolic = symbols_.size(syntax);
  return !hint || symbolic.hint() == *hint ? symbolic : Expr(*hint);
}

TensorType SizeTable::typeOf(const Json& meta) {
  const auto sizesAt = [&](const char* key) {
    Sizes sizes;
    for (const Json& size : meta.at(key)) sizes.push_back(sizeOf(size));
    return sizes;
  };
  const Json& offset = meta.at("storage_offset");
  return {dtypeOf(meta.at("dtype")), sizesAt("sizes"), sizesAt("strides"),
          offset.is_object() ? sizeOf(offset) : Expr(integerOf(offset))};
}

}  // namespace pith::inline core::pt2
