#include "cli/case_options.h"
#include "cli/output.h"
#include "core/formats/write.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith {
namespace {

struct ConvertOptions {
  CaseOptions subject;
  std::string output;
  std::string form;
  bool withData = false;
};

std::string formFor(const std::string& path, Level level) {
  for (const char* form : {"dot", "svg"})
    if (path.ends_with(std::string(".") + form)) return form;
  if (!path.ends_with(".py")) return "pith";
  return level == Level::Dynamo ? "dynamo" : level == Level::Jit ? "jit" : "aot";
}

int convert(const ConvertOptions& options) {
  const Case subject = options.subject.load(false);
  const std::string& output = options.output;
  const std::string form =
      options.form.empty() ? formFor(output, subject.context().level) : options.form;
  const std::vector<ScriptFile> files =
      writeCase(subject, form, output.substr(output.rfind('/') + 1),
                {.exactStandIns = options.withData, .trust = options.subject.reading.trust});
  if (output == "-") {
    if (files.size() > 1 || options.subject.json)
      throw InputError("this output cannot go to standard output alone")
          .withHint("give -o a file name");
    std::fwrite(files[0].bytes.data(), 1, files[0].bytes.size(), stdout);
    return kDone;
  }
  std::vector<std::string> paths;
  for (const ScriptFile& file : files) {
    paths.push_back(paths.empty() ? output : parentFolder(output) + "/" + file.path);
    writeFile(paths.back(), file.bytes);
  }
  if (options.subject.json) printJson({{"form", form}, {"files", paths}});
  return kDone;
}

}  // namespace

CommandDef convertCommand() {
  return {"convert", "Write the same case in another form", [](Arguments& arguments) {
            const auto options = std::make_shared<ConvertOptions>();
            options->subject.declare(arguments);
            arguments.required("-o,--output", options->output, "OUT",
                               "The file to write; - for standard output");
            arguments.choice("--to", options->form,
                             {std::begin(kOutputForms), std::end(kOutputForms)},
                             "The form; by default it follows the name of OUT");
            arguments.flag("--with-stand-ins", options->withData,
                           "Save stand-in data beside a repro script too");
            return [options] { return convert(*options); };
          }};
}

}  // namespace pith
