#pragma once

namespace pith {

// What the stages before LLVM know of the machine.
struct Target {
  int vectorBytes;
  bool multipliesBfloat16;
};

}  // namespace pith
