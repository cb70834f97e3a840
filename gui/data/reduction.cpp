#include "gui/data/reduction.h"

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/support/text.h"

namespace pith::gui {
namespace {

// A node's line in its file, and most of the hash of its data, are only noise in a diff.
std::string withoutBookkeeping(std::string line) {
  constexpr std::string_view kLine = " line ";
  constexpr std::string_view kStored = "stored('";
  if (const size_t at = line.rfind(kLine);
      at != std::string::npos && parseInteger(std::string_view(line).substr(at + kLine.size())))
    line.erase(at);
  if (const size_t at = line.rfind(kStored); at != std::string::npos)
    line = line.substr(0, at + kStored.size() + 6) + "')";
  return line;
}

}  // namespace

Reduction readReduction(Database& database, int64_t result) {
  constexpr std::string_view kStart =
      "SELECT case_id, cases.nodes, input_bytes, signature FROM results"
      " JOIN cases ON cases.id = case_id WHERE results.id = ?";
  const Database::Row start = database.query(kStart, {result}).at(0);
  Reduction reduction{.steps = {{"start", {start.integer(0), start.integer(1), start.integer(2)}}},
                      .signature = start.text(3)};
  std::map<std::string, PassTotal> totals;
  for (const auto& row : database.query(
           "SELECT pass, case_id, nodes, input_bytes, tests, seconds, mismatch_id FROM steps"
           " JOIN cases ON cases.id = case_id WHERE result_id = ? ORDER BY steps.id",
           {result})) {
    const StoredCase before = reduction.steps.back().content;
    const StoredCase after{row.integer(1), row.integer(2), row.integer(3)};
    reduction.steps.push_back({row.text(0), after, row.integer(4), row.real(5), row.integer(6)});
    PassTotal& total = totals[row.text(0)];
    ++total.steps;
    total.callsWon += before.nodes - after.nodes;
    total.bytesWon += before.inputBytes - after.inputBytes;
  }
  for (const auto& row : database.query(
           "SELECT pass, count(*), total(seconds) FROM tests WHERE result_id = ? GROUP BY pass",
           {result})) {
    totals[row.text(0)].tests = row.integer(1);
    totals[row.text(0)].seconds = row.real(2);
  }
  for (const auto& [pass, total] : totals) reduction.passes.emplace_back(total).pass = pass;
  std::ranges::stable_sort(reduction.passes, std::greater(), [](const PassTotal& total) {
    return std::tuple(total.callsWon, total.bytesWon, total.steps);
  });
  reduction.smallest = storedCase(database, reduction.steps.back().content.id);
  reduction.smallestHash =
      database.query("SELECT hash FROM cases WHERE id = ?", {reduction.steps.back().content.id})
          .at(0)
          .text(0);
  return reduction;
}

std::shared_ptr<const Case> storedCase(Database& database, int64_t id) {
  const auto rows = database.query("SELECT text FROM cases WHERE id = ? AND text NOT NULL", {id});
  if (rows.empty()) return nullptr;
  return std::make_shared<Case>(
      parseCase(rows[0].text(0), {database.path(), Store::tensorFolderOf(database.path())}));
}

Listing stepDifference(Database& database, int64_t before, int64_t after) {
  const auto textOf = [&](int64_t id) {
    const auto rows = database.query("SELECT text FROM cases WHERE id = ?", {id});
    Listing lines = listingOf(rows.empty() ? "" : rows[0].text(0));
    for (ListingLine& line : lines) line.text = withoutBookkeeping(line.text);
    return lines;
  };
  const Listing old = textOf(before);
  const Listing next = textOf(after);
  return old.empty() || next.empty() ? Listing() : difference(old, next);
}

}  // namespace pith::gui
