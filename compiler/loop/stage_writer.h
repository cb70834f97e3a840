#pragma once

#include <string>
#include <unordered_map>

#include "compiler/loop/ir.h"

namespace pith::compiler {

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

using WriteFilter = std::function<bool(const Stage&, const Instr& write)>;

// Removes the writes that do not matter, and then whatever no write depends on.
void removeDeadCode(Kernel& kernel, const WriteFilter& matters);

}  // namespace pith::compiler
