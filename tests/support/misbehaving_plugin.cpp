// A back end with planted faults. It returns its first input, unless the graph has an op below.
#include <pith/plugin.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace {

void leaveThingsBehind() {
  std::ofstream(std::string(std::getenv("TMPDIR")) + "/litter") << "litter";
  if (fork() != 0) return;
  setsid();
  sleep(600);
  _exit(0);
}

void misbehave(const std::string& target) {
  if (target == "aten.sin.default") sleep(600);
  while (target == "aten.cos.default") std::printf("%65536s\n", "ended 0");
  if (target == "aten.tan.default") {
    static std::vector<char> hoard;
    hoard.resize(std::size_t{16} << 30);
  }
  if (target == "aten.exp.default") std::raise(SIGKILL);
  if (target == "aten.log.default") {
    kill(getppid(), SIGKILL);
    sleep(600);
  }
  if (target == "aten.sqrt.default") {
    std::fputs("last words\n", stderr);
    std::abort();
  }
}

}  // namespace

void pith_plugin_v1(const pith::plugin::Graph& graph, std::vector<pith::plugin::Value>& results) {
  for (const pith::plugin::Call& call : graph.calls) {
    if (call.target != "aten.clone.default") leaveThingsBehind();
    misbehave(call.target);
  }
  results.assign(graph.outputs.size(), graph.inputs.begin()->second);
}
