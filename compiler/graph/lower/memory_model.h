#pragma once

#include <vector>

#include "compiler/graph/ir/builder.h"

namespace pith::compiler {

// A tensor of the user's graph: a chain of views over the contents of a storage.
struct Alias {
  int storage;
  Val contents;  // What the storage held when the views were built.
  Val value;
  TensorType type;
};

// Turns writes into pure values. A write gives the storage new contents, and each alias is rebuilt
// on top of those when it is next read.
class MemoryModel {
 public:
  // A new storage that holds `value` in the layout `type`.
  Alias allocate(Val value, const TensorType& type);
  // `value` as an alias of the storage of `source`, or a new storage if it is no plain view of
  // that.
  Alias view(const Alias& source, Val value, const TensorType& type);

  Val read(const Alias& alias) const;
  // The whole storage as a vector.
  Val readStorage(const Alias& alias) const;
  // The tensor that the storage was made for, as it is now.
  Alias wholeOf(const Alias& alias) const;
  bool coversStorage(const Alias& alias) const;
  void write(const Alias& alias, Val value);
  bool wasWritten(const Alias& alias) const { return storages_[alias.storage].written; }

 private:
  struct State {
    Val contents;
    TensorType layout;
    bool written = false;
    // It shares its memory with another storage here, which would miss a write to it.
    bool isTwinned = false;
  };

  std::vector<State> storages_;
};

// The tensor that `layout` describes over a vector.
Val strided(Val storage, const TensorType& layout);

}  // namespace pith::compiler
