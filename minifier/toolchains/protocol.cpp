#include "minifier/toolchains/protocol.h"

#include <sys/stat.h>

#include "core/formats/read.h"
#include "core/ir/editor.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

constexpr const char* kDrawSources[] = {"", "in turn", "one seed"};

Scalar decodeNumber(const Json& json) {
  const auto text = json.at("number").get<std::string>();
  char* rest = nullptr;
  const double real = std::strtod(text.c_str(), &rest);
  switch (json.at("kind").get<Category>()) {
    case Category::Bool: return real != 0;
    case Category::Integer: return parseInteger(text).value_or(Scalar::truncate(real));
    case Category::Float: return real;
    case Category::Complex: return {real, std::strtod(rest, nullptr)};
  }
  UNREACHABLE();
}

Type decodeType(const Json& json) {
  if (json.is_null()) return Type::none();
  if (json.contains("number")) return Type::literal(decodeNumber(json));
  if (json.contains("items")) {
    std::vector<Type> items;
    for (const Json& item : json["items"]) items.push_back(decodeType(item));
    return items;
  }
  const std::optional<DType> dtype = dtypeFromTorchName(json.value("dtype", ""));
  if (!dtype) return {};
  return TensorType{*dtype, constantSizes(json["sizes"].get<Shape>()),
                    constantSizes(json["strides"].get<Shape>()), json["offset"].get<int64_t>()};
}

class ValueDecoder {
 public:
  explicit ValueDecoder(std::string folder) : folder_(std::move(folder)) {}

  Value value(const Json& json) {
    const Type type = decodeType(json);
    if (type.isUnknown()) {
      throw Unsupported("a result is no dense tensor or number that pith can read")
          .withHint("--no-accuracy looks for crashes only");
    }
    if (type.isTensor()) {
      const TensorType& layout = type.tensor();
      return Tensor(storage(json["file"]), layout.dtype, hints(layout.sizes), hints(layout.strides),
                    layout.offset.hint());
    }
    if (type.isNumber()) return decodeNumber(json);
    if (type.isNone()) return {};
    std::vector<Value> items;
    for (const Json& item : json["items"]) items.push_back(value(item));
    return items;
  }

  std::optional<Input> input(const Json& json, const Type& type) {
    if (type.isNumber()) return Input{type};
    if (!type.isTensor() || !json.contains("file")) return std::nullopt;
    auto& spec = specs_[json["file"]];
    if (!spec) {
      const auto data = storage(json["file"]);
      spec = std::make_shared<StorageSpec>(
          StorageSpec{data->size(), type.tensor().dtype, json["device"], data});
    }
    return Input{type, spec, json.value("requires_grad", false)};
  }

 private:
  std::shared_ptr<Storage> storage(const std::string& name) {
    auto& loaded = storages_[name];
    if (loaded) return loaded;
    const std::string path = folder_ + "/" + name;
    struct stat status{};
    stat(path.c_str(), &status);
    loaded = Storage::uninitialised(status.st_size);
    readFileInto(path, loaded->bytes());
    return loaded;
  }

  std::string folder_;
  std::map<std::string, std::shared_ptr<Storage>> storages_;
  std::map<std::string, std::shared_ptr<const StorageSpec>> specs_;
};

LoweredGraph decodeLowered(const Json& json, ValueDecoder& decoder) {
  const Case parsed =
      parseDocument(json["script"].get<std::string>(), "the lowered graph").graphs.back().content;
  std::map<std::string, Json> given;
  size_t position = 0;
  for (const Node* source : parsed.graph().sources()) {
    given[source->name] = source->kind == NodeKind::Input
                              ? json["inputs"].at(position++)
                              : json["constants"].value(source->target, Json());
  }
  const auto recorded = [&](const Node& node) {
    const Json& value = given[node.name];
    Input input = decoder.input(value, decodeType(value)).value_or(*node.input);
    input.requiresGrad = false;
    return input;
  };
  // The script's variables are those of the worker, and not of the case.
  Context context = parsed.context();
  context.environment.clear();
  return {mapInputs(parsed, recorded).with(context), json["is_backward"]};
}

std::vector<std::optional<Place>> decodePlaces(const Json& list) {
  std::vector<std::optional<Place>> places;
  for (const Json& json : list) places.push_back(decodePlace(json));
  return places;
}

void decodeDraws(const Json& json, CallOutcome& outcome) {
  outcome.drew = json.at("any");
  outcome.draws = json.value("made", DrawCounts());
  if (!json.contains("reach")) return;
  const Json& reach = json["reach"];
  outcome.reach = Reach{.outputs = reach["outputs"],
                        .sources = reach["sources"],
                        .reachesSizes = reach["sizes"],
                        .used = reach["used"],
                        .unsharedOps = reach["unshared_ops"]};
}

CallOutcome decodeCall(const Json& json, ValueDecoder& decoder) {
  CallOutcome call{.failedGuard = json.value("failed_guard", "")};
  for (const Json& output : json.value("outputs", Json::array()))
    call.outputs.push_back(decoder.value(output));
  const Json written = json.value("written", Json::object());
  for (const auto& [position, value] : written.items())
    call.writtenInputs[std::stoul(position)] = decoder.value(value);
  if (json.contains("places")) {
    call.sourcePlaces = decodePlaces(json["places"]["sources"]);
    for (const Json& leaves : json["places"]["outputs"])
      call.outputPlaces.push_back(decodePlaces(leaves));
  }
  if (json.contains("draws")) decodeDraws(json["draws"], call);
  return call;
}

Verdict verdictOfRefusal(const Json& refusal) {
  const std::string message = refusal.at("message");
  if (refusal.at("reason") == "missing")
    throw MissingBackend(Unsupported(message).withHint(refusal.at("hint")));
  return Verdict::untested(refusal["reason"] == "invalid" ? Status::Invalid : Status::Unsupported,
                           message, refusal.at("hint"));
}

}  // namespace

std::string jsonLine(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json encodeJob(const Job& job) {
  return {{"results", job.wantsResults},
          {"widened", job.precision == Precision::Widened},
          {"stop_after", job.stopAfter},
          {"bench_seconds", job.benchSeconds},
          {"trace", job.trace ? Json(*job.trace) : Json()},
          {"trace_bytes", job.traceBytes},
          {"lower", job.lowers},
          {"lists_rewrites", job.listsRewrites},
          {"draws", kDrawSources[static_cast<int>(job.draws)]},
          {"follows_draws", job.followsDraws},
          {"rounding_seed", job.roundingSeed ? Json(*job.roundingSeed) : Json()}};
}

Job decodeJob(const Json& json) {
  Job job{.wantsResults = json.at("results"),
          .precision = json.at("widened") ? Precision::Widened : Precision::AsWritten,
          .stopAfter = json.at("stop_after"),
          .benchSeconds = json.at("bench_seconds"),
          .traceBytes = json.at("trace_bytes")};
  if (!json.at("trace").is_null()) job.trace = json["trace"].get<std::vector<NodeId>>();
  return job;
}

void decodeReply(const Json& reply, const std::string& folder, Outcome& outcome) {
  if (reply.contains("refusal")) {
    outcome.verdict = verdictOfRefusal(reply["refusal"]);
    return;
  }
  ValueDecoder decoder(folder);
  for (const Json& call : reply.value("calls", Json::array()))
    outcome.calls.push_back(decodeCall(call, decoder));
  const Json trace = reply.value("trace", Json::object());
  for (const auto& [key, value] : trace.items()) {
    const NodeId id = std::stoi(key);
    const Type& type = outcome.trace.types[id] = decodeType(value);
    if (std::optional<Input> input = decoder.input(value, type))
      outcome.trace.values[id] = std::move(*input);
  }
  for (const Json& graph : reply.value("lowered", Json::array()))
    outcome.lowered.push_back(decodeLowered(graph, decoder));
  outcome.timing.compileSeconds = reply.value("compile_seconds", 0.0);
  if (reply.contains("timing")) {
    const Json& timing = reply["timing"];
    outcome.timing = {outcome.timing.compileSeconds, timing["run_seconds"],
                      timing["peak_bytes"],          timing["runs"],
                      timing["fastest_seconds"],     timing["waiting_share"]};
  }
  outcome.overwritten = reply.value("overwritten", outcome.overwritten);
  outcome.reportsGuards = reply.value("reports_guards", false);
  outcome.keepsViews = reply.value("keeps_views", false);
  outcome.leftToEager = reply.value("left_to_eager", "");
  outcome.verdict.notes = reply.value("notes", std::vector<std::string>());
}

Json encodeNumber(const Scalar& number) {
  return {{"kind", number.category()},
          {"number", number.isExact() ? std::to_string(number.integer())
                                      : floatText(number.real()) + " " + floatText(number.imag())}};
}

Value decodeValue(const Json& json, const std::string& folder) {
  return ValueDecoder(folder).value(json);
}

std::optional<Place> decodePlace(const Json& json) {
  if (json.is_null()) return std::nullopt;
  return Place{json["address"], json["width"], json["sizes"], json["strides"]};
}

Json encodePlaces(const Value& value) {
  if (!value.isTuple()) {
    if (!value.isTensor()) return Json::array({nullptr});
    const Tensor& tensor = value.tensor();
    return Json::array({{{"address", reinterpret_cast<uintptr_t>(tensor.data())},
                         {"width", byteWidth(tensor.dtype())},
                         {"sizes", tensor.sizes()},
                         {"strides", tensor.strides()}}});
  }
  Json places = Json::array();
  for (const Value& item : value.items())
    for (const Json& place : encodePlaces(item)) places.push_back(place);
  return places;
}

Json encodeLayout(const TensorType& type, const std::string& device) {
  return {{"dtype", torchName(type.dtype)},
          {"sizes", hints(type.sizes)},
          {"strides", hints(type.strides)},
          {"offset", type.offset.hint()},
          {"device", device}};
}

Json ValueEncoder::encode(const Value& value, bool withData) {
  if (value.isNone()) return nullptr;
  if (value.isScalar()) return encodeNumber(value.scalar());
  if (value.isTuple()) {
    Json items = Json::array();
    for (const Value& item : value.items()) items.push_back(encode(item, withData));
    return {{"items", items}};
  }
  Json json = encodeLayout(typeOf(value.tensor()), "cpu");
  if (!withData) return json;
  const std::shared_ptr<Storage>& storage = value.tensor().storage();
  std::string& name = files_[storage];
  if (name.empty()) {
    name = std::to_string(filesSaved_++);
    writeFile(folder_ + "/" + name, storage->bytes());
    bytesSaved_ += storage->size();
  }
  json["file"] = name;
  return json;
}

}  // namespace pith::minifier
