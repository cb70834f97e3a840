#pragma once

#include "tests/support/program.h"

namespace pith {

constexpr const char* kPlantedBackends = PITH_SOURCE_DIR "/tests/cli/inputs/planted_backends.py";

// Runs a command of pith's on a case, under one of PyTorch's back ends or of those with planted
// faults. The case's text goes without its first line.
inline ProgramRun onBackend(const Workspace& here, const std::string& command,
                            const std::string& backend, const std::string& text,
                            std::vector<std::string> flags = {},
                            const std::string& python = currentPython()) {
  flags.insert(flags.begin(),
               {command, here.write("case", "pith 1\n" + text), "--json", "--backend",
                "torch:" + backend, "--python", python, "--import", kPlantedBackends});
  return here.pith(flags);
}

inline ProgramRun checkOn(const std::string& backend, const std::string& text) {
  return onBackend(Workspace(), "check", backend, text);
}

inline ProgramRun capture(const Workspace& here, std::vector<std::string> flags,
                          const std::string& program, const std::string& python = currentPython()) {
  flags.insert(flags.begin(), {"capture", "-o", "out", "--json"});
  flags.insert(flags.end(), {"--", python, here.write("train.py", program)});
  return here.pith(flags);
}

inline std::string messageOf(const ProgramRun& run) { return run.json().at("message"); }

}  // namespace pith
