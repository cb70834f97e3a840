#pragma once

// A `_foreach_` op is its `functional` op, called once for each item of its lists.

#include <vector>

#include "core/ops/schema/operands.h"

namespace pith::inline core {

bool isForEach(const Schema& schema);

// Which parameter of the list op supplies one of the single op's, and whether item by item.
struct Supplier {
  const Parameter* parameter = nullptr;  // Null where the default applies.
  bool isList = false;
};

Supplier supplierOf(const Schema& lists, const Parameter& single);

// The operands of each call. Throws InvalidCase if the lists differ in length.
std::vector<Operands> itemOperands(const Operands& call);

}  // namespace pith::inline core
