#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/python/parser.h"
#include "core/ir/arg.h"
#include "core/ir/expr.h"
#include "core/ir/type.h"
#include "core/tensor/storage.h"

namespace pith::inline core::python {

// Gives the meaning of names and of what is no literal. It is asked first, at every depth.
using Resolver = std::function<std::optional<Arg>(const Syntax&)>;

// Throws InputError for what is neither a literal nor known to `resolve`.
Arg toArg(const Source& source, const Syntax& syntax, const Resolver& resolve = nullptr);
// Whether toArg reads this call or operation as one constant: `device(...)`, `-1`, `(1+2j)`.
bool spellsConstant(const Syntax& syntax);
// Whether toArg gives this undotted name a meaning of its own: `None`, `inf`.
bool isConstantName(std::string_view name);

std::string toString(const Source& source, const Syntax& syntax);
int64_t toInteger(const Source& source, const Syntax& syntax);
double toReal(const Source& source, const Syntax& syntax);
DType toDType(const Source& source, const Syntax& syntax);
// "cpu" or "cuda:0", from a string or from `device(...)`.
std::string toDevice(const Source& source, const Syntax& syntax);
bool isDeviceName(std::string_view text);

// Gives the value of a symbol, or throws.
using SymbolTable = std::function<Expr(const Syntax& name)>;

// A size in Python's or SymPy's spelling: `4*s0**2`, `CeilToInt(IntTrueDiv(s1, 8))`.
Expr toSize(const Source& source, const Syntax& syntax, const SymbolTable& symbols);
Sizes toSizes(const Source& source, const Syntax& sequence, const SymbolTable& symbols);

// A storage that holds the numbers of nested lists, in row-major order, in the layout of `type`.
// Null if their count is not the type's.
std::shared_ptr<Storage> storageOfNumbers(const Arg& numbers, const TensorType& type);

}  // namespace pith::inline core::python
