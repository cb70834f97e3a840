#include "minifier/toolchains/torch/shared_draws.h"

#include <algorithm>

#include "core/ir/editor.h"

namespace pith::minifier {
namespace {

// Of a call of one of Inductor's prims, which take none by keyword unless a person wrote it.
Arg operand(const Node& call, size_t position, std::string_view name) {
  if (position < call.args.size()) return call.args[position];
  const auto keyword = std::ranges::find(call.keywords, name, &Keyword::name);
  return keyword == call.keywords.end() ? Arg() : keyword->value;
}

Node withEagerDraw(Node node, const Arg& device) {
  const std::string_view name = node.target.starts_with("prims.") ? baseName(node.target) : "";
  const auto become = [&](std::string target, std::vector<Arg> args, DType dtype) {
    node.target = std::move(target);
    node.args = std::move(args);
    node.keywords = {{"dtype", dtype}, {"device", device}};
  };
  if (name == "inductor_random") {
    const bool isNormal = operand(node, 2, "mode").text() == "randn";
    become(isNormal ? "aten.randn.default" : "aten.rand.default", {operand(node, 0, "size")},
           DType::F32);
  } else if (name == "inductor_randint") {
    become("aten.randint.low",
           {operand(node, 0, "low"), operand(node, 1, "high"), operand(node, 2, "size")},
           DType::I64);
  } else if (name == "inductor_seeds") {
    become("aten.full.default", {Arg::list({operand(node, 0, "count")}), Scalar(0)}, DType::I64);
  } else if (name == "inductor_seed" || name == "inductor_lookup_seed") {
    become("aten.full.default", {Arg::list({}), Scalar(0)}, DType::I64);
  } else if (node.target == "higher_order.tag_activation_checkpoint") {
    // In eager, Dynamo's form of it draws anew when it computes again.
    node.target = "torch.utils.checkpoint.checkpoint";
    std::erase_if(node.keywords, [](const Keyword& it) { return it.name == "use_reentrant"; });
    node.keywords.push_back({"use_reentrant", Scalar(false)});
  }
  return node;
}

Arg deviceOf(const Case& subject) {
  std::string device = "cpu";
  for (const auto& storage : subject.storages())
    if (device == "cpu") device = storage->device;
  subject.graph().visitNested([&](const Node& node) {
    if (node.target.starts_with("prims.inductor_seed"))
      node.visitArgs([&](const Arg& arg) {
        if (arg.kind() == Arg::Kind::Device) device = arg.text();
      });
  });
  return Arg::device(device);
}

}  // namespace

Case withEagerDraws(const Case& subject) {
  Context context = subject.context();
  context.settings["torch._inductor.config.fallback_random"] = Scalar(true);
  const Arg device = deviceOf(subject);
  const auto change = [&](Node node) { return withEagerDraw(std::move(node), device); };
  return subject.with(mapNodes(subject.graph(), change)).with(context);
}

bool holdsSeeds(const Node& node) {
  return node.target.starts_with("prims.inductor_seed") ||
         node.target.starts_with("prims.inductor_lookup_seed");
}

}  // namespace pith::minifier
