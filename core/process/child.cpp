#include "core/process/child.h"

#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>
#include <csignal>
#include <cstring>

#include "core/process/interrupt.h"
#include "core/process/survivors.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

namespace asio = boost::asio;
namespace bp = boost::process::v2;

// Ours, with changes.
class Environment {
 public:
  explicit Environment(const std::map<std::string, std::string>& changes) {
    for (char** entry = environ; *entry; ++entry)
      if (!changes.contains(std::string(*entry, std::strcspn(*entry, "="))))
        entries_.emplace_back(*entry);
    for (const auto& [name, value] : changes) entries_.push_back(name + "=" + value);
  }

  bp::error_code on_setup(bp::posix::default_launcher& launcher, const bp::filesystem::path&,
                          const char* const*&) {
    for (const std::string& entry : entries_) pointers_.push_back(entry.c_str());
    pointers_.push_back(nullptr);
    launcher.env = pointers_.data();
    return {};
  }

 private:
  std::vector<std::string> entries_;
  std::vector<const char*> pointers_;
};

// Runs between fork and exec, where only async-signal-safe calls are allowed.
struct Confinement {
  const char* folder;
  int64_t memoryBytes;

  bp::error_code on_exec_setup(bp::posix::default_launcher&, const bp::filesystem::path&,
                               const char* const*&) const {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCoreFiles{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFiles);
    // Not RLIMIT_AS: CUDA and thread pools reserve far more than they use.
    const rlimit memory{static_cast<rlim_t>(memoryBytes), static_cast<rlim_t>(memoryBytes)};
    if (memoryBytes > 0) setrlimit(RLIMIT_DATA, &memory);
    if (*folder && chdir(folder) != 0) return {errno, bp::system_category()};
    return {};
  }
};

Unsupported cannotStart(const Command& command, std::string_view reason) {
  return Unsupported(fmt::format("cannot start {}: {}", pythonString(command.program), reason));
}

bp::filesystem::path programOf(const Command& command) {
  const std::optional<std::string> program = findProgram(command.program);
  if (!program) throw cannotStart(command, "there is no such program");
  return *program;
}

// Reads a pipe as data arrives, since reading two in turn can deadlock.
class Capture {
 public:
  Capture(asio::io_context& io, size_t kept) : pipe(io), kept_(kept) {}

  void start() {
    pipe.async_read_some(asio::buffer(block_), [this](bp::error_code error, size_t count) {
      text.append(block_.data(), count);
      if (text.size() > 2 * kept_) text.erase(0, text.size() - kept_);
      isClosed = static_cast<bool>(error);
      if (!isClosed) start();
    });
  }

  asio::readable_pipe pipe;
  std::string text;
  bool isClosed = false;

 private:
  size_t kept_;
  std::array<char, 1 << 16> block_{};
};

bool isProgram(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         access(path.c_str(), X_OK) == 0;
}

}  // namespace

struct Child::State {
  asio::io_context io;
  Capture output{io, size_t{1} << 26};
  Capture errors{io, size_t{1} << 20};
  std::optional<bp::process> process;
  int input = -1;
  pid_t group = 0;
  std::string mark = newChildMark();
  bool hasEnded = false;

  ~State() { closeInput(); }

  void closeInput() {
    if (input >= 0) close(std::exchange(input, -1));
  }

  void killAll() {
    if (group > 0) kill(-std::exchange(group, 0), SIGKILL);
    killMarkedProcesses(mark);
  }

  void poll() {
    io.restart();
    io.run_one_for(std::chrono::milliseconds(20));
  }

  bool waitUntil(const std::function<bool()>& isDone, double seconds) {
    for (const Stopwatch watch; !isDone(); poll()) {
      checkInterrupt();
      if (seconds > 0 && watch.seconds() > seconds) return false;
    }
    return true;
  }
};

Child::Child(const Command& command, int64_t memoryBytes) : state_(std::make_unique<State>()) {
  const bp::filesystem::path program = programOf(command);
  std::map<std::string, std::string> changes = command.environment;
  changes[state_->mark] = "1";
  Environment environment(changes);

  // A socket, since writing to it can be kept from raising SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw cannotStart(command, std::strerror(errno));
  state_->input = ends[0];
  bp::error_code error;
  bp::process process = bp::posix::default_launcher()(
      asio::any_io_executor(state_->io.get_executor()), error, program, command.args,
      bp::process_stdio{ends[1], state_->output.pipe, state_->errors.pipe}, environment,
      Confinement{command.folder.c_str(), memoryBytes});
  close(ends[1]);
  if (error) throw cannotStart(command, error.message());

  state_->group = process.id();
  state_->process.emplace(std::move(process));
  state_->output.start();
  state_->errors.start();
  state_->process->async_wait([state = state_.get()](bp::error_code, int) {
    state->hasEnded = true;
    state->killAll();
  });
}

Child::~Child() {
  if (state_->hasEnded) return;
  state_->killAll();
  while (!state_->hasEnded) state_->poll();
}

void Child::send(std::string_view text) {
  while (!text.empty()) {
    const ssize_t sent =
        ::send(state_->input, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0) {
      text.remove_prefix(sent);
    } else if (errno == EAGAIN || errno == EINTR) {
      checkInterrupt();
      state_->poll();
    } else {
      return;
    }
  }
}

std::optional<std::string> Child::readLine(double seconds) {
  std::string& text = state_->output.text;
  state_->waitUntil([&] { return state_->output.isClosed || contains(text, "\n"); }, seconds);
  const size_t end = text.find('\n');
  if (end == std::string::npos) return std::nullopt;
  std::string line = text.substr(0, end);
  text.erase(0, end + 1);
  return line;
}

std::string Child::takeErrors() {
  // Enough to empty the pipe, and no more, since something may still be flooding it.
  constexpr int kMostReads = 8;
  state_->io.restart();
  for (int reads = 0; reads < kMostReads && state_->io.poll_one() > 0;) ++reads;
  return std::exchange(state_->errors.text, {});
}

Exit Child::finish(double seconds) {
  State& state = *state_;
  state.closeInput();
  const bool timedOut = !state.waitUntil([&] { return state.hasEnded; }, seconds);
  if (timedOut) state.killAll();
  state.waitUntil([&] { return state.hasEnded; }, 0);
  state.waitUntil([&] { return state.output.isClosed && state.errors.isClosed; }, 1);

  // exit_code() would give 11 for both `exit 11` and SIGSEGV.
  Exit exit = exitWithStatus(state.process->native_exit_code());
  exit.timedOut = timedOut;
  exit.output = std::move(state.output.text);
  exit.errors = std::move(state.errors.text);
  return exit;
}

Exit exitWithStatus(int status) {
  return WIFSIGNALED(status) ? Exit{.signal = WTERMSIG(status)} : Exit{.code = WEXITSTATUS(status)};
}

Exit runChild(const Command& command, const Limits& limits) {
  return Child(command, limits.memoryBytes).finish(limits.seconds);
}

Exit runAttached(const Command& command, Output output) {
  asio::io_context io;
  Environment environment(command.environment);
  bp::error_code error;
  bp::process process = bp::posix::default_launcher()(
      asio::any_io_executor(io.get_executor()), error, programOf(command), command.args,
      bp::process_stdio{{}, output == Output::ToErrors ? STDERR_FILENO : STDOUT_FILENO, {}},
      environment);
  if (error) throw cannotStart(command, error.message());
  const InterruptsGoTo program(process.id());
  process.wait();
  return exitWithStatus(process.native_exit_code());
}

std::optional<std::string> findProgram(const std::string& name) {
  if (contains(name, "/"))
    return isProgram(name) ? std::optional(absolutePath(name)) : std::nullopt;
  const std::string folders = environmentVariable("PATH");
  for (const std::string_view folder : split(folders, ':')) {
    const std::string path = fmt::format("{}/{}", folder.empty() ? "." : folder, name);
    if (isProgram(path)) return absolutePath(path);
  }
  return std::nullopt;
}

std::string signalName(int signal) {
  const char* name = sigabbrev_np(signal);
  return name ? fmt::format("SIG{}", name) : fmt::format("signal {}", signal);
}

}  // namespace pith::inline core
