#include "bench/conformance/records.h"

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/ir/input_values.h"
#include "core/ops/op_def.h"
#include "core/support/encoding.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {
namespace {

using Json = nlohmann::json;
using Storages = std::vector<std::shared_ptr<Storage>>;

Json encodeNumber(const Scalar& number) {
  if (number.category() == Category::Bool) return number.truth();
  if (number.isExact()) return number.integer();
  Json encoded = {{"float", floatText(number.real())}};
  if (number.category() == Category::Complex) encoded["imag"] = floatText(number.imag());
  return encoded;
}

Json encodeTensor(const Tensor& tensor, Storages& storages) {
  const size_t number = std::ranges::find(storages, tensor.storage()) - storages.begin();
  if (number == storages.size()) storages.push_back(tensor.storage());
  return {{"tensor", torchName(tensor.dtype())},
          {"sizes", tensor.sizes()},
          {"strides", tensor.strides()},
          {"offset", tensor.offset()},
          {"storage", number}};
}

// `inputs` goes by node id, which holds for a graph that starts with its inputs.
Json encode(const Arg& arg, const std::vector<Value>& inputs, Storages& storages) {
  switch (arg.kind()) {
    case Arg::Kind::None: return nullptr;
    case Arg::Kind::Number: return encodeNumber(arg.number());
    case Arg::Kind::String: return arg.text();
    case Arg::Kind::DType: return {{"dtype", torchName(arg.dtype())}};
    case Arg::Kind::Device: return {{"device", arg.text()}};
    case Arg::Kind::Name: return {{"name", arg.text()}};
    case Arg::Kind::Value: return encodeTensor(inputs.at(arg.node()).tensor(), storages);
    default: break;
  }
  CHECK(arg.isSequence());
  Json items = Json::array();
  for (const Arg& item : arg.items()) items.push_back(encode(item, inputs, storages));
  return items;
}

std::string textAt(const Json& object, const char* key) { return object.at(key); }

Scalar decodeNumber(const Json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number()) return json.get<int64_t>();
  const auto part = [&](const char* key) {
    return std::strtod(textAt(json, key).c_str(), nullptr);
  };
  return json.contains("imag") ? Scalar(part("float"), part("imag")) : Scalar(part("float"));
}

DType decodeDtype(const std::string& name) {
  const std::optional<DType> dtype = dtypeFromTorchName(name);
  if (!dtype) throw Unsupported("pith has no dtype " + name);
  return *dtype;
}

Storages decodeStorages(const Json& texts) {
  Storages storages;
  for (const Json& text : texts)
    storages.push_back(Storage::copyOf(fromBase64(text.get<std::string>()).value()));
  return storages;
}

Tensor decodeTensor(const Json& json, const Storages& storages) {
  return {storages.at(json.at("storage")), decodeDtype(json.at("tensor")), json.at("sizes"),
          json.at("strides"), json.at("offset")};
}

Value decodeValue(const Json& json, const Storages& storages) {
  if (json.is_null()) return {};
  if (json.contains("tensor")) return decodeTensor(json, storages);
  return decodeNumber(json);
}

// Builds the graph of a record: an input for each tensor, the call, and its items.
class CallBuilder {
 public:
  explicit CallBuilder(const Json& record) : storages_(decodeStorages(record.at("before"))) {
    Node call{.target = record.at("target")};
    for (const Json& item : record.at("args")) call.args.push_back(decodeArg(item));
    for (const auto& [name, item] : record.at("keywords").items())
      call.keywords.push_back({name, decodeArg(item)});
    call_ = add(std::move(call));
    // Fresh memory has no values to compare until it is written.
    const Schema* schema = findSchema(nodes_.back());
    if (schema && opOf(*schema).reads == Reads::Allocates)
      call_ = add({.target = "aten.zero_.default", .args = {call_}});
  }

  const std::vector<Json>& tensors() const { return tensors_; }
  Arg result() const { return call_; }
  Arg item(int64_t i) { return add({.target = "operator.getitem", .args = {call_, Scalar(i)}}); }
  Case finish(std::vector<Arg> outputs) && {
    return Case(Graph(std::move(nodes_), Arg::tuple(std::move(outputs))));
  }

 private:
  Arg add(Node node) {
    node.id = static_cast<NodeId>(nodes_.size());
    node.name = "v" + std::to_string(node.id);
    nodes_.push_back(std::move(node));
    return Arg::value(nodes_.back().id);
  }

  Arg addInput(const Json& json) {
    const Tensor tensor = decodeTensor(json, storages_);
    auto& spec = specs_[tensor.storage().get()];
    if (!spec) spec = Input::recorded(tensor).storage;
    tensors_.push_back(json);
    return add(
        {.kind = NodeKind::Input, .input = std::make_shared<Input>(Input{typeOf(tensor), spec})});
  }

  Arg decodeArg(const Json& json) {
    if (json.is_null()) return {};
    if (json.is_string()) return Arg::string(json);
    if (json.is_array()) {
      std::vector<Arg> items;
      for (const Json& item : json) items.push_back(decodeArg(item));
      return Arg::list(std::move(items));
    }
    if (json.contains("tensor")) return addInput(json);
    if (json.contains("dtype")) return decodeDtype(json.at("dtype"));
    if (json.contains("device")) return Arg::device(json.at("device"));
    if (json.contains("name")) return Arg::name(json.at("name"));
    return decodeNumber(json);
  }

  Storages storages_;
  std::map<const Storage*, std::shared_ptr<const StorageSpec>> specs_;
  std::vector<Json> tensors_;
  std::vector<Node> nodes_;
  Arg call_;
};

}  // namespace

std::string callRecord(const std::string& name, const Case& subject) {
  const std::vector<Value> inputs = makeInputs(subject);
  const Node& call = *std::ranges::find_if(subject.graph().nodes(), &Node::isCall);
  Storages storages;
  Json record = {{"name", name},
                 {"target", call.target},
                 {"args", encode(Arg::list(call.args), inputs, storages)},
                 {"keywords", Json::object()},
                 {"before", Json::array()}};
  for (const Keyword& keyword : call.keywords)
    record["keywords"][keyword.name] = encode(keyword.value, inputs, storages);
  for (const auto& storage : storages) record["before"].push_back(toBase64(storage->bytes()));
  return record.dump();
}

Record parseRecord(std::string_view line) {
  const Json json = Json::parse(line);
  Record record{.name = json.at("name"), .target = json.at("target")};
  CallBuilder builder(json);
  std::vector<Arg> outputs;
  if (json.contains("error")) {
    record.error = textAt(json, "error");
    outputs.push_back(builder.result());
  } else {
    const Storages after = decodeStorages(json.at("after"));
    const Json& result = json.at("result");
    const Json items = result.is_array() ? result : Json::array({result});
    for (int64_t i = 0; i < std::ssize(items); ++i) {
      if (items[i].is_null()) continue;
      outputs.push_back(result.is_array() ? builder.item(i) : builder.result());
      record.outputs.push_back(decodeValue(items[i], after));
    }
    for (const Json& tensor : builder.tensors())
      record.inputsAfter.emplace_back(decodeTensor(tensor, after));
  }
  record.call = std::move(builder).finish(std::move(outputs));
  return record;
}

}  // namespace pith
