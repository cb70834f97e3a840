#pragma once

#include <memory>
#include <string>

#include "core/ir/type.h"
#include "core/tensor/recipe.h"
#include "core/tensor/storage.h"

namespace pith::inline core {

// Where the bytes of one or more inputs come from. Inputs alias when they share this object.
struct StorageSpec {
  Expr bytes;
  DType dtype = DType::F32;  // What a recipe draws.
  std::string device = "cpu";
  std::shared_ptr<const Storage> data;  // The real bytes, or null for stand-in data.
  Recipe recipe;
};

// An argument of the graph, or a tensor that its module holds.
struct Input {
  // A tensor; an integer, perhaps symbolic; or a literal such as a float or None.
  Type type;
  std::shared_ptr<const StorageSpec> storage;  // For tensors.
  bool requiresGrad = false;

  // A tensor alone in a storage of just its size, holding stand-in data.
  static Input standIn(const TensorType& type, const Recipe& recipe, std::string device = "cpu");
  // The tensor's layout over a copy of its whole storage.
  static Input recorded(const Tensor& tensor, std::string device = "cpu");
};

}  // namespace pith::inline core
