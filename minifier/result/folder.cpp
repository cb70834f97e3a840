#include "minifier/result/folder.h"

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/ir/calls.h"
#include "core/support/files.h"
#include "minifier/judge/check_line.h"
#include "minifier/result/json.h"
#include "minifier/result/report.h"

namespace pith::minifier {
namespace {

int attemptsFor(const Reduced& reduced) {
  const bool isCrash = traitsOf(reduced.verdict).killsTheProcess;
  return std::max(reduced.rate.attemptsToConfirm(isCrash),
                  reduced.firstRate.attemptsToConfirm(isCrash));
}

ScriptRequest scriptRequestOf(const Result& result, const JudgeOptions& options) {
  const Verdict& failure = result.reduced.verdict;
  const Property& property = propertyOf(failure);
  // A script may assert something of its last call alone.
  const Case subject = upToCall(result.reduced.best, failure.call);
  ScriptRequest request{
      .subject = subject,
      .folder = absolutePath(result.folder),
      .options = options.running,
      .comments = {"Shrunk by pith. " + failure.summary},
      .checkCommand = property.traits().runsBackend ? checkLine(result.checkArguments) : "",
      .check = property.scriptCheck(subject, failure, options),
      .showsFailure = [&](const Verdict& it) { return property.isShownByScript(failure, it); },
      .attempts = attemptsFor(result.reduced)};
  if (const std::string& fault = subject.context().fault; !fault.empty())
    request.comments.push_back("It was planted with --inject " + fault + ".");
  return request;
}

Confirmation confirmTestedFile(const Result& result, const JudgeOptions& options) {
  const Verdict& failure = result.reduced.verdict;
  const Property& sought = soughtProperty(options);
  const std::string file = sought.fileToConfirm(options);
  return confirm(
      file, attemptsFor(result.reduced),
      [&] { return sought.judgeFile(absolutePath(result.folder) + "/" + file, options); },
      [&](const Verdict& it) { return propertyOf(failure).isSame(failure, it); });
}

}  // namespace

void saveBestSoFar(const std::string& folder, const Case& best) {
  writeFile(folder + "/case.pith", printCase(best));
}

std::vector<Confirmation> writeAndConfirm(const Result& result, const JudgeOptions& options) {
  saveBestSoFar(result.folder, result.reduced.best);
  const ScriptRequest request = scriptRequestOf(result, options);
  // A test command may be given a case whose back end is none that pith knows.
  const Toolchain* known = findToolchain(request.subject.context().backend);
  const Toolchain& toolchain = known ? *known : toolchainOf(kDefaultBackend);
  auto scripts = uninterrupted([&] { return toolchain.writeScripts(request); });
  // Otherwise they run side by side, since each has to start a compiler.
  if (soughtProperty(options).traits().runsAlone) scripts.wait();
  std::vector<Confirmation> all = {
      uninterrupted([&] { return confirmTestedFile(result, options); }).get()};
  std::ranges::move(scripts.get(), std::back_inserter(all));
  return all;
}

void writeFindings(const Result& result) {
  const std::string& folder = result.folder;
  const Reduced& reduced = result.reduced;
  if (const auto& nearest = reduced.explanation.nearest; nearest && result.isConfirmed())
    writeFile(folder + "/passing.pith", printCase(nearest->content));
  for (size_t i = 0; i < reduced.sideFindings.size(); ++i)
    writeFile(folder + "/" + sideFindingPath(i), printCase(reduced.sideFindings[i].content));
  writeFile(folder + "/report.md", reportText(result, readFile(folder + "/standalone.py")));
  using Json = nlohmann::ordered_json;
  writeFile(folder + "/result.json",
            resultJson(result).dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace pith::minifier
