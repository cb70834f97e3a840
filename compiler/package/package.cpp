#include "compiler/package/package.h"

#include <fmt/core.h>

#include "compiler/package/plan_json.h"
#include "core/formats/common/archive.h"
#include "core/ir/verifier.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith::compiler {
namespace {

using Json = nlohmann::json;

const std::string kManifest = "pithpkg.json";
const std::string kKernels = "kernels.so";
const std::string kPtx = "kernels.ptx";
// In the order of Recipe::Kind.
const std::vector<std::string> kRecipeKinds = {"normal", "uniform", "integers", "constant"};

std::string dataMember(size_t storage) { return fmt::format("data/{}", storage); }

Json storageJson(const StorageSpec& spec) {
  Json json = {{"bytes", spec.bytes}, {"dtype", spec.dtype}};
  if (!spec.data) {
    json["recipe"] = {kRecipeKinds[static_cast<size_t>(spec.recipe.kind)],
                      std::bit_cast<uint64_t>(spec.recipe.a),
                      std::bit_cast<uint64_t>(spec.recipe.b), spec.recipe.seed};
  }
  return json;
}

StorageSpec storageOf(const Json& json, const Archive& archive, size_t number) {
  StorageSpec spec{json.at("bytes").get<Expr>(), json.at("dtype").get<DType>()};
  if (!json.contains("recipe")) {
    spec.data = archive.storage(dataMember(number));
    return spec;
  }
  const Json& recipe = json["recipe"];
  const auto kind = std::ranges::find(kRecipeKinds, recipe.at(0).get<std::string>());
  if (kind == kRecipeKinds.end()) throw InputError("it has an unknown recipe");
  spec.recipe = {static_cast<Recipe::Kind>(kind - kRecipeKinds.begin()),
                 std::bit_cast<double>(recipe.at(1).get<uint64_t>()),
                 std::bit_cast<double>(recipe.at(2).get<uint64_t>()), recipe.at(3)};
  return spec;
}

// The library recurses to copy or print a value, and casts a float that stands for an integer.
void requirePlain(const Json& json, int depth) {
  constexpr int kDeepest = 1000;
  if (depth > kDeepest) throw InputError("it nests too deeply");
  if (json.is_number_float()) throw InputError(json.dump() + " is no 64-bit integer");
  if (!json.is_structured()) return;
  for (auto item = json.begin(); item != json.end(); ++item) {
    const bool mayBeReal = json.is_object() && item.key() == "number" && item->is_number();
    if (!mayBeReal) requirePlain(*item, depth + 1);
  }
}

void verifyView(const BufferView& view, const Procedure& procedure) {
  if (view.buffer < 0 || view.buffer >= std::ssize(procedure.buffers))
    throw InputError("a view has no buffer");
  const Buffer& buffer = procedure.buffers[view.buffer];
  const TensorType& type = view.type;
  verifyLayout(type, "view");
  // Each thread has only its own rows of such a buffer.
  if (buffer.isPerThread || type.count().hint() == 0) return;
  if (((type.offset + type.span()) * byteWidth(type.dtype)).hint() >
      (buffer.count * byteWidth(buffer.dtype)).hint())
    throw InputError("a view reaches past its buffer");
}

void verifyOutputs(const std::vector<PlanOutput>& outputs, const Procedure& procedure) {
  for (const PlanOutput& output : outputs) {
    if (output.view) verifyView(*output.view, procedure);
    verifyOutputs(output.items, procedure);
  }
}

// At the sizes of the example. What the kernels do with the buffers cannot be checked.
void verifyMemory(const Procedure& procedure) {
  for (const Buffer& buffer : procedure.buffers)
    verifyLayout({buffer.dtype, {buffer.count}}, "buffer");
  verifyOutputs(procedure.outputs, procedure);
  for (const PlanStep& step : procedure.steps) {
    std::vector<BufferView> views;
    if (const auto* call = std::get_if<LibraryCall>(&step)) {
      views = call->epilogueOperands;
      views.insert(views.end(), {call->left, call->right, call->result});
      if (call->bias) views.push_back(*call->bias);
    }
    if (const auto* call = std::get_if<ControlCall>(&step)) {
      views = call->operands;
      views.insert(views.end(), call->results.begin(), call->results.end());
    }
    for (const BufferView& view : views) verifyView(view, procedure);
  }
}

Package unpack(const Json& manifest, const Archive& archive) {
  requirePlain(manifest, 0);
  Package package{manifest.at("plan"),
                  archive.text(kKernels),
                  manifest.at("processor"),
                  {},
                  manifest.at("fault")};
  for (const Procedure& procedure : package.plan.procedures) verifyMemory(procedure);
  if (package.plan.gpu) package.ptx = archive.text(kPtx);
  std::vector<std::shared_ptr<const StorageSpec>> storages;
  for (const Json& storage : manifest.at("storages"))
    storages.push_back(std::make_shared<StorageSpec>(storageOf(storage, archive, storages.size())));
  std::vector<Node> nodes;
  for (size_t i = 0; i < package.plan.inputs.size(); ++i) {
    const Json& source = manifest.at("sources").at(i);
    Input input{package.plan.inputs[i]};
    if (input.type.isTensor()) input.storage = storages.at(source.at("storage"));
    verifyInput(input, package.plan.inputNames[i]);
    nodes.push_back({.id = static_cast<NodeId>(i),
                     .name = package.plan.inputNames[i],
                     .kind = source.at("isWeight") ? NodeKind::Attribute : NodeKind::Input,
                     .input = std::make_shared<Input>(input)});
  }
  package.example = Case(Graph(std::move(nodes), Arg::tuple({})));
  return package;
}

}  // namespace

Package packageOf(const Case& subject, Plan plan, std::string kernels, std::string processor) {
  std::vector<Node> sources;
  for (const Node* source : subject.graph().sources()) sources.push_back(*source);
  return {std::move(plan), std::move(kernels), std::move(processor),
          Case(Graph(std::move(sources), Arg::tuple({}))), subject.context().fault};
}

void writePackage(const std::string& path, const Package& package) {
  Json manifest = {{"version", kPackageVersion}, {"processor", package.processor},
                   {"fault", package.fault},     {"plan", package.plan},
                   {"storages", Json::array()},  {"sources", Json::array()}};
  std::vector<ArchiveMember> members = {{kManifest, {}},
                                        {kKernels, std::as_bytes(std::span(package.kernels))}};
  if (package.plan.gpu) members.push_back({kPtx, std::as_bytes(std::span(package.ptx))});
  std::map<const StorageSpec*, size_t> numbers;
  for (const Node* source : package.example.graph().sources()) {
    manifest["sources"].push_back({{"isWeight", source->kind == NodeKind::Attribute}});
    if (!source->input->type.isTensor()) continue;
    const StorageSpec& spec = *source->input->storage;
    const auto [entry, isNew] = numbers.emplace(&spec, numbers.size());
    manifest["sources"].back()["storage"] = entry->second;
    if (isNew) manifest["storages"].push_back(storageJson(spec));
    if (isNew && spec.data) members.push_back({dataMember(entry->second), spec.data->bytes()});
  }
  const std::string text = manifest.dump(-1, ' ', false, Json::error_handler_t::replace);
  members[0].bytes = std::as_bytes(std::span(text));
  writeFile(path, packArchive(members));
}

Package readPackage(const std::string& path) {
  const std::string cure = "pith compile FILE -o model.pithpkg writes one";
  if (!pathExists(path)) throw InputError({path}, "there is no such file").withHint(cure);
  try {
    const Archive archive = Archive::open(path);
    if (archive.find(kManifest) != kManifest) throw InputError("it has no " + kManifest);
    const Json manifest = Json::parse(archive.text(kManifest));
    requirePlain(manifest.at("version"), 0);
    if (const int version = manifest.at("version"); version != kPackageVersion) {
      throw Unsupported(fmt::format("{} is a package of version {}, and this pith reads version {}",
                                    path, version, kPackageVersion))
          .withHint("use the pith that wrote it, or compile the case again");
    }
    return unpack(manifest, archive);
  } catch (const Unsupported&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw InputError({path}, fmt::format("this is no package, or a damaged one: {}", error.what()))
        .withHint(cure);
  }
}

}  // namespace pith::compiler
