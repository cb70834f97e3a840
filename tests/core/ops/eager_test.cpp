#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "bench/conformance/agreement.h"
#include "core/ops/op_def.h"
#include "core/reference/executor.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "tests/support/op_samples.h"

namespace pith {
namespace {

std::vector<Value> runOnReference(const Case& subject, const std::vector<Value>& inputs) {
  return runReference(subject.graph(), inputs);
}

TEST(OpSamples, EveryOpHasOne) {
  for (const Op& op : allOps()) EXPECT_FALSE(op.samples.empty()) << op.schema.name;
}

TEST(OpSamples, AgreeWithEagerPyTorch) {
  const char* python = std::getenv("PITH_TEST_PYTHON");
  ASSERT_NE(python, nullptr) << "set PITH_TEST_PYTHON to an interpreter with torch";
  const std::vector<Sample> samples = opSamples();
  const ScratchFolder folder;
  const std::string calls = folder.path() + "/calls";
  const std::string answers = folder.path() + "/answers";
  writeFile(calls,
            join(samples, "\n", [](const Sample& s) { return callRecord(s.name, s.content); }));

  ASSERT_EQ(std::system(fmt::format("'{}' '{}/records.py' '{}' '{}'", python,
                                    PITH_CONFORMANCE_FOLDER, calls, answers)
                            .c_str()),
            0);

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
