#include "compiler/device/nvidia_api.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include "compiler/device/gpu.h"
#include "compiler/device/toolkit.h"
#include "core/support/error.h"

namespace pith::compiler::nvidia {
namespace {

// The loader's own search comes first, so that LD_LIBRARY_PATH decides.
void* openAny(std::initializer_list<std::string> names) {
  for (const std::string& name : names)
    if (void* library = dlopen(name.c_str(), RTLD_NOW)) return library;
  for (const std::string& name : names) {
    for (const char* folder : {"lib64/", "lib/"}) {
      const std::string path = toolkitFile(folder + name);
      if (void* library = path.empty() ? nullptr : dlopen(path.c_str(), RTLD_NOW)) return library;
    }
  }
  return nullptr;
}

void* openNeeded(std::string_view title, std::initializer_list<std::string> names) {
  if (void* library = openAny(names)) return library;
  throw Unsupported(
      fmt::format("this graph needs {}, and {} cannot be loaded", title, *names.begin()))
      .withHint("add its folder to LD_LIBRARY_PATH; PyTorch's wheels keep one under nvidia/");
}

template <typename Function>
void find(void* library, const char* name, Function*& function) {
  function = reinterpret_cast<Function*>(dlsym(library, name));
  if (!function) {
    throw Unsupported(fmt::format("NVIDIA's library lacks {}", name))
        .withHint("pith needs CUDA 12.1 or later");
  }
}

}  // namespace

#define PITH_FIND(name, parameters) find(library, #name, api.name);

const Driver& driver() {
  static const Driver loaded = [] {
    // Not from the toolkit, which holds only a stub.
    void* library = dlopen("libcuda.so.1", RTLD_NOW);
    if (!library) rejectMissingGpu("there is no NVIDIA driver");
    Driver api{};
    PITH_DRIVER_FUNCTIONS(PITH_FIND)
    return api;
  }();
  return loaded;
}

const Cublas& cublas() {
  static const Cublas loaded = [] {
    void* library = openNeeded("cuBLAS", {"libcublas.so.13", "libcublas.so.12"});
    Cublas api{};
    PITH_CUBLAS_FUNCTIONS(PITH_FIND)
    return api;
  }();
  return loaded;
}

const Cudnn& cudnn() {
  static const Cudnn loaded = [] {
    void* library = openNeeded("cuDNN", {"libcudnn.so.9"});
    Cudnn api{};
    PITH_CUDNN_FUNCTIONS(PITH_FIND)
    return api;
  }();
  return loaded;
}

}  // namespace pith::compiler::nvidia
