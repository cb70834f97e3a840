#pragma once

#include <string>
#include <unordered_map>

#include "compiler/loop/ir.h"

namespace pith {

// Appends to a stage, reusing a value that is already computed, loaded or stored there.
class StageWriter {
 public:
  explicit StageWriter(Stage& stage);

  // Returns the position that holds the instruction's value.
  int add(Instr instr);
  void append(const Stage& other);

 private:
  void remember(int position);

  Stage* stage_;
  std::unordered_map<std::string, int> known_;
};

// Removes instructions that no write depends on, and writes to buffers for which `isRead` is false.
void removeDeadCode(Kernel& kernel, const std::function<bool(BufferId)>& isRead);

}  // namespace pith
