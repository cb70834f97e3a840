#pragma once

#include <string_view>

namespace pith {

// These take the name of a back end.
inline bool isForGpu(std::string_view backend) {
  return backend == "cuda" || backend == "cuda-sim";
}
inline bool isOurCompiler(std::string_view backend) {
  return backend == "cpu" || isForGpu(backend);
}

// What the stages before LLVM know of the machine.
struct Target {
  int vectorBytes;
  bool multipliesBfloat16;
  bool isGpu = false;
};

}  // namespace pith
