#include "gui/data/case_record.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/formats/read.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "gui/data/result_file.h"

namespace pith::gui {
namespace {

constexpr int64_t kLargestText = int64_t{32} << 20;
constexpr int64_t kLongestHistory = 200;
// `locate` names a node, and `bisect` none.
constexpr std::string_view kDiagnosed =
    "EXISTS (SELECT 1 FROM diagnoses WHERE result_id = results.id AND node {} '')";

// Paths come from a database that may be a stranger's.
std::string textAt(const std::string& path) {
  if (!isRegularFile(path) || fileSize(path) > kLargestText) return "";
  try {
    return readFile(path, kLargestText);
  } catch (const InputError&) {
    return "";
  }
}

// The store links only folders that were confirmed, which settles it where there is no result.json.
Repro reproAt(const std::string& folder, bool isLinked) {
  if (folder.empty()) return {};
  Repro repro{folder, textAt(folder + "/standalone.py"), textAt(folder + "/report.md")};
  repro.needsOtherFiles = contains(repro.script, "__file__");
  repro.isUnconfirmed = !isConfirmedIn(textAt(folder + "/result.json")).value_or(isLinked);
  return repro;
}

// Only the lines that still are those of their nodes, since the file may have changed.
std::map<int, std::string> sourceLinesOf(const Graph& graph, std::string_view source) {
  const std::vector<std::string_view> lines = split(source, '\n');
  std::map<int, std::string> found;
  graph.visitNested([&](const Node& node) {
    if (node.line <= 0 || node.line > std::ssize(lines)) return;
    std::string_view line = trim(lines[node.line - 1]);
    const std::string_view name = line.substr(line.starts_with('%') ? 1 : 0);
    if (name.starts_with(node.name + " ") || name.starts_with(node.name + ":"))
      found[node.line] = shortened(line, 400);
  });
  return found;
}

class CaseRecordReader {
 public:
  CaseRecordReader(Database* database, const Target& target) : database_(database) {
    found_.target = target;
  }

  CaseRecord read(const CaseRecord* earlier) && {
    const Target& target = found_.target;
    const bool isFolder = !target.file.empty() && isResultFolder(target.file);
    found_.row.name = target.file.substr(target.file.rfind('/') + 1);
    if (isFolder) found_.row.repro = target.file;
    const int64_t result =
        isFolder && target.result == 0 ? recordOfFolder(target.file) : target.result;
    if (result != 0) readResult(result);

    if (earlier && hasSameGraph(*earlier)) {
      takeGraphOf(*earlier);
    } else if (!target.file.empty() && (target.result != 0 || found_.caseId == 0)) {
      takeGraphFrom(readDocument(isFolder ? target.file + "/case.pith" : target.file),
                    textAt(target.file));
    } else {
      readStoredGraph();
    }
    if (database_ && found_.content) readFindings();
    chooseRepro();
    if (database_ && !found_.bisection) readBisectionOfShrunkCase();
    return std::move(found_);
  }

 private:
  int64_t newestResult(std::string_view condition, const Database::Cell& value) {
    if (!database_) return 0;
    return database_
        ->query(fmt::format("SELECT max(results.id) FROM runs CROSS JOIN results ON run_id ="
                            " runs.id WHERE runs.command NOT IN ('sweep', 'import') AND {}",
                            condition),
                {value})[0]
        .integer(0);
  }

  int64_t shrinkInto(const std::string& folder) {
    return folder.empty() ? 0 : newestResult("repro = ?", folder);
  }

  // A shrink with another database may have written to the folder since.
  int64_t recordOfFolder(const std::string& folder) {
    const int64_t result = shrinkInto(folder);
    if (result == 0) return 0;
    const Case written = readDocument(folder + "/case.pith").graphs.at(0).content;
    const auto alike = database_->query(
        "SELECT 1 FROM cases WHERE nodes = ?2 AND input_bytes = ?3 AND id = coalesce("
        " (SELECT case_id FROM steps WHERE result_id = ?1 ORDER BY id DESC),"
        " (SELECT case_id FROM results WHERE id = ?1))",
        {result, written.graph().callCount(), written.inputBytes()});
    return alike.empty() ? 0 : result;
  }

  // Whether a shrink of another case has written to the folder since.
  bool isTakenOver(const std::string& folder) {
    const int64_t last = shrinkInto(folder);
    return last != 0 && found_.hasOwnCase &&
           database_
               ->query("SELECT 1 FROM results WHERE id = ? AND case_id = ?", {last, found_.caseId})
               .empty();
  }

  void readResult(int64_t id) {
    const auto rows =
        database_ ? database_->query(
                        "SELECT run_id, name, case_id, mismatch_id FROM results WHERE id = ?", {id})
                  : std::vector<Database::Row>();
    if (rows.empty()) throw InputError("this result is no longer on record");
    found_.run = rows[0].integer(0);
    found_.caseId = rows[0].integer(2);
    found_.hasOwnCase = found_.caseId != 0;
    found_.mismatch = rows[0].integer(3);
    for (SweepRow& row : rowsOf(*database_, found_.run, {rows[0].text(1), 0, true}))
      if (row.id == id) found_.row = std::move(row);
    found_.log = listingOf(found_.row.log);
    found_.traceback = tracebackOf(found_.row.log, found_.row.signature);
    for (const auto& row : database_->query(
             "SELECT id, state, note, link, repro, first_seen FROM buckets WHERE name = ?",
             {found_.row.bucket})) {
      found_.bucket = {.rowId = row.integer(0),
                       .id = found_.row.bucket,
                       .state = row.text(1),
                       .note = row.text(2),
                       .link = row.text(3),
                       .repro = row.text(4),
                       .firstSeen = row.text(5)};
    }
    for (const auto& row : database_->query(
             "SELECT results.id, runs.id, runs.name, started, status, signature FROM runs"
             " CROSS JOIN results ON run_id = runs.id AND results.name = ?"
             " ORDER BY runs.id DESC LIMIT ?",
             {found_.row.name, kLongestHistory})) {
      found_.history.push_back(
          {row.integer(0), row.integer(1), row.text(2), row.text(3), row.text(4), row.text(5)});
    }
  }

  // After a prune, a result's id may be another's.
  bool hasSameGraph(const CaseRecord& earlier) {
    return earlier.content && earlier.target == found_.target &&
           (!found_.hasOwnCase || !found_.target.file.empty() ||
            hashOf(found_.caseId) == earlier.hash);
  }

  void takeGraphOf(const CaseRecord& earlier) {
    found_.content = earlier.content;
    found_.hash = earlier.hash;
    found_.remark = earlier.remark;
    found_.isComplete = earlier.isComplete;
    found_.graphs = earlier.graphs;
    found_.graph = earlier.graph;
    found_.sourceLines = earlier.sourceLines;
  }

  void take(std::shared_ptr<const Case> content, std::string_view source) {
    found_.sourceLines =
        std::make_shared<std::map<int, std::string>>(sourceLinesOf(content->graph(), source));
    found_.content = std::move(content);
  }

  // As a command with no flags would read it, so that the two find each other's records.
  void takeGraphFrom(const Document& document, std::string_view source) {
    int number = static_cast<int>(document.graphs.size());
    for (int at = 0; at < std::ssize(document.graphs); ++at) {
      const FoundGraph& graph = document.graphs[at];
      if (graph.missing.empty()) found_.graph = number = at + 1;
      found_.graphs.push_back(fmt::format("Graph {}: {}, {}", at + 1, graph.format,
                                          counted(graph.content.graph().callCount(), "call")));
    }
    const int wanted = found_.target.graph;
    found_.graph = wanted > 0 && wanted <= std::ssize(document.graphs) ? wanted : number;
    const FoundGraph& chosen = document.graphs[found_.graph - 1];
    Context context = chosen.content.context();
    if (context.backend.empty()) context.backend = "cpu";
    const Case content = chosen.plainStandIns ? fitStandIns(chosen.content, 0) : chosen.content;
    take(std::make_shared<Case>(content.with(context)), source);
    found_.hash = caseHash(*found_.content);
    found_.isComplete = chosen.missing.empty();
    found_.remark = found_.isComplete ? join(chosen.notes, "; ") : chosen.missing;
  }

  void readStoredGraph() {
    // A failure from a log has no case until a file with its graph has been shrunk.
    if (found_.caseId == 0 && database_) {
      found_.caseId = database_
                          ->query("SELECT max(case_id) FROM results WHERE id = ?",
                                  {shrinkInto(found_.row.repro)})[0]
                          .integer(0);
    }
    if (found_.caseId == 0) return readGraphInLog();
    const std::shared_ptr<const Case> content = storedCase(*database_, found_.caseId);
    if (!content || content->graph().nodes().empty()) {
      found_.remark = content ? "No graph was recorded for this result."
                              : "The data of this case was too large to keep.";
      return;
    }
    const std::vector<std::string>& arguments = found_.row.arguments;
    take(content, textAt(arguments.empty() ? found_.row.name : arguments[0]));
    found_.hash = hashOf(found_.caseId);
  }

  void readGraphInLog() {
    try {
      takeGraphFrom(parseDocument(found_.row.log, "the log"), found_.row.log);
    } catch (const UserError&) {
      found_.remark = found_.row.status == RowStatus::Pass
                          ? "A sweep keeps the graphs of its failures only."
                          : "No graph came with this result.";
    }
  }

  void readFindings() {
    const auto ids = database_->query("SELECT id FROM cases WHERE hash = ?", {found_.hash});
    found_.caseId = ids.empty() ? 0 : ids[0].integer(0);
    if (found_.caseId == 0) return;
    const auto having = [&](std::string_view condition) {
      // What was asked for comes before what is newer.
      const std::string alike = fmt::format("case_id = {} AND {}", found_.caseId, condition);
      const int64_t own = newestResult(alike + " AND results.id = ?", found_.row.id);
      return own != 0 ? own : newestResult(alike + " AND ?", int64_t{1});
    };
    const int64_t shrink = having(
        "EXISTS (SELECT 1 FROM tests WHERE result_id = results.id"
        " UNION ALL SELECT 1 FROM steps WHERE result_id = results.id)");
    if (shrink != 0) found_.reduction = readReduction(*database_, shrink);
    found_.located = diagnosisOf(having(fmt::format(kDiagnosed, "!=")));
    if (const auto bisected = diagnosisOf(having(fmt::format(kDiagnosed, "="))))
      found_.bisection = readBisection(bisected->cause);
    const auto column = [&](std::string_view name, std::string_view condition) {
      return database_->query(fmt::format("SELECT max({}) FROM results WHERE id = ?", name),
                              {having(condition)})[0];
    };
    if (found_.mismatch == 0)
      found_.mismatch = column("mismatch_id", "mismatch_id NOT NULL").integer(0);
    shrunkInto_ = column("repro", "repro != ''").text(0);
  }

  std::optional<StoredDiagnosis> diagnosisOf(int64_t result) {
    const auto rows =
        database_->query("SELECT cause, node FROM diagnoses WHERE result_id = ?", {result});
    if (rows.empty()) return std::nullopt;
    StoredDiagnosis diagnosis{rows[0].text(0), rows[0].text(1)};
    database_->forEach(
        "SELECT node, error, allowed, wrong, summary FROM value_errors WHERE result_id = ?",
        {result}, [&](const Database::Row& row) {
          diagnosis.errors.push_back(
              {row.text(0), {row.real(1), row.real(2)}, row.integer(3), row.text(4)});
        });
    return diagnosis;
  }

  std::string hashOf(int64_t id) {
    return database_->query("SELECT hash FROM cases WHERE id = ?", {id}).at(0).text(0);
  }

  // The folder's case is the last step under other names.
  void readBisectionOfShrunkCase() {
    std::vector<std::string> hashes = {found_.reduction.smallestHash};
    if (!found_.repro.script.empty() && !found_.repro.isOfAnotherCase) {
      try {
        hashes.push_back(caseHash(parseCase(textAt(found_.repro.folder + "/case.pith"))));
      } catch (const InputError&) {
        // Its script is still worth having.
      }
    }
    for (const std::string& hash : hashes) {
      const auto bisected = diagnosisOf(newestResult(
          fmt::format(kDiagnosed, "=") + " AND case_id = (SELECT id FROM cases WHERE hash = ?)",
          hash));
      if (!bisected) continue;
      found_.bisection = readBisection(bisected->cause);
      found_.bisection->isOfShrunkCase = true;
      return;
    }
  }

  void chooseRepro() {
    const bool isFolder = !found_.target.file.empty() && isResultFolder(found_.target.file);
    for (const std::string& folder :
         {isFolder ? found_.target.file : "", found_.row.repro, shrunkInto_}) {
      found_.repro = reproAt(isTakenOver(folder) ? "" : folder,
                             !isFolder || folder != found_.target.file || shrinkInto(folder) != 0);
      if (!found_.repro.script.empty()) return;
    }
    found_.repro = reproAt(found_.bucket ? found_.bucket->repro : "", true);
    found_.repro.isOfAnotherCase = !found_.repro.script.empty();
  }

  Database* database_;
  CaseRecord found_;
  std::string shrunkInto_;
};

}  // namespace

std::string CaseRecord::title() const {
  return row.name.starts_with('/') ? row.name.substr(row.name.rfind('/') + 1) : row.name;
}

std::string CaseRecord::locatedText() const {
  if (!located) return "";
  const size_t end = located->cause.find(')');
  return shortened(end == std::string::npos ? located->node : located->cause.substr(0, end + 1),
                   160);
}

std::string CaseRecord::shrunkText() const {
  constexpr size_t kMostOps = 8;
  if (!reduction.smallest) return "";
  std::vector<std::string> ops;
  reduction.smallest->graph().visitNested([&](const Node& node) {
    if (node.isCall() && !node.isGetItem() && std::ranges::count(ops, node.target) == 0)
      ops.push_back(node.target);
  });
  return fmt::format("Shrunk from {} to {}{}", reduction.steps[0].content.nodes,
                     counted(reduction.steps.back().content.nodes, "call"),
                     ops.size() > kMostOps ? "" : ": " + join(ops, ", "));
}

bool isResultFolder(const std::string& path) { return isRegularFile(path + "/case.pith"); }

CaseRecord readCaseRecord(Database* database, const Target& target, const CaseRecord* earlier) {
  return CaseRecordReader(database, target).read(earlier);
}

}  // namespace pith::gui
