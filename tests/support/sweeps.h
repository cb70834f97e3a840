#pragma once

#include <map>

#include "core/store/database.h"
#include "tests/support/program.h"

namespace pith {

// A folder `suite` of three cases, of which the planted fault fused-relu-sum breaks the two that
// are named `pooled`.
inline std::string writeSuite(const Workspace& here) {
  const std::string pooled = "r = aten.relu.default(x)\ny = aten.sum.dim_IntList(r, [1])\n";
  here.write("suite/plain.pith", "pith 1\nx = input f32[5]\ny = aten.neg.default(x)\nreturn y\n");
  here.write("suite/pooled.pith",
             "pith 1\nx = input f32[6,40]\n" + pooled + "z = aten.exp.default(y)\nreturn z\n");
  here.write("suite/deep/pooled.pith",
             "pith 1\nw = input f32[3,20]\nv = aten.cos.default(w)\nx = aten.neg.default(v)\n" +
                 pooled + "return y\n");
  return "suite";
}

inline int64_t numberFrom(const Workspace& here, const std::string& sql) {
  return Database(here.path("pith.db")).query(sql)[0].integer(0);
}

using Column = std::map<std::string, std::string>;

// One field of each result, by name, and "" for null.
inline Column columnOf(const ProgramRun& run, const std::string& field) {
  Column column;
  const nlohmann::json json = run.json();
  for (const nlohmann::json& row : json.at("results"))
    column[row.at("name")] = row.at(field).is_null() ? "" : row.at(field).get<std::string>();
  return column;
}

}  // namespace pith
