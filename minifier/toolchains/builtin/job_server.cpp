#include "minifier/toolchains/builtin/job_server.h"

#include <cxxabi.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <set>

#include "compiler/device/device.h"
#include "compiler/pipeline.h"
#include "core/formats/pith/text.h"
#include "core/ir/calls.h"
#include "core/ir/input_values.h"
#include "core/reference/executor.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "minifier/toolchains/builtin/process_use.h"
#include "minifier/toolchains/builtin/toolchain.h"
#include "minifier/toolchains/plugin/library.h"
#include "minifier/toolchains/protocol.h"

namespace pith::minifier {
namespace {

// Standard output as it was, which is kept from whatever a library or a plug-in prints.
std::FILE* protocol = nullptr;

void announce(std::string_view mark, std::string_view what) {
  fmt::print(protocol, "{}{}\n", mark, what);
  std::fflush(protocol);
}

// Equal for two calls that one compilation can serve, if they meet its guards.
std::vector<std::string> inputTypesOf(const Case& call) {
  std::map<const StorageSpec*, std::string> firstSharer;
  std::vector<std::string> types;
  for (const Node* source : call.graph().sources()) {
    const StorageSpec* storage = source->input->storage.get();
    const std::string& owner = firstSharer.emplace(storage, source->name).first->second;
    types.push_back(printNode(call.graph(), *source) +
                    (storage && owner != source->name ? " in the memory of " + owner : ""));
  }
  return types;
}

class JobRunner {
 public:
  JobRunner(const std::string& folder, const Json& request)
      : job_(decodeJob(request)),
        backend_(request.at("backend")),
        hardware_(hardwareOf(backend_)),
        pluginPath_(request.value("plugin", "")),
        whole_(parseCase(readFile(folder + "/case.pith"), {.dataFolder = request.at("data")})),
        encoder_(folder) {}

  Json run() {
    if (hardware_ == compiler::Hardware::SimulatedGpu && job_.benchSeconds > 0) {
      throw Unsupported("cuda-sim is a simulation, and has no timing to give")
          .withHint("--backend cuda times a GPU");
    }
    // Without a GPU that is the answer, whatever else is wrong.
    if (hardware_ == compiler::Hardware::Gpu) compiler::gpuName();
    for (size_t index = 0; index < whole_.timesCalled(); ++index)
      reply_["calls"].push_back(runCall(index));
    for (const KeptOutput& kept : kept_)
      if (hashOf(kept.value) != kept.hash)
        reply_["overwritten"].push_back({kept.call, kept.position});
    reply_["reports_guards"] = hardware_.has_value();
    if (job_.benchSeconds > 0) reportTiming();
    return reply_;
  }

 private:
  // A caller may hold on to an output, so a later call must leave it alone.
  struct KeptOutput {
    size_t call;
    size_t position;
    Value value;
    std::string hash;
  };

  Json runCall(size_t index) {
    announce(kCallMark, std::to_string(index));
    announce(kStageMark, "load");
    loadCall(index);
    Json call = Json::object();
    const Stopwatch compiling;
    if (compiled_) call["failed_guard"] = failedGuard();
    if (hardware_ && (!compiled_ || call["failed_guard"] != "")) compileSubject();
    announce(kStageMark, "run");
    const std::vector<Value> outputs = runOnce();
    if (index == 0) reply_["compile_seconds"] = compiling.seconds();
    announce(kStageMark, "report");
    if (!job_.wantsResults) return call;
    reportResults(outputs, call);
    for (size_t i = 0; index + 1 < whole_.timesCalled() && i < outputs.size(); ++i)
      kept_.push_back({index, i, outputs[i], hashOf(outputs[i])});
    return call;
  }

  // Attributes stay as the last call left them.
  void loadCall(size_t index) {
    subject_ = onlyCall(whole_, index);
    std::vector<Value> fresh = makeInputs(subject_);
    if (job_.precision == Precision::Widened) fresh = widenValues(fresh);
    const std::vector<const Node*> sources = subject_.graph().sources();
    inputs_.resize(fresh.size());
    hashesBefore_.resize(fresh.size());
    for (size_t i = 0; i < fresh.size(); ++i) {
      if (index > 0 && sources[i]->kind == NodeKind::Attribute) continue;
      inputs_[i] = fresh[i];
      if (job_.wantsResults) hashesBefore_[i] = hashOf(fresh[i]);
    }
    if (!pluginPath_.empty()) plugin_ = loadPlugin(pluginPath_, subject_);
  }

  std::string failedGuard() const {
    const std::vector<std::string> types = inputTypesOf(subject_);
    const auto [now, before] = std::ranges::mismatch(types, compiledTypes_);
    if (now != types.end()) return fmt::format("compiled for {}, but given {}", *before, *now);
    return compiled_->accepts(inputs_) ? "" : "a guard on the sizes does not hold";
  }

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
    compiled_.emplace(
        compiler::compile(compiler::forHardware(subject_, *hardware_), {log, enterNext}));
    compiledTypes_ = inputTypesOf(subject_);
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

  static std::string hashOf(const Value& input) {
    if (input.isTuple()) return join(input.items(), "", hashOf);
    return input.isTensor() ? contentHash(input.tensor().storage()->bytes()) : "";
  }

  void reportResults(const std::vector<Value>& outputs, Json& call) {
    for (const Value& output : outputs) call["outputs"].push_back(encoder_.encode(output));
    Json& places = call["places"] = {{"sources", Json::array()}, {"outputs", Json::array()}};
    for (const Value& input : inputs_)
      places["sources"].push_back(input.isTensor() ? encodePlaces(input)[0] : Json());
    for (const Value& output : outputs) places["outputs"].push_back(encodePlaces(output));
    for (size_t i = 0; i < inputs_.size(); ++i)
      if (hashOf(inputs_[i]) != hashesBefore_[i])
        call["written"][std::to_string(i)] = encoder_.encode(inputs_[i]);
    encoder_.forgetStorages();
  }

  void reportTiming() {
    announce(kStageMark, "run");
    // As for PyTorch, the first run has loaded code and started threads, which are idle memory.
    if (compiled_) compiled_->releaseMemory();
    const int64_t idleBytes = resetPeakMemory();
    runOnce();
    int64_t peakBytes = peakMemory() - idleBytes;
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
  std::string backend_;
  std::optional<compiler::Hardware> hardware_;
  std::string pluginPath_;
  Case whole_;
  ValueEncoder encoder_;
  Case subject_;  // The call at hand.
  std::vector<Value> inputs_;
  std::vector<std::string> hashesBefore_;
  std::vector<KeptOutput> kept_;
  std::optional<compiler::Executable> compiled_;
  std::vector<std::string> compiledTypes_;
  PluginRun plugin_;
  Json reply_ = Json::object();
};

Json refusal(std::string_view reason, std::string_view message, std::string_view hint = "") {
  return {{"refusal", {{"reason", reason}, {"message", message}, {"hint", hint}}}};
}

Json errorReply(std::string_view type, std::string_view message, std::string_view frame = "") {
  return {{"error", {{"type", type}, {"message", message}, {"frame", frame}}}};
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
    return refusal("invalid", error.what());
  } catch (const MissingBackend& error) {
    return refusal("missing", error.what(), error.hint());
  } catch (const UserError& error) {
    return refusal("unsupported", error.what(), error.hint());
  } catch (const std::bad_alloc&) {
    return refusal("unsupported", "the test ran out of memory", "raise --memory");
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
