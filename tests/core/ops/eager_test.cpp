
#include <gtest/gtest.h>

#include "bench/conformance/agreement.h"
#include "core/ops/op_def.h"
#include "core/process/child.h"
#include "core/samples/op_samples.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {
namespace {

TEST(OpSamples, EveryOpHasOne) {
  for (const Op& op : allOps()) EXPECT_FALSE(op.samples.empty()) << op.schema.name;
}

TEST(OpSamples, AgreeWithEagerPyTorch) {
  const std::string python = environmentVariable("PITH_TEST_PYTHON");
  ASSERT_NE(python, "") << "set PITH_TEST_PYTHON to an interpreter with torch";
  std::vector<Sample> samples = opSamples();
  // A record holds no subgraphs. The executor's tests cover these.
  std::erase_if(samples, [](const Sample& s) { return s.name.starts_with("higher_order."); });
  const ScratchFolder folder;
  const std::string calls = folder.file("calls");
  const std::string answers = folder.file("answers");
  writeFile(calls,
            join(samples, "\n", [](const Sample& s) { return callRecord(s.name, s.content); }));

  const Exit exit =
      runChild({python, {"-B", PITH_CONFORMANCE_FOLDER "/records.py", calls, answers}});

  ASSERT_TRUE(exit.succeeded()) << exit.errors;
  const std::string text = readFile(answers);
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  ASSERT_EQ(lines.size(), samples.size());
  for (const std::string_view line : lines) {
    const Record record = parseRecord(line);
    if (const auto problem = record.error ? record.error : disagreement(record, runOnReference))
      ADD_FAILURE() << record.name << ": " << *problem;
  }
}

}  // namespace
}  // namespace pith
