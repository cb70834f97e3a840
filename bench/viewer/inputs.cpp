#include "bench/viewer/inputs.h"

#include <fmt/core.h>

#include <random>

#include "core/store/store.h"

namespace pith::gui {

void writeStore(const std::string& path, int64_t runs, int64_t resultsEach) {
  constexpr std::string_view kCounting =
      "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?1) ";
  Store store(path);
  Database& database = store.database();
  const auto insert = [&](std::string_view sql, const std::vector<Database::Cell>& parameters) {
    database.query(std::string(kCounting) + std::string(sql), parameters);
  };
  database.inTransaction([&] {
    insert(
        "INSERT INTO runs (command, name, started, seconds) SELECT 'sweep', 'nightly',"
        " strftime('%Y-%m-%dT%H:%M:%SZ', '2024-01-01', i || ' days'), 60 FROM n",
        {runs});
    insert(
        "INSERT INTO buckets (name, signature, backend, fault, first_seen, last_seen) SELECT"
        " printf('%010x', i), 'KeyError at _inductor/ir.py:f' || i, '', '', '', '' FROM n",
        {int64_t{500}});
    insert(
        R"(
INSERT INTO results (run_id, name, backend, fault, status, kind, signature, summary, detail,
  bucket_id, compile_seconds, run_seconds, fastest_seconds, seconds, nodes)
SELECT run, printf('models/case_%07d.py', place), 'torch:inductor', '', iif(bucket, 'fail', 'pass'),
  iif(bucket, 'exception', ''), iif(bucket, 'KeyError at _inductor/ir.py:f' || (bucket - 1), ''),
  iif(bucket, 'KeyError: 3', ''), iif(bucket, ?3, ''), bucket, 1 + noise, iif(bucket, NULL, 1 + noise),
  iif(bucket, NULL, 1 + noise), 2 + noise, place % 900
FROM (SELECT i / ?2 + 1 AS run, i % ?2 AS place, (i * 7919 % 1013) / 5000.0 AS noise,
  iif((i + i / ?2) % 10 = 0, i / 10 % 500 + 1, NULL) AS bucket FROM n))",
        {runs * resultsEach, resultsEach,
         "Traceback (most recent call last):\n  File \"/env/torch/_inductor/ir.py\", line 1, in f\n"
         "    return buffers[name]\nKeyError: 3\n"});
  });
}

std::string largeGraph(int nodes, int strands) {
  std::mt19937 draws(0);
  std::string text = "pith 1\nfault 'fused-relu-sum'\n";
  std::vector<std::string> values;
  int count = 0;
  const auto add = [&](const std::string& what) {
    text += fmt::format("v{} = {}\n", count, what);
    return fmt::format("v{}", count++);
  };
  while (count < strands) values.push_back(add("input f32[8, 40]"));
  while (count < nodes - strands - 2) {
    const std::string last = values[values.size() - strands];
    const size_t kind = draws() % 10;
    const size_t reach = kind == 0
                             ? values.size()
                             : std::min<size_t>(values.size(), 12 * static_cast<size_t>(strands));
    const std::string other = kind < 4   ? values[values.size() - 1 - draws() % reach]
                              : kind < 6 ? add("input f32[40]")
                                         : "";
    values.push_back(add(other.empty() ? fmt::format("aten.tanh.default({})", last)
                                       : fmt::format("aten.add.Tensor({}, {})", last, other)));
  }
  std::string joined = values.back();
  for (int strand = 2; strand <= strands; ++strand)
    joined = add(fmt::format("aten.add.Tensor({}, {})", joined, values[values.size() - strand]));
  while (count < nodes - 2) joined = add(fmt::format("aten.neg.default({})", joined));
  joined = add(fmt::format("aten.relu.default({})", joined));
  joined = add(fmt::format("aten.sum.dim_IntList({}, [1])", joined));
  return text + "return " + joined + "\n";
}

}  // namespace pith::gui
