#include "compiler/graph/element_fn.h"

#include <iterator>

namespace pith {
namespace {

// In the order of Fn.
constexpr FnInfo kInfo[] = {
    {"convert", 1},   {"neg", 1},        {"abs", 1},        {"not", 1},       {"floor", 1},
    {"ceil", 1},      {"trunc", 1},      {"round", 1},      {"sqrt", 1},      {"exp", 1, true},
    {"log", 1, true}, {"tanh", 1, true}, {"erf", 1, true},  {"add", 2},       {"sub", 2},
    {"mul", 2},       {"div", 2},        {"rem", 2},        {"pow", 2, true}, {"min", 2},
    {"max", 2},       {"and", 2},        {"or", 2},         {"xor", 2},       {"equal", 2},
    {"not-equal", 2}, {"less", 2},       {"less-equal", 2}, {"select", 3},
};
static_assert(std::size(kInfo) == static_cast<size_t>(Fn::Select) + 1);

}  // namespace

const FnInfo& infoOf(Fn fn) { return kInfo[static_cast<int>(fn)]; }

}  // namespace pith
