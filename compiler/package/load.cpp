#include <dlfcn.h>
#include <fmt/core.h>

#include <algorithm>

#include "compiler/device/device.h"
#include "compiler/package/package.h"
#include "compiler/runtime/binding.h"
#include "compiler/runtime/library/library.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

const std::string kCure = "compile the package again on this machine";

bool runsHere(std::string_view processor) {
#ifdef __x86_64__
  if (processor == "x86-64-v4") return __builtin_cpu_supports("x86-64-v4");
  if (processor == "x86-64-v3") return __builtin_cpu_supports("x86-64-v3");
  return processor == "x86-64";
#else
  // For any other mismatch, loading the library fails.
  return processor == "generic";
#endif
}

bool multipliesBfloat16(const Procedure& procedure) {
  return std::ranges::any_of(procedure.steps, [](const auto& step) {
    const auto* call = std::get_if<LibraryCall>(&step);
    return call && call->left.type.dtype == DType::BF16;
  });
}

bool haveSameBits(const Tensor& a, const Tensor& b) {
  const Tensor left = a.contiguous();
  const Tensor right = b.contiguous();
  return std::equal(left.data(), left.data() + a.count() * byteWidth(a.dtype()), right.data());
}

SymbolLookup mapKernels(const Package& package) {
  if (!runsHere(package.processor)) {
    throw Unsupported(fmt::format("the package is for {} processors, and this is not one",
                                  pythonString(package.processor)))
        .withHint(kCure);
  }
  if (package.kernels.empty())
    return [](const std::string&) -> void* { throw InputError("the package has no code"); };
  const ScratchFolder scratch;
  writeFile(scratch.file("kernels.so"), package.kernels);
  void* const opened = dlopen(scratch.file("kernels.so").c_str(), RTLD_NOW | RTLD_LOCAL);
  if (!opened) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the message for each thread.
    throw Unsupported(fmt::format("cannot load the package's code: {}", dlerror()))
        .withHint("it needs the package libsleef3, and a $TMPDIR from which code may run");
  }
  return [library = std::shared_ptr<void>(opened, dlclose)](const std::string& name) {
    void* const found = dlsym(library.get(), name.c_str());
    if (!found) throw InputError("the package's code lacks " + name).withHint(kCure);
    return found;
  };
}

}  // namespace

Executable load(const Package& package) {
  const Plan& plan = package.plan;
  if (plan.gpu) {
    return {plan, deviceMachine([ptx = package.ptx, usesTf32 = plan.gpu->usesTf32] {
              return openGpu(ptx, usesTf32);
            })};
  }
  const SymbolLookup lookup = mapKernels(package);
  if (std::ranges::any_of(plan.procedures, multipliesBfloat16) && !libraryTakesBfloat16())
    throw Unsupported("the package needs bfloat16 instructions, which this processor lacks")
        .withHint(kCure + ", or with --set refuse=narrow-library-operands");
  return {plan, hostMachine(findKernels(lookup, plan.kernelCount))};
}

Executable loadSimulated(const Package& package) {
  if (!package.plan.gpu)
    throw InputError("the package is for the CPU, so there is nothing to simulate");
  return {package.plan,
          deviceMachine([lookup = mapKernels(package)] { return openSimulator(lookup); })};
}

std::vector<Value> inputsFor(const Package& package, const std::map<std::string, Tensor>& given) {
  const std::vector<const Node*> sources = package.example.graph().sources();
  for (const auto& [name, tensor] : given)
    if (std::ranges::count(package.plan.inputNames, name) == 0)
      throw InputError(fmt::format("the package has no input {}", pythonString(name)));

  std::vector<Value> values = makeInputs(package.example);
  for (size_t i = 0; i < sources.size(); ++i) {
    const Type& type = sources[i]->input->type;
    if (const auto found = given.find(sources[i]->name); found != given.end()) {
      const Tensor& tensor = found->second;
      values[i] = type.isTensor() || tensor.rank() != 0 ? Value(tensor) : Value(tensor.get({}));
    } else if (sources[i]->kind == NodeKind::Input && (type.isTensor() || type.isInteger())) {
      throw InputError(fmt::format("there is no value for the input '{}'", sources[i]->name))
          .withHint("pith run --save-inputs writes a file that has them all");
    }
  }

  const Binding sizes(package.plan, values, Binding::Match::SizesOnly);
  std::map<const StorageSpec*, std::shared_ptr<Storage>> storages;
  std::map<const StorageSpec*, int64_t> bytes;
  for (const Node* source : sources) {
    if (!source->input->type.isTensor()) continue;
    const TensorType& type = source->input->type.tensor();
    int64_t& needed = bytes[source->input->storage.get()];
    needed = std::max({needed, sizes(source->input->storage->bytes),
                       sizes(type.offset + type.span()) * byteWidth(type.dtype)});
  }
  for (const auto& [spec, size] : bytes) storages[spec] = Storage::zeroed(size);
  const std::vector<Value> logical = values;
  for (size_t i = 0; i < sources.size(); ++i) {
    if (!values[i].isTensor() || !sources[i]->input->type.isTensor()) continue;
    const TensorType& type = sources[i]->input->type.tensor();
    const Tensor laidOut(storages[sources[i]->input->storage.get()], type.dtype, sizes(type.sizes),
                         sizes(type.strides), sizes(type.offset));
    laidOut.copyFrom(values[i].tensor());
    values[i] = laidOut;
  }
  for (size_t i = 0; i < sources.size(); ++i) {
    if (!values[i].isTensor() || haveSameBits(values[i].tensor(), logical[i].tensor())) continue;
    throw InvalidCase(
        fmt::format("'{}' was compiled as {}, where the values given for it overlap each other or "
                    "another input",
                    sources[i]->name, sources[i]->input->type.text()));
  }
  return values;
}

}  // namespace pith::compiler
