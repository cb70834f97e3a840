#include "minifier/toolchains/torch/forms.h"

#include <algorithm>

#include "core/formats/common/source.h"
#include "core/formats/jit/writer.h"
#include "core/formats/picture/drawing.h"
#include "core/formats/pith/text.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/script/data.h"

namespace pith::minifier {
namespace {

std::vector<ScriptFile> reproAt(Level level, const Case& subject, const WriteOptions& options) {
  Context context = subject.context();
  if (context.level != level || torchBackendOf(context).hasOwnLauncher()) {
    context.level = level;
    context.backend = "torch:inductor";
  }
  return writeRepro(subject.with(context), {.accuracy = options.accuracy,
                                            .exactStandIns = options.exactStandIns,
                                            .trust = options.trust});
}

std::vector<ScriptFile> standalone(const Case& subject, const WriteOptions& options) {
  const Context& context = subject.context();
  StandaloneOptions chosen{
      .backend = torchBackendOf(context).name, .check = options.check, .trust = options.trust};
  if (context.level == Level::Aot && chosen.backend == "inductor" && !needsTorchCompile(subject))
    chosen.entry = StandaloneOptions::Entry::Inductor;
  // Stand-ins are only noise anyway, and noise needs no files. Real data is always kept.
  chosen.exactData =
      options.exactStandIns || std::ranges::any_of(subject.storages(), [](const auto& storage) {
        return storage->data && !(script::suitsLiteral(*storage, storage->dtype) &&
                                  script::suitsLiteral(*storage, DType::U8));
      });
  return writeStandalone(subject, chosen);
}

std::vector<ScriptFile> filesOf(const Case& subject, std::string_view form,
                                const WriteOptions& options) {
  if (form == "pith") return {{"", printCase(subject)}};
  if ((form == "aot" || form == "dynamo" || form == "jit") && needsTorchCompile(subject)) {
    throw Unsupported("this form holds neither several calls nor options of torch.compile")
        .withHint("write it with --to standalone");
  }
  if (form == "aot") return reproAt(Level::Aot, subject, options);
  if (form == "dynamo") return reproAt(Level::Dynamo, subject, options);
  if (form == "standalone") return standalone(subject, options);
  if (form == "jit") return {{"", torchScriptSource(subject)}};
  if (form == "dot") return {{"", picture::dotText(picture::boxesOf(subject.graph()))}};
  if (form == "svg") return {{"", picture::svgText(picture::boxesOf(subject.graph()))}};
  throw InputError(excerpt(form) + " is no form that pith writes")
      .withHint("choose from " + join(kOutputForms, ", "));
}

}  // namespace

std::vector<ScriptFile> writeCase(const Case& subject, std::string_view form,
                                  const std::string& fileName, const WriteOptions& options) {
  std::vector<ScriptFile> files = filesOf(subject, form, options);
  files[0].path = fileName;
  return files;
}

}  // namespace pith::minifier
