#include "core/formats/pt2/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/formats/common/limits.h"
#include "core/formats/common/node_list.h"
#include "core/formats/common/placeholder.h"
#include "core/formats/common/source.h"
#include "core/formats/pt2/pickle.h"
#include "core/formats/pt2/schema.h"
#include "core/formats/python/targets.h"
#include "core/ops/schema/schema.h"
#include "core/support/text.h"

namespace pith::inline core::pt2 {
namespace {

// The tensor data of an archive, whichever layout it has.
class SavedData {
 public:
  SavedData(const Archive& archive, SizeTable& sizes, Findings& findings) : archive_(archive) {
    for (const std::string& member : archive.members()) {
      try {
        if (member.ends_with("_weights_config.json") ||
            member.ends_with("_constants_config.json")) {
          readRawTensors(member, sizes, findings);
        } else if (contains(member, "example_inputs") || contains(member, "sample_inputs/")) {
          examples_ = pickledTensors(member);
        } else if (contains(member, "serialized_state_dict") ||
                   contains(member, "serialized_constants") ||
                   (member.ends_with(".pt") && contains(member, "data/"))) {
          for (const SavedTensor& saved : pickledTensors(member))
            named_.emplace(saved.key, saved.tensor);
        }
      } catch (const UserError& error) {
        findings.note("some data could not be read",
                      fmt::format("{} ({})", excerpt(member), error.what()));
      }
    }
  }

  const Tensor* named(const std::string& name) const {
    const auto found = named_.find(name);
    return found == named_.end() ? nullptr : &found->second;
  }
  const Tensor* nextExample() {
    return nextExample_ < examples_.size() ? &examples_[nextExample_++].tensor : nullptr;
  }

 private:
  std::vector<SavedTensor> pickledTensors(const std::string& member) {
    const std::string bytes = archive_.text(member);
    if (!Archive::startsLikeOne(bytes)) return {};
    const Archive inner = Archive::view(bytes, archive_.name());
    // An allowance for each would multiply up.
    innerBytes_ += inner.unpackedBytes();
    if (innerBytes_ > archive_.unpackedBytes() + kArchiveAllowance)
      throw InvalidCase("the archives inside this one unpack to too much");
    return readSavedTensors(inner);
  }

  void readRawTensors(const std::string& index, SizeTable& sizes, Findings& findings) {
    const Json config = parseJson(archive_.text(index));
    for (const auto& [name, entry] : config.at("config").items()) {
      if (entry.value("use_pickle", false)) continue;
      const std::string member =
          index.substr(0, index.rfind('/') + 1) + entry.at("path_name").get<std::string>();
      const TensorType type = sizes.typeOf(entry.at("tensor_meta"));
      const int64_t needed = placeholderInput(type, name, "cpu").storage->bytes.hint();
      std::shared_ptr<Storage>& storage = storages_[member];
      if (!storage) storage = archive_.storage(member);
      // Weights that were fake are saved with no bytes.
      if (needed > storage->size()) {
        if (storage->size() > 0)
          findings.note("some saved tensors reach past their storages", excerpt(name));
        continue;
      }
      named_.emplace(name, Tensor(storage, type.dtype, hints(type.sizes), hints(type.strides),
                                  type.offset.hint()));
    }
  }

  const Archive& archive_;
  std::map<std::string, Tensor> named_;
  std::vector<SavedTensor> examples_;
  size_t nextExample_ = 0;
  std::map<std::string, std::shared_ptr<Storage>> storages_;  // By member.
  int64_t innerBytes_ = 0;
};

// The name of the value that an argument refers to, or "".
std::string nameOf(const Json& argument) {
  const auto [tag, value] = choiceOf(argument);
  if (!value.is_object()) return "";
  const auto name = value.find(tag.starts_with("as_sym_") ? "as_name" : "name");
  return name != value.end() && name->is_string() ? name->get<std::string>() : "";
}

// One graph's nodes. A subgraph has a reader of its own.
class NodeReader {
 public:
  explicit NodeReader(int depth) : depth_(depth) {
    if (depth > kMaxSubgraphDepth) throw InvalidCase("subgraphs nest too deeply");
  }

  void addSource(Node node) {
    const std::string name = node.name;
    scope_[name] = nodes_.add(std::move(node));
  }

  Graph finish(const Json& graph) && {
    for (const Json& node : graph.at("nodes")) readNode(node);
    std::vector<Arg> outputs;
    for (const Json& output : graph.at("outputs")) outputs.push_back(argOf(choiceOf(output)));
    const bool single =
        depth_ > 0 && outputs.size() == 1 && graph.value("is_single_tensor_return", false);
    return std::move(nodes_).finish(single ? outputs[0] : Arg::tuple(outputs));
  }

 private:
  Arg lookUp(const Json& name) const {
    const auto found = scope_.find(name.get<std::string>());
    if (found == scope_.end())
      throw InvalidCase(excerpt(name.get<std::string>()) + " is used but never defined");
    return found->second;
  }

  Arg argOf(const Choice& choice, int nesting = 0) {
    const auto& [tag, value] = choice;
    if (nesting > kMaxBracketDepth) throw InvalidCase("an argument nests too deeply");
    if (std::optional<Arg> literal = literalOf(choice)) return *literal;
    if (tag == "as_name") return lookUp(value);
    if (tag == "as_tensor" || tag == "as_custom_obj")
      return lookUp(value.is_object() ? value.at("name") : value);
    if (tag == "as_graph") return subgraph(value);
    if (value.is_array()) {
      // A list is tagged with the plural of its items' tag.
      const std::string_view single = tag == "as_nested_tensors" ? "as_tensors"
                                      : tag == "as_int_lists"    ? "as_ints"
                                      : tag == "as_float_lists"  ? "as_floats"
                                                                 : tag.substr(0, tag.size() - 1);
      std::vector<Arg> items;
      for (const Json& item : value) items.push_back(argOf({single, item}, nesting + 1));
      return Arg::list(std::move(items));
    }
    if (tag == "as_string_to_argument") {
      std::vector<Arg> items;
      for (const auto& [key, item] : value.items())
        items.insert(items.end(), {Arg::string(key), argOf(choiceOf(item), nesting + 1)});
      return Arg::container(Arg::Kind::Dict, std::move(items));
    }
    return argOf(choiceOf(value), nesting + 1);
  }

  Arg subgraph(const Json& entry) {
    NodeReader body(depth_ + 1);
    for (const Json& input : entry.at("graph").at("inputs"))
      body.addSource({.name = nameOf(input), .kind = NodeKind::Input});
    return Arg::subgraph(entry.at("name").get<std::string>(),
                         std::make_shared<Graph>(std::move(body).finish(entry.at("graph"))));
  }

  // Old schemas name every argument and leave out defaults, so the way it was passed is lost.
  static bool isPositional(const Json& input, const Node& call) {
    if (const auto kind = input.find("kind"); kind != input.end() && !kind->is_null())
      return *kind == 1;
    const auto name = input.at("name").get<std::string>();
    if (name.empty() || name == "self" || isPythonFunction(call.target)) return true;
    const Schema* schema = findSchema(call.target);
    const size_t next = call.args.size();
    return schema && call.keywords.empty() && schema->indexOf(name) == static_cast<int>(next) &&
           !schema->parameters[next].keywordOnly;
  }

  void readNode(const Json& json) {
    Node call{.target = python::targetOfCallee(json.at("target").get<std::string>())};
    for (const Json& input : json.at("inputs")) {
      Arg value = argOf(choiceOf(input.at("arg")));
      if (isPositional(input, call)) {
        call.args.push_back(std::move(value));
      } else {
        call.keywords.push_back({input.at("name").get<std::string>(), std::move(value)});
      }
    }
    const Json& outputs = json.at("outputs");
    const auto hopSingle = json.find("is_hop_single_tensor_return");
    const bool returnsTuple =
        call.target.starts_with("higher_order.") &&
        (hopSingle != json.end() && hopSingle->is_boolean() ? !hopSingle->get<bool>()
                                                            : !returnsBareValue(call));
    if (outputs.size() == 1 && !returnsTuple && !nameOf(outputs[0]).empty()) {
      call.name = nameOf(outputs[0]);
      return addSource(std::move(call));
    }
    const auto name = json.find("name");
    call.name =
        name != json.end() && name->is_string() ? name->get<std::string>() : baseName(call.target);
    const Arg result = nodes_.add(std::move(call));
    if (outputs.size() == 1 && choiceOf(outputs[0]).tag == "as_tensors")
      return unpackList(result, choiceOf(outputs[0]).value);
    for (size_t i = 0; i < outputs.size(); ++i) {
      const auto [tag, value] = choiceOf(outputs[i]);
      if (tag == "as_tensors") unpackList(item(result, i, "getitem"), value);
      if (const std::string part = nameOf(outputs[i]); !part.empty())
        scope_[part] = item(result, i, part);
    }
  }

  static bool returnsBareValue(const Node& call) {
    const auto body =
        std::ranges::find_if(call.args, [](const Arg& arg) { return arg.body() != nullptr; });
    return body != call.args.end() && !body->body()->result().isSequence();
  }

  Arg item(const Arg& tuple, size_t index, const std::string& name) {
    return nodes_.add({.name = name,
                       .target = "operator.getitem",
                       .args = {tuple, Scalar(static_cast<int64_t>(index))}});
  }

  void unpackList(const Arg& list, const Json& tensors) {
    for (size_t i = 0; i < tensors.size(); ++i) {
      const auto name = tensors.at(i).at("name").get<std::string>();
      scope_[name] = item(list, i, name);
    }
  }

  int depth_;
  NodeList nodes_;
  std::map<std::string, Arg> scope_;
};

// For each input of the graph that is a weight or a constant, its path in the module.
std::map<std::string, std::string> attributePaths(const Json& signature) {
  std::map<std::string, std::string> paths;
  for (const char* table : {"inputs_to_parameters", "inputs_to_buffers"}) {
    if (!signature.contains(table)) continue;
    for (const auto& [input, path] : signature.at(table).items())
      paths[input] = path.get<std::string>();
  }
  if (!signature.contains("input_specs")) return paths;
  for (const Json& spec : signature.at("input_specs")) {
    const auto [tag, value] = choiceOf(spec);
    if (tag == "parameter" || tag == "buffer" || tag == "tensor_constant")
      paths[value.at("arg").at("name").get<std::string>()] =
          value.at(fmt::format("{}_name", tag)).get<std::string>();
  }
  return paths;
}

class ProgramReader {
 public:
  ProgramReader(const Archive& archive, const Json& program, Findings& findings)
      : graph_(program.at("graph_module").at("graph")),
        paths_(attributePaths(program.at("graph_module").at("signature"))),
        findings_(findings),
        sizes_(archive.name(), findings),
        data_(archive, sizes_, findings) {}

  Graph read() && {
    for (const Json& input : graph_.at("inputs")) {
      if (choiceOf(input).tag != "as_tensor") continue;
      for (const Json& size : metaOf(nameOf(input)).at("sizes")) sizes_.learn(size);
    }
    NodeReader nodes(0);
    for (const Json& input : graph_.at("inputs")) nodes.addSource(sourceOf(input));
    return std::move(nodes).finish(graph_);
  }

 private:
  const Json& metaOf(const std::string& name) const {
    const Json& entry = graph_.at("tensor_values").at(name);
    return entry.contains("meta") ? entry.at("meta") : entry;
  }

  Node sourceOf(const Json& argument) {
    const Choice choice = choiceOf(argument);
    Node node{.name = nameOf(argument), .kind = NodeKind::Input};
    if (const auto path = paths_.find(node.name); path != paths_.end()) {
      node.kind = NodeKind::Attribute;
      node.target = path->second;
    }
    Input input{Type::none()};
    if (choice.tag == "as_tensor") {
      input = tensorOf(node);
    } else if (choice.tag == "as_sym_int" && !node.name.empty()) {
      input.type = sizes_.sizeOf(graph_.at("sym_int_values").at(node.name));
    } else if (const std::optional<Arg> literal = literalOf(choice)) {
      input.type = Type::literal(*literal);
      node.name = "constant";
    } else {
      findings_.lack("some inputs are objects that pith cannot make", excerpt(node.name));
    }
    node.input = std::make_shared<Input>(std::move(input));
    return node;
  }

  Input tensorOf(const Node& node) {
    const Json& meta = metaOf(node.name);
    const TensorType type = sizes_.typeOf(meta);
    Input input = placeholderInput(type, node.name, deviceOf(meta.at("device")));
    const Tensor* saved =
        node.kind == NodeKind::Input ? data_.nextExample() : data_.named(node.target);
    if (!saved || saved->dtype() != type.dtype || saved->sizes() != hints(type.sizes)) {
      findings_.note("the archive has no data for some tensors, so stand-ins are used",
                     excerpt(node.name));
      return input;
    }
    // The saved layout is the true one. Symbols are kept where it agrees with the graph's.
    const bool agrees =
        saved->strides() == hints(type.strides) && saved->offset() == type.offset.hint();
    if (!agrees) input.type = typeOf(*saved);
    std::shared_ptr<const StorageSpec>& spec = storages_[saved->storage().get()];
    if (!spec) {
      const int64_t bytes = saved->storage()->size();
      spec = std::make_shared<StorageSpec>(StorageSpec{
          agrees && input.storage->bytes.hint() == bytes ? input.storage->bytes : Expr(bytes),
          type.dtype, input.storage->device, saved->storage()});
    }
    input.storage = spec;
    return input;
  }

  const Json& graph_;
  const std::map<std::string, std::string> paths_;
  Findings& findings_;
  SizeTable sizes_;
  SavedData data_;
  std::map<const Storage*, std::shared_ptr<const StorageSpec>> storages_;
};

// PyTorch raises the major version for changes that an older reader may misread.
void noteNewerSchema(const Json& program, Findings& findings) {
  constexpr int kNewestKnown = 8;
  const auto version = program.find("schema_version");
  if (version == program.end() || !version->contains("major")) return;
  if (const Json& major = version->at("major"); major.is_number() && major > kNewestKnown)
    findings.note(
        fmt::format("the archive has version {} of PyTorch's schema and is read as version {}, so "
                    "it may be misread",
                    major.dump(), kNewestKnown));
}

std::string programMember(const Archive& archive) {
  bool compiled = false;
  for (const std::string& member : archive.members()) {
    if (member.ends_with("serialized_exported_program.json") ||
        (contains(member, "models/") && member.ends_with(".json")))
      return member;
    compiled |= contains(member, "data/aotinductor/");
  }
  throw InputError({archive.name()}, compiled ? "this archive holds compiled code, but no graph"
                                              : "this archive holds no exported program")
      .withHint("pith reads the archives that torch.export.save writes");
}

}  // namespace

Graph readGraph(const Archive& archive, Findings& findings) {
  const std::string text = archive.text(programMember(archive));
  const auto damaged = [&](const std::exception& error) {
    return InputError({archive.name()},
                      fmt::format("the program in this archive cannot be read: {}", error.what()))
        .withHint("it may be damaged, or newer than this pith; save it again");
  };
  try {
    const Json program = parseJson(text);
    noteNewerSchema(program, findings);
    return ProgramReader(archive, program, findings).read();
  } catch (const Json::exception& error) {
    throw damaged(error);
  } catch (const InvalidCase& error) {
    throw damaged(error);
  }
}

}  // namespace pith::inline core::pt2
