#include <gmock/gmock.h>

#include "core/support/files.h"
#include "tests/fuzzers/readers.h"

namespace pith {
namespace {

const std::string kFolder = PITH_SOURCE_DIR "/tests/fuzzers/";

// A seed that is refused would leave the fuzzer at the door.
TEST(Fuzzers, EachReaderAcceptsItsSeeds) {
  for (const FuzzedReader& reader : fuzzedReaders()) {
    const std::string folder = kFolder + "seeds/" + std::string(reader.name) + "/";
    EXPECT_THAT(filesBelow(folder), testing::Not(testing::IsEmpty())) << folder;
    for (const std::string& name : filesBelow(folder))
      EXPECT_TRUE(accepts(reader, readFile(folder + name))) << folder << name;
  }
}

TEST(Fuzzers, NoKeptFindingComesBack) {
  size_t replayed = 0;
  for (const FuzzedReader& reader : fuzzedReaders()) {
    const std::string folder = kFolder + "findings/" + std::string(reader.name) + "/";
    if (!isFolder(folder)) continue;
    for (const std::string& name : filesBelow(folder)) {
      EXPECT_NO_THROW(accepts(reader, readFile(folder + name))) << folder << name;
      ++replayed;
    }
  }
  EXPECT_EQ(replayed, filesBelow(kFolder + "findings").size());
}

}  // namespace
}  // namespace pith
