#pragma once

#include <map>
#include <string>

#include "compiler/runtime/executable.h"
#include "core/ir/case.h"

namespace pith::compiler {

// Raise it for any change to the manifest, or to how kernels are called, and keep reading the old.
constexpr int kPackageVersion = 2;

// A compiled graph that runs with no LLVM.
struct Package {
  Plan plan;
  std::string kernels;    // A shared library, or empty if the plan has no kernel.
  std::string processor;  // The oldest kind that runs them.
  Case example;           // Only the graph's sources: its weights, and inputs that it can run on.
  std::string fault;      // Planted in the compiler that made it.
  std::string ptx;        // Of a plan for a GPU, whose `kernels` are then for the simulator.
};

Package packageOf(const Case& subject, Plan plan, std::string kernels, std::string processor);

void writePackage(const std::string& path, const Package& package);
// Throws InputError. None of its code is run.
Package readPackage(const std::string& path);

// Maps the package's code into this process. Throws Unsupported if this machine cannot run it.
Executable load(const Package& package);
// The same for a plan for a GPU, with the simulator in the place of one.
Executable loadSimulated(const Package& package);

// Lays out logical values, by name, as the compiled code expects them. The module's own tensors
// may be left out. Throws InputError if a name is missing or unknown, and InvalidCase for a misfit.
std::vector<Value> inputsFor(const Package& package, const std::map<std::string, Tensor>& given);

}  // namespace pith::compiler
