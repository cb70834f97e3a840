#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/output.h"
#include "core/formats/input_files.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/judge/properties/value_checks.h"
#include "minifier/toolchains/torch/forms.h"

namespace pith::cli {
namespace {

constexpr double kScriptTolerance = 1e-3;

struct ConvertOptions {
  CaseOptions subject;
  std::string output;
  std::string form;
  bool withData = false;
  bool lowers = false;
  bool overwrites = false;
  TestOptions test;
};

std::string formFor(const std::string& path, Level level) {
  for (const char* form : {"dot", "svg"})
    if (path.ends_with(std::string(".") + form)) return form;
  if (!path.ends_with(".py")) return "pith";
  return level == Level::Dynamo ? "dynamo" : level == Level::Jit ? "jit" : "aot";
}

// Each has the path that it is to be written to.
std::vector<minifier::ScriptFile> filesFor(const FoundGraph& found, const std::string& output,
                                           const ConvertOptions& options) {
  const Case& subject = found.content;
  const std::string form =
      options.form.empty() ? formFor(output, subject.context().level) : options.form;
  std::vector<minifier::ScriptFile> files =
      minifier::writeCase(subject, form, output.substr(output.rfind('/') + 1),
                          {.accuracy = found.accuracy,
                           .exactStandIns = options.withData,
                           .check = minifier::checkOfAllResults(kScriptTolerance),
                           .trust = options.subject.reading.trust});
  for (minifier::ScriptFile& file : files) file.path = parentFolder(output) + "/" + file.path;
  files[0].path = output;
  return files;
}

// Writes none of the files if one is in the way. Returns the paths written.
std::vector<std::string> writeAll(const std::vector<minifier::ScriptFile>& files,
                                  const ConvertOptions& options) {
  if (options.output == "-") {
    if (files.size() > 1 || options.subject.json)
      throw InputError("this output cannot go to standard output alone")
          .withHint("give -o a file name");
    put(stdout, files[0].bytes);
    return {};
  }
  std::vector<std::string> paths;
  for (const minifier::ScriptFile& file : files) {
    paths.push_back(file.path);
    if (file.path != options.output && !options.overwrites && isRegularFile(file.path) &&
        readFile(file.path) != file.bytes) {
      throw InputError({file.path}, "the conversion would overwrite this file too")
          .withHint("write to another folder, or pass --force");
    }
  }
  for (const minifier::ScriptFile& file : files) writeFile(file.path, file.bytes);
  return paths;
}

// "net.pith" and "backward" give "net.backward.pith".
std::string withInfix(std::string path, const std::string& infix) {
  const size_t dot = path.rfind('.');
  const bool hasExtension = dot != std::string::npos && path.find('/', dot) == std::string::npos;
  return path.insert(hasExtension ? dot : path.size(), "." + infix);
}

std::vector<std::string> writeLowered(const ConvertOptions& options) {
  if (options.output == "-")
    throw InputError("--lower may write several files").withHint("give -o a file name");
  const FoundGraph found = options.subject.loadGraph(true);
  const Case& subject = found.content;
  catchInterrupts();
  minifier::Runners runners(options.test.forJudge(options.subject).running);
  const minifier::Outcome outcome =
      runners.run(minifier::kInductorBackend, subject, {.lowers = true});
  notes(outcome.verdict.notes);
  if (!outcome.verdict.passed())
    throw Unsupported("PyTorch could not lower the case: " + outcome.verdict.summary)
        .withHint(outcome.verdict.hint);
  if (outcome.lowered.empty()) throw Unsupported("PyTorch found nothing to compile in the case");

  std::vector<minifier::ScriptFile> files;
  std::vector<std::string> remarks;
  int counts[2] = {};
  for (const auto& [content, isBackward] : outcome.lowered) {
    std::string path = isBackward ? withInfix(options.output, "backward") : options.output;
    if (const int number = ++counts[isBackward ? 1 : 0]; number > 1)
      path = withInfix(path, std::to_string(number));
    remarks.push_back(fmt::format("wrote a {} graph of {} to {}",
                                  isBackward ? "backward" : "forward",
                                  counted(content.graph().callCount(), "call"), path));
    for (minifier::ScriptFile& file :
         filesFor({.content = content, .accuracy = found.accuracy}, path, options))
      files.push_back(std::move(file));
  }
  std::vector<std::string> paths = writeAll(files, options);
  notes(remarks);
  return paths;
}

int convert(const ConvertOptions& options) {
  if (!options.overwrites) refuseToReplaceInput(options.output, options.subject.file);
  const std::vector<std::string> paths =
      options.lowers
          ? writeLowered(options)
          : writeAll(filesFor(options.subject.loadGraph(false), options.output, options), options);
  if (options.subject.json) printJson({{"files", paths}});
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
                             {std::begin(minifier::kOutputForms), std::end(minifier::kOutputForms)},
                             "The form; by default it follows the name of OUT");
            arguments.flag("--with-stand-ins", options->withData,
                           "Save stand-in data beside a repro script too");
            arguments.flag("--lower", options->lowers,
                           "Have PyTorch lower it to ATen; the backward graph goes to OUT with "
                           ".backward before its extension");
            arguments.flag("--force", options->overwrites,
                           "Replace the input, or files beside OUT that are in the way");
            options->test.declareRunning(arguments);
            arguments.example("pith convert repro.py --to standalone -o plain.py");
            arguments.example("pith convert repro.py -o graph.svg");
            return [options] { return convert(*options); };
          }};
}

}  // namespace pith::cli
