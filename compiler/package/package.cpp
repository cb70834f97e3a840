#include "compiler/package/package.h"

#include <fmt/core.h>

#include "compiler/package/plan_json.h"
#include "core/formats/archive.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith {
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

Package unpack(const Json& manifest, const Archive& archive) {
  Package package{manifest.at("plan"),
                  archive.text(kKernels),
                  manifest.at("processor"),
                  {},
                  manifest.at("fault")};
  if (package.plan.gpu) package.ptx = archive.text(kPtx);
  std::vector<std::shared_ptr<const StorageSpec>> storages;
  for (const Json& storage : manifest.at("storages"))
    storages.push_back(std::make_shared<StorageSpec>(storageOf(storage, archive, storages.size())));
  std::vector<Node> nodes;
  for (size_t i = 0; i < package.plan.inputs.size(); ++i) {
    const Json& source = manifest.at("sources").at(i);
    Input input{package.plan.inputs[i]};
    if (input.type.isTensor()) input.storage = storages.at(source.at("storage"));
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
    if (const int version = manifest.at("version"); version < 1 || version > kPackageVersion) {
      throw Unsupported(
          fmt::format("{} is a package of version {}, and this pith reads up to version {}", path,
                      version, kPackageVersion))
          .withHint("use the pith that wrote it, or a later one");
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

}  // namespace pith
