#include "minifier/oracle/builtin_job.h"

#include <cxxabi.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>

#include "compiler/device/device.h"
#include "compiler/pipeline.h"
#include "compiler/target.h"
#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/reference/executor.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/stopwatch.h"
#include "minifier/oracle/plugin.h"
#include "minifier/oracle/protocol.h"

namespace pith::minifier {
namespace {

// Standard output as it was, which is kept from whatever a library or a plug-in prints.
std::FILE* protocol = nullptr;

void announce(std::string_view mark, std::string_view what) {
  fmt::print(protocol, "{}{}\n", mark, what);
  std::fflush(protocol);
}

int64_t processStatusBytes(const std::string& field) {
  const std::string status = readFile("/proc/self/status");
  const size_t at = status.find(field);
  return at == std::string::npos ? 0 : 1024 * std::stoll(status.substr(at + field.size()));
}

// Makes the kernel's high-water mark start again from what is resident now, and returns that.
int64_t resetPeakMemory() {
  malloc_trim(0);
  if (std::FILE* control = std::fopen("/proc/self/clear_refs", "we")) {
    std::fputs("5", control);
    std::fclose(control);
  }
  return processStatusBytes("VmRSS:");
}

// Since they started, by all threads together.
double secondsWaitedForCores() {
  double seconds = 0;
  std::error_code error;
  for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", error)) {
    double running = 0;
    double waiting = 0;
    std::ifstream(thread.path() / "schedstat") >> running >> waiting;
    seconds += waiting * 1e-9;
  }
  return seconds;
}

class JobRunner {
 public:
  JobRunner(const std::string& folder, const Json& request)
      : job_(decodeJob(request)),
        subject_(parseCase(readFile(folder + "/case.pith"), {.dataFolder = request.at("data")})),
        inputs_(makeInputs(subject_)),
        encoder_(folder) {
    Context context = subject_.context();
    context.backend = request.at("backend");
    subject_ = subject_.with(context);
    if (job_.precision == Precision::Widened) inputs_ = widenValues(inputs_);
    if (context.backend == kPluginBackend) plugin_ = loadPlugin(request.at("plugin"), subject_);
  }

  Json run() {
    const std::vector<std::string> before = inputHashes();
    const std::string& backend = subject_.context().backend;
    if (backend == "cuda-sim" && job_.benchSeconds > 0) {
      throw Unsupported("cuda-sim is a simulation, and has no timing to give")
          .withHint("--backend cuda times a GPU");
    }
    // Without a GPU that is the answer, whatever else is wrong.
    if (backend == "cuda") compiler::gpuName();
    const Stopwatch compiling;
    if (isOurCompiler(backend)) compileSubject();
    announce(kStageMark, "run");
    std::vector<Value> outputs = runOnce();
    reply_["compile_seconds"] = compiling.seconds();

    announce(kStageMark, "report");
    if (job_.wantsResults) reportResults(outputs, before);
    outputs.clear();
    if (job_.benchSeconds > 0) reportTiming();
    return reply_;
  }

 private:
  void compileSubject() {
    announce(kStageMark, compiler::kStages[0]);
    const auto log = [](const compiler::Rewrite& rewrite) {
      announce(kRewriteMark, nameOf(rewrite));
      return true;
    };
    const auto enterNext = [](std::string_view done, const auto&) {
      if (done != compiler::kStages.back())
        announce(kStageMark, *(std::ranges::find(compiler::kStages, done) + 1));
    };
    compiled_.emplace(compiler::compile(
        compiler::forHardware(subject_, hardwareOf(subject_.context().backend)), {log, enterNext}));
  }

  std::vector<Value> runOnce() {
    if (compiled_) return compiled_->run(inputs_);
    if (plugin_) return plugin_(inputs_);
    ReferenceOptions options{.precision = job_.precision};
    if (!job_.trace) return runReference(subject_.graph(), inputs_, options);

    const std::set<NodeId> wanted(job_.trace->begin(), job_.trace->end());
    options.observe = [&](const Node& node, const Value& value) {
      if (hasSideEffect(node)) encoder_.forgetStorages();
      const bool keep =
          value.isTensor() &&
          (wanted.contains(node.id) ||
           encoder_.bytesSaved() + value.tensor().storage()->size() <= job_.traceBytes);
      reply_["trace"][std::to_string(node.id)] = encoder_.encode(value, keep);
    };
    return runReference(subject_.graph(), inputs_, options);
  }

  std::vector<std::string> inputHashes() const {
    std::vector<std::string> hashes;
    for (const Value& input : inputs_)
      hashes.push_back(job_.wantsResults && input.isTensor()
                           ? contentHash(input.tensor().storage()->bytes())
                           : "");
    return hashes;
  }

  void reportResults(const std::vector<Value>& outputs, const std::vector<std::string>& before) {
    for (const Value& output : outputs) reply_["outputs"].push_back(encoder_.encode(output));
    Json& places = reply_["places"] = {{"sources", Json::array()}, {"outputs", Json::array()}};
    for (const Value& input : inputs_)
      places["sources"].push_back(input.isTensor() ? encodePlaces(input)[0] : Json());
    for (const Value& output : outputs) places["outputs"].push_back(encodePlaces(output));
    const std::vector<std::string> after = inputHashes();
    for (size_t i = 0; i < after.size(); ++i)
      if (after[i] != before[i]) reply_["written"][std::to_string(i)] = encoder_.encode(inputs_[i]);
  }

  void reportTiming() {
    announce(kStageMark, "run");
    // As for PyTorch, the first run has loaded code and started threads, which are idle memory.
    if (compiled_) compiled_->releaseMemory();
    const int64_t idleBytes = resetPeakMemory();
    runOnce();
    int64_t peakBytes = processStatusBytes("VmHWM:") - idleBytes;
    std::vector<double> times;
    const double waitedBefore = secondsWaitedForCores();
    const Stopwatch total;
    while (times.size() < 3 || total.seconds() < job_.benchSeconds) {
      if (const auto onGpu = compiled_ ? compiled_->repeatLastRun() : std::nullopt) {
        times.push_back(onGpu->seconds);
        peakBytes = onGpu->bytes;
        continue;
      }
      const Stopwatch watch;
      runOnce();
      times.push_back(watch.seconds());
    }
    const double waitingShare = (secondsWaitedForCores() - waitedBefore) / total.seconds();
    std::ranges::sort(times);
    reply_["timing"] = {{"run_seconds", times[times.size() / 2]},
                        {"fastest_seconds", times[0]},
                        {"waiting_share", waitingShare},
                        {"peak_bytes", peakBytes},
                        {"runs", times.size()}};
  }

  Job job_;
  Case subject_;
  std::vector<Value> inputs_;
  ValueEncoder encoder_;
  std::optional<compiler::Executable> compiled_;
  PluginRun plugin_;
  Json reply_ = Json::object();
};

Json errorReply(std::string_view type, std::string_view message, std::string_view frame = "",
                std::string_view hint = "") {
  return {{"error", {{"type", type}, {"message", message}, {"frame", frame}, {"hint", hint}}}};
}

std::string classOf(const std::exception& error) {
  const std::unique_ptr<char, void (*)(void*)> name(
      abi::__cxa_demangle(typeid(error).name(), nullptr, nullptr, nullptr), std::free);
  return name ? name.get() : "exception";
}

Json replyTo(const std::string& folder) {
  try {
    announce(kStageMark, "load");
    return JobRunner(folder, Json::parse(readFile(folder + "/job.json"))).run();
  } catch (const InvalidCase& error) {
    return errorReply("Invalid", error.what());
  } catch (const MissingBackend& error) {
    return errorReply("Missing", error.what(), "", error.hint());
  } catch (const UserError& error) {
    return errorReply("Unsupported", error.what(), "", error.hint());
  } catch (const std::bad_alloc&) {
    return errorReply("Unsupported", "the test ran out of memory", "", "raise --memory");
  } catch (const InternalError& error) {
    return errorReply("InternalError", error.what(), error.frame());
  } catch (const std::exception& error) {
    return errorReply(classOf(error), error.what());
  }
}

}  // namespace

void serveBuiltinJobs() {
  protocol = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "w");
  CHECK(protocol != nullptr);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  for (std::string folder; std::getline(std::cin, folder);) {
    const pid_t job = fork();
    if (job < 0) throw Unsupported("cannot start a process for the test");
    if (job == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      // What a killed job leaves there goes away with its folder.
      setenv("TMPDIR", folder.c_str(), 1);
      writeFile(folder + "/reply.json", jsonLine(replyTo(folder)));
      std::fflush(stdout);
      _exit(0);
    }
    int status = 0;
    while (waitpid(job, &status, 0) < 0 && errno == EINTR) {
    }
    // A job that died may have left half a line.
    std::fputc('\n', protocol);
    announce(kEndMark, std::to_string(status));
  }
}

}  // namespace pith::minifier
