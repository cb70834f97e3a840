#include "core/ir/name_table.h"

#include <gtest/gtest.h>

#include <string>

namespace pith {
namespace {

TEST(NameTable, KeepsEveryEntryAsItGrows) {
  NameTable<int, std::string> table;
  for (int i = 0; i < 1000; ++i) ASSERT_TRUE(table.insert("v" + std::to_string(i), i));
  table.reserve(5000);

  for (int i = 0; i < 1000; ++i) EXPECT_EQ(table["v" + std::to_string(i)], i);
  EXPECT_FALSE(table.insert("v7", 0));
  EXPECT_EQ(*table.find("v7"), 7);
  EXPECT_EQ(table.find("v1000"), nullptr);
}

}  // namespace
}  // namespace pith
