#include "compiler/graph/ir/element_fn.h"

#include <iterator>

namespace pith::compiler {
namespace {

// In the order of Fn.
constexpr FnInfo kInfo[] = {
    {"convert", 1},
    {"bitcast", 1},
    {"neg", 1},
    {"abs", 1},
    {"not", 1},
    {"floor", 1},
    {"ceil", 1},
    {"trunc", 1},
    {"round", 1},
    {"sqrt", 1},
    {"exp", 1, true},
    {"log", 1, true},
    {"tanh", 1, true, "u35"},
    {"erf", 1, true},
    {"exp2", 1, true},
    {"expm1", 1, true},
    {"log2", 1, true},
    {"log10", 1, true},
    {"log1p", 1, true},
    {"sin", 1, true},
    {"cos", 1, true},
    {"tan", 1, true},
    {"asin", 1, true},
    {"acos", 1, true},
    {"atan", 1, true},
    {"sinh", 1, true},
    {"cosh", 1, true},
    {"asinh", 1, true},
    {"acosh", 1, true},
    {"atanh", 1, true},
    {"erfc", 1, true, "u15"},
    {"lgamma", 1, true},
    {"atan2", 2, true},
    {"hypot", 2, true, "u05"},
    {"add", 2},
    {"sub", 2},
    {"mul", 2},
    {"div", 2},
    {"rem", 2},
    {"pow", 2, true},
    {"min", 2},
    {"max", 2},
    {"and", 2},
    {"or", 2},
    {"xor", 2},
    {"shift-left", 2},
    {"shift-right", 2},
    {"imaginary", 1},
    {"join", 2},
    {"equal", 2},
    {"not-equal", 2},
    {"less", 2},
    {"less-equal", 2},
    {"select", 3},
};
static_assert(std::size(kInfo) == static_cast<size_t>(Fn::Select) + 1);

}  // namespace

const FnInfo& infoOf(Fn fn) { return kInfo[static_cast<int>(fn)]; }

}  // namespace pith::compiler
