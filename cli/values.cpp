#include "cli/values.h"

#include <fmt/core.h>

#include "core/support/text.h"

namespace pith::cli {
namespace {

void collect(const std::string& name, const Value& value, std::vector<NamedTensor>& tensors) {
  if (value.isTuple()) {
    for (size_t i = 0; i < value.items().size(); ++i)
      collect(fmt::format("{}.{}", name, i), value.items()[i], tensors);
  } else if (!value.isNone()) {
    tensors.push_back({name, value.asTensor()});
  }
}

std::vector<NamedTensor> byPosition(const std::vector<Value>& values) {
  std::vector<NamedTensor> tensors;
  for (size_t i = 0; i < values.size(); ++i) collect(std::to_string(i), values[i], tensors);
  return tensors;
}

std::string firstElements(const Tensor& tensor) {
  constexpr int64_t kShown = 6;
  std::vector<std::string> texts;
  for (int64_t i = 0; i < std::min(tensor.count(), kShown); ++i) {
    const Scalar value = tensor.get(unravel(i, tensor.sizes()));
    texts.push_back(value.isExact() ? std::to_string(value.integer())
                                    : fmt::format("{:.6g}", value.real()));
    if (isComplex(tensor.dtype())) texts.back() += fmt::format("{:+.6g}j", value.imag());
  }
  if (tensor.count() > kShown) texts.emplace_back("...");
  return "[" + join(texts, ", ") + "]";
}

}  // namespace

void saveInputs(const Case& subject, const std::vector<Value>& values, const std::string& path) {
  std::vector<NamedTensor> tensors;
  const Value* value = values.data();
  for (const Node* source : subject.graph().sources()) collect(source->name, *value++, tensors);
  writeSafetensors(path, tensors);
}

void saveOutputs(const std::vector<Value>& values, const std::string& path) {
  writeSafetensors(path, byPosition(values));
}

void reportOutputs(const std::vector<Value>& values, JsonOutput json) {
  const std::vector<NamedTensor> outputs = byPosition(values);
  if (json.is_null()) {
    for (const auto& [name, tensor] : outputs)
      say(fmt::format("{}: {}{} {}", name, shortName(tensor.dtype()), listText(tensor.sizes()),
                      firstElements(tensor)));
    return;
  }
  json["outputs"] = JsonOutput::array();
  for (const auto& [name, tensor] : outputs)
    json["outputs"].push_back(
        {{"name", name}, {"dtype", torchName(tensor.dtype())}, {"shape", tensor.sizes()}});
  printJson(json);
}

}  // namespace pith::cli
