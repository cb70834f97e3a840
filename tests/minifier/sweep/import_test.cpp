#include "minifier/sweep/import/import.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "core/support/error.h"
#include "core/support/text.h"
#include "tests/support/sweeps.h"

namespace pith::minifier {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Pair;

Column statusesIn(std::string_view text) {
  Column statuses;
  for (const SweepRow& row : importResults(text, "file").rows)
    statuses[row.name] = nameOf(row.status);
  return statuses;
}

Column signaturesIn(std::string_view text) {
  Column signatures;
  for (const SweepRow& row : importResults(text, "file").rows) signatures[row.name] = row.signature;
  return signatures;
}

std::string traceback(const std::string& path, const std::string& code, const std::string& last) {
  return fmt::format(
      "Traceback (most recent call last):\n  File \"/w/run.py\", line 9, in main\n    step()\n"
      "  File \"{}\", line 40, in lower\n    {}\n{}\n",
      path, code, last);
}

const std::string kGraph = "/env/torch/_inductor/graph.py";

const std::string kOldLog =
    "Running torchbench.py a...\nERROR:common:\n" +
    traceback(kGraph, "assert ready", "AssertionError") +
    "cuda train a                FAIL\n"
    "Running torchbench.py b...\nERROR:common:\n" +
    traceback(kGraph, "assert not late", "AssertionError") +
    "cuda train b                FAIL\n"
    "WARNING:root:c failed to load\n" +
    traceback("/m/c.py", "load()", "OSError: no weights") +
    "\nDuring handling of the above exception, another exception occurred:\n\n" +
    traceback("/w/common.py", "raise NotImplementedError()", "NotImplementedError: Eager failed") +
    "Running torchbench.py d...\ncuda train d FAIL (TIMEOUT)\n"
    "Running torchbench.py e...\ncuda train e PASS\n"
    "Running torchbench.py f...\nTraceback (most recent call last):\n  File \"/w/ru";

TEST(ImportLog, GivesEachModelTheTracebackThatPrecedesItsVerdict) {
  EXPECT_THAT(statusesIn(kOldLog),
              ElementsAre(Pair("a", "fail"), Pair("b", "fail"), Pair("c", "load_fail"),
                          Pair("d", "timeout"), Pair("e", "pass"), Pair("f", "incomplete")));
  Column signatures = signaturesIn(kOldLog);
  EXPECT_EQ(signatures["a"], "AssertionError at _inductor/graph.py:lower: assert ready");
  EXPECT_EQ(signatures["b"], "AssertionError at _inductor/graph.py:lower: assert not late");
  EXPECT_EQ(signatures["c"], "OSError at c.py:lower: no weights");
}

TEST(ImportLog, APastedLogGivesWhatACleanOneDoes) {
  const auto eachLine = [](std::string_view before, std::string_view after, bool losesIndent) {
    return join(split(kOldLog, '\n'), "\n", [&](std::string_view line) {
      return fmt::format("{}{}{}", before, losesIndent ? trim(line) : line, after);
    });
  };
  for (const std::string& pasted :
       {eachLine("| ", " | |", true), eachLine("", "\r", false), eachLine("", "", true),
        eachLine("2025-03-04T05:06:07.1234567Z ", "", false), eachLine("> ", "", false),
        eachLine("    ", "", false), eachLine("[rank0]: \x1b[31m", "\x1b[0m", false)}) {
    EXPECT_EQ(statusesIn(pasted), statusesIn(kOldLog)) << pasted;
    EXPECT_EQ(signaturesIn(pasted), signaturesIn(kOldLog)) << pasted;
  }
}

TEST(ImportLog, ReadsTheVerdictsOfLaterRunnersManyLinesOn) {
  const std::string log =
      "loading model: 0it [00:01, ?it/s]cuda eval  a    \nW0304 05:06:07.000 7 f.py:1] "
      "slow\npass\nTIMING: 3\n"
      "cuda eval  b\n" +
      traceback(kGraph, "pass", "KeyError: 'buf12'") +
      "fail_to_run\n"
      "cuda eval  c\nrunning benchmark: 100%|###| 30/30 [00:01<00:00, 20.1it/s]\n1.250x\n"
      "cuda eval  d\nRun failed with return code:  -11\nOutput: None\n"
      "cuda eval  e pass_due_to_skip\ncuda eval  f\nfail_accuracy\ncuda eval  "
      "g\neager_1st_run_OOM\n"
      "cuda eval  h\npass-sqnr-30.0\ncuda eval  i\ncuda eval  j\neager_two_runs_differ\n";
  EXPECT_THAT(statusesIn(log), ElementsAre(Pair("a", "pass"), Pair("b", "fail"), Pair("c", "pass"),
                                           Pair("d", "fail"), Pair("e", "skip"), Pair("f", "fail"),
                                           Pair("g", "load_fail"), Pair("h", "pass"),
                                           Pair("i", "incomplete"), Pair("j", "invalid")));
  EXPECT_EQ(signaturesIn(log)["b"], "KeyError at _inductor/graph.py:lower: 'bufN'");
  EXPECT_EQ(signaturesIn(log)["d"], "memory fault");
}

TEST(ImportLog, ATracebackThroughTheLoaderIsALoadFailureEvenAtTheEnd) {
  const std::string loading =
      replaced(traceback("/m/a.py", "fetch()", "OSError: gone"), "in main", "in load_model");
  const std::string running = traceback(kGraph, "work()", "TypeError: no");
  EXPECT_THAT(statusesIn("cuda eval a \n" + loading + "cuda eval b \n" + running +
                         "cuda eval c \n" + loading),
              ElementsAre(Pair("a", "load_fail"), Pair("b", "fail"), Pair("c", "load_fail")));
  EXPECT_EQ(statusesIn("cuda eval a\n" + running)["a"], "fail");
  for (const std::string& cut :
       {running.substr(0, 80),
        running + "\nThe above exception was the direct cause of the following exception:\n",
        std::string("Traceback (most recent call last):\nFile \"/a.py\", line 1, in f\ng()\nFile "
                    "\"/\nFooter\n")})
    EXPECT_EQ(statusesIn("cuda eval a\n" + cut)["a"], "incomplete") << cut;
}

TEST(ImportLog, PassInQuotedSourceIsNoVerdict) {
  EXPECT_EQ(statusesIn("cuda eval a\nclass A:\n    x = 1\n    pass\n")["a"], "incomplete");
  EXPECT_EQ(statusesIn("cuda eval a\ndef f():\npass\n")["a"], "incomplete");
  EXPECT_THAT(statusesIn("cuda eval a\nx = 1\npass\nfail_accuracy\ncuda eval b\npass\nTIMEOUT\n"),
              ElementsAre(Pair("a", "fail"), Pair("b", "pass")));
  EXPECT_EQ(statusesIn("    cuda eval a\n    pass\n")["a"], "pass");
}

TEST(ImportLog, AModelIsNotBlamedForTheErrorsOfAnother) {
  const std::string late = traceback("/m/hooks.py", "flush()", "OSError: closed");
  const std::string atExit = "Exception ignored in atexit callback: <function flush>\n" + late;
  const std::string own = traceback(kGraph, "work()", "TypeError: no");
  const std::string cause = "TypeError at _inductor/graph.py:lower: no";
  EXPECT_EQ(signaturesIn("cuda train a PASS\n" + atExit + "cuda train b FAIL\n").at("b"), "");
  EXPECT_EQ(statusesIn("cuda eval a\npass\n" + late + "cuda eval b\ncuda eval c pass\n")["b"],
            "incomplete");
  EXPECT_EQ(signaturesIn("cuda eval a\n" + own + atExit + "cuda eval b pass\n")["a"], cause);
  EXPECT_EQ(signaturesIn("cuda eval a\n" + own + "Run failed with return code:  1\n" + late +
                         "Run failed with return code:  -6\n")["a"],
            cause);
}

TEST(ImportLog, AWrongResultIsNotPutDownToAWarning) {
  const std::string text = "cuda train a\n" + traceback(kGraph, "work()", "TypeError: no") +
                           "RMSE (res-fp64): 0.5, (ref-fp64): 0.0\n";
  EXPECT_EQ(signaturesIn(text + "FAIL\n")["a"], "wrong result");
  EXPECT_THAT(signaturesIn(text + "fail_to_run\n")["a"], HasSubstr("TypeError"));
}

TEST(ImportLog, ReadsWhatFollowsAHeaderOnItsLine) {
  EXPECT_THAT(statusesIn("cuda eval  a    cuda eval  b    1.004x SAME\ncuda eval  c   Run failed "
                         "with return code:  -11\n"),
              ElementsAre(Pair("a", "incomplete"), Pair("b", "pass"), Pair("c", "fail")));
}

TEST(ImportLog, ControlCharactersInANameAreSpelledOut) {
  EXPECT_THAT(statusesIn("name,accuracy\n\"a\nb\x07\",pass\n"),
              ElementsAre(Pair("a\\x0ab\\x07", "pass")));
}

TEST(ImportLog, ANameHoldsTheModeOnlyIfThatVaries) {
  EXPECT_THAT(statusesIn("cuda eval a pass\ncuda train a FAIL\n"),
              ElementsAre(Pair("a[eval]", "pass"), Pair("a[train]", "fail")));
}

TEST(Buckets, TemporaryFilesDumpsAndCacheMissesAreNoPartOfACause) {
  const auto causeOf = [](const std::string& text) {
    std::string cause = signaturesIn("cpu eval m\n" + text + "FAIL\n").at("m");
    EXPECT_NE(cause, "") << text;
    return cause;
  };
  EXPECT_EQ(causeOf(traceback("/tmp/torchinductor_u/ab/cab12.py", "f(s0)",
                              "NameError: name 's0' is not defined")),
            causeOf(traceback("/tmp/torchinductor_v/xy/cxy99.py", "g(s7)",
                              "NameError: name 's7' is not defined")));
  EXPECT_EQ(
      causeOf(traceback(kGraph, "assert ok, x", "AssertionError: [Box(Storage(\n  Point(3)\n))]")),
      causeOf(traceback(kGraph, "assert ok, x", "AssertionError: [Box(\n  View(5)\n)]")));
  EXPECT_THAT(causeOf(traceback(kGraph, "assert ok",
                                "LoweringException: AssertionError: \n  target: aten.sin")),
              EndsWith(": assert ok"));
  const std::string real = traceback(kGraph, "work()", "TypeError: no");
  EXPECT_EQ(
      causeOf(traceback("/c.py", "cache[key]", "KeyError: 3") +
              "\nDuring handling of the above exception, another exception occurred:\n\n" + real),
      causeOf(real));
}

TEST(Buckets, ACauseIsFoundBelowTheTextThatWrapsIt) {
  const auto causeOf = [](const std::string& last) {
    return signaturesIn("cpu eval m\n" + traceback(kGraph, "work()", last) + "fail_to_run\n")["m"];
  };
  EXPECT_THAT(causeOf("triton.compiler.errors.CompilationError: at 7:4:\ndef kernel(x):\n    y = "
                      "tl.odd(x)\n        ^\nNameError('odd')"),
              EndsWith(": NameError('odd')"));
  EXPECT_THAT(causeOf("torch._dynamo.exc.TorchRuntimeError: Failed running call_function <built-in "
                      "method mm>(*(FakeTensor(...),), **{}):\nsizes differ\n\nfrom user code:"),
              EndsWith(": sizes differ"));
  EXPECT_EQ(causeOf("torch._inductor.exc.InductorError: SubprocException: An exception occurred in "
                    "a subprocess:\n\nName=triton_poi_7\n" +
                    traceback("/env/torch/_inductor/runtime/tasks.py", "build()",
                              "RuntimeError: no register left")),
            "RuntimeError at _inductor/runtime/tasks.py:lower: no register left");
  EXPECT_EQ(causeOf("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 GiB"),
            "out of memory");
  EXPECT_EQ(causeOf("RuntimeError: CUDA error: out of memory"),
            signaturesIn("cpu eval m OOM\n")["m"]);
}

TEST(Buckets, TellTheBugsOfTodaysPyTorchApart) {
  const Workspace here;
  here.write("runner.py", R"(
import traceback, torch
from torch._inductor import lowering
aten = torch.ops.aten

def broken_sine(x): assert x is None
def broken_cosine(x): assert not x
def broken_tangent(x): return {}[f"buf{x.get_size()[0]}"]
for op, planted in ((aten.sin, broken_sine), (aten.cos, broken_cosine), (aten.tan, broken_tangent)):
    lowering.lowerings[op.default] = planted
models = {"sin": torch.sin, "cos": torch.cos, "tan": torch.tan,
          "mm": lambda x: x[None] @ x[None], "view": lambda x: x.view(7, 7)}
for name, function in models.items():
    for size in (3, 40):
        print(f"cpu  eval  {name}_{size}", flush=True)
        try:
            torch._dynamo.reset()
            torch.compile(lambda x: function(x))(torch.ones(size))
        except Exception:
            print(traceback.format_exc() + "fail_to_run")
)");
  Column signatures = signaturesIn(here.run(currentPython(), {"runner.py"}).output);
  std::set<std::string> distinct;
  for (const std::string name : {"sin", "cos", "tan", "mm", "view"}) {
    EXPECT_EQ(signatures.at(name + "_3"), signatures.at(name + "_40"));
    distinct.insert(signatures[name + "_3"]);
  }
  EXPECT_EQ(distinct.size(), 5) << testing::PrintToString(signatures);
  EXPECT_THAT(signatures["sin_3"], HasSubstr("broken_sine"));
}

TEST(ImportTable, ASpreadsheetsCopyGivesWhatTheOriginalDoes) {
  const std::string clean =
      "dev,name,batch_size,speedup,abs_latency\ncuda,a,4,1.25,1234.5\ncuda,b,0,0.0,0.0\n";
  for (const std::string& saved :
       {clean,
        std::string(
            "\ufeffNightly run;;;;\r\nDev;Name;Batch "
            "Size;Speedup;Abs_Latency\r\ncuda;a;4;1,25;1.234,5\r\ncuda;b;0;0;0\r\n;;;;\r\n"),
        std::string("dev,name,batch_size,speedup,abs_latency\ncuda,a,4,\"1,25\",\"1234,5\"\ncuda,b,"
                    "0,0,0\n"),
        std::string("sep=\t\nDEV\tNAME\tBATCH_SIZE\tSPEEDUP\tABS_LATENCY\ncuda\ta\t4\t1.25\t1,234."
                    "5\ncuda\tb\t0\t0\t0")}) {
    const std::vector<SweepRow> rows = importResults(saved, "file").rows;
    ASSERT_THAT(statusesIn(saved), ElementsAre(Pair("a", "pass"), Pair("b", "fail"))) << saved;
    EXPECT_EQ(rows[0].metrics, importResults(clean, "file").rows[0].metrics) << saved;
    EXPECT_THAT(rows[0].runSamples, ElementsAre(1.2345));
  }
}

TEST(ImportTable, TheSeparatorDecidesWhatThreeDigitsAfterAMarkMean) {
  const auto numbers = [](const std::string& text) {
    const SweepRow row = importResults(text, "file").rows.at(0);
    return row.metrics.at("speedup") + " " + row.metrics.at("abs_latency");
  };
  EXPECT_EQ(numbers("name;speedup;abs_latency\na;1,125;2.500\n"), "1.125 2500");
  EXPECT_EQ(numbers("name;speedup;abs_latency\na;1,125;2 500,5\n"), "1.125 2500.5");
  EXPECT_EQ(numbers("name;speedup;abs_latency\na;1.125;2.500\n"), "1.125 2.5");
  EXPECT_EQ(numbers("name;speedup;abs_latency\na;1.25;2,500\n"), "1.25 2500");
  EXPECT_EQ(numbers("name,speedup,abs_latency\na,2,\"2,500\"\n"), "2 2500");
  EXPECT_EQ(numbers("name,speedup,abs_latency\na,\"1,5\",\"2,500\"\n"), "1.5 2.5");
}

TEST(ImportTable, ACountNeverHasDecimals) {
  const auto countsIn = [](const std::string& row) {
    const std::string header = "name\tspeedup\tbatch_size\tcalls_captured\n";
    const SweepRow found = importResults(header + row, "file").rows.at(0);
    return found.metrics.at("batch_size") + " " + found.metrics.at("calls_captured");
  };
  for (const char* row :
       {"a\t2\t1,024\t2,000", "a\t2\t1.024\t2.000", "a\t1,5\t1.024\t2.000", "a\t1.5\t1,024\t2,000",
        "a\t2\t1\u2009024\t2\u202f000", "a\t2\t1'024\t2\u2019000", "a\t1,5\t1.024,0\t2000,00"})
    EXPECT_EQ(countsIn(row), "1024 2000") << row;
  EXPECT_EQ(countsIn("a\t1.500\t4.000\t12.000"), "4 12");
  EXPECT_EQ(countsIn("a\t2\t1,000\t1,23,456"), "1000 123456");
}

TEST(ImportTable, ATimeThatCouldBeTwoNumbersIsRefused) {
  const auto latencyIn = [](const std::string& rows) {
    return importResults("name\tbatch_size\tabs_latency\n" + rows, "file")
        .rows.at(0)
        .metrics.at("abs_latency");
  };
  EXPECT_EQ(latencyIn("a\t1,024\t2,310\n"), "2310");
  EXPECT_EQ(latencyIn("a\t8\t2,310\nb\t8\t0,5\n"), "2.31");
  EXPECT_THAT([&] { latencyIn("a\t8\t2,310\n"); },
              testing::ThrowsMessage<InputError>(HasSubstr("'2,310' could be 2310 or 2.310")));
  EXPECT_THROW(importResults("name,batch_size,speedup\na,1,024,1.5\n", "file"), InputError);
}

TEST(ImportTable, ARefusalNamesTheRowAndWhatToDo) {
  const auto refusalOf = [](const std::string& text) -> std::string {
    try {
      importResults(text, "file");
    } catch (const InputError& error) {
      return error.location().text() + ": " + error.what() + " | " + error.hint();
    }
    return "it was read";
  };
  const std::string wide = "name" + std::string(256, ',') + "speedup\n";
  EXPECT_THAT(refusalOf("name,speedup\n\"a,1\n"),
              HasSubstr("file:2: a quote in this row is never closed | the file may be cut off"));
  EXPECT_THAT(refusalOf(wide), HasSubstr("file:1: this table has more than 256 columns | keep"));
  EXPECT_THAT(refusalOf("name,speedup\n" + wide), HasSubstr("file:2: this table has more than"));
}

TEST(ImportLog, ReadsThousandsOfHeadersOnOneLine) {
  std::string line;
  for (int i = 0; i < 20000; ++i) line += fmt::format("cuda eval m{} ", i);
  const std::vector<SweepRow> rows = importResults(line + "pass\n", "file").rows;
  ASSERT_EQ(rows.size(), 20000);
  EXPECT_EQ(rows.back().status, RowStatus::Pass);
}

TEST(ImportTable, JoinedFilesKeepTheirOwnColumns) {
  EXPECT_THAT(statusesIn("dev,name,accuracy\ncpu,a,pass\nName,Accuracy,Dev\nb,fail_to_run,CPU\ndev,"
                         "name,speedup\ncpu,c,1.5\n"),
              ElementsAre(Pair("a", "pass"), Pair("b", "fail"), Pair("c", "pass")));
}

TEST(ImportTable, ReadsAccuracyExpectedAndWideTables) {
  EXPECT_THAT(statusesIn("dev,name,batch_size,accuracy,calls_captured\ncpu,a,2,PASS,9\ncpu,b,0,"
                         "model_fail_to_load\ncpu,c,0,0,0\n"),
              ElementsAre(Pair("a", "pass"), Pair("b", "load_fail"), Pair("c", "incomplete")));
  EXPECT_THAT(statusesIn("name,accuracy,graph_breaks\n\n\na,timeout,0\n\n\nb,fail_accuracy,3\n"),
              ElementsAre(Pair("a", "timeout"), Pair("b", "fail")));
  EXPECT_THAT(statusesIn("name,float32,bfloat16\na,pass,fail_to_run\n"),
              ElementsAre(Pair("a[bfloat16]", "fail"), Pair("a[float32]", "pass")));
  EXPECT_THROW(importResults("name,accuracy\na,\"pass\n", "file"), InputError);
  EXPECT_THROW(importResults("name,colour\na,blue\n", "file"), InputError);
  EXPECT_THROW(importResults("just some words\n", "file"), InputError);
}

TEST(Import, TheSameLogAddsNothingASecondTime) {
  const Workspace here;
  const std::string log = "started at 03:04:05\n" + kOldLog;
  const ProgramRun first = here.pith({"import", here.write("a.log", log), "--json"});
  const ProgramRun again =
      here.pith({"import", here.write("b.log", replaced(log, "\n", "\r\n")), "--json"});
  EXPECT_EQ(first.code, 0);
  EXPECT_EQ(first.json(), again.json());
  EXPECT_EQ(here.pith({"runs", "--json"}).json()["runs"].size(), 1);
  EXPECT_THAT(here.pith({"show", "a", "c"}).output, HasSubstr("OSError: no weights"));
}

TEST(Import, ANightThatEndsLikeAnotherIsARunOfItsOwn) {
  const Workspace here;
  const auto runOf = [&](const std::string& file) {
    return here.pith({"import", file, "--name", "nightly", "--json"}).json()["run"];
  };
  EXPECT_EQ(runOf(here.write("1.log", kOldLog)), 1);
  EXPECT_EQ(runOf(here.write("2.log", kOldLog)), 2);
  EXPECT_EQ(runOf("1.log"), 1);
  const std::string path = here.path("1.log");
  std::filesystem::last_write_time(path,
                                   std::filesystem::last_write_time(path) + std::chrono::hours(24));
  EXPECT_EQ(runOf("1.log"), 3);
}

TEST(Import, ThePastedSampleHasTheBucketsOfItsLabels) {
  const std::string sample = projectFile("../shared/samples/sweep_log_paste");
  if (!pathExists(sample + ".txt")) GTEST_SKIP() << "../shared/samples is absent";
  const Workspace here;
  const ProgramRun run = here.pith({"import", sample + ".txt", "--json"});
  EXPECT_EQ(run.json()["counts"],
            nlohmann::json(
                {{"pass", 6}, {"fail", 37}, {"timeout", 2}, {"load_fail", 3}, {"incomplete", 1}}));
  const Column buckets = columnOf(run, "bucket");
  std::map<std::string, std::set<std::string>> labelsIn;
  std::map<std::string, std::set<std::string>> bucketsOf;
  const std::string labels = readFile(sample + ".expected.tsv");
  for (const std::string_view line :
       split(trim(std::string_view(labels).substr(labels.find('\n'))), '\n')) {
    const std::vector<std::string_view> cells = split(line, '\t');
    labelsIn[buckets.at(std::string(cells[0]))].emplace(cells[2]);
    bucketsOf[std::string(cells[2])].insert(buckets.at(std::string(cells[0])));
  }
  for (const auto& [bucket, found] : labelsIn) EXPECT_EQ(found.size(), 1) << bucket;
  // The labels allow these two to be split.
  for (const auto& [label, found] : bucketsOf)
    EXPECT_LE(found.size(),
              label == "python_builtin_implicit_fallback" || label == "sympy_relational_truth_value"
                  ? 2
                  : 1)
        << label;
}

}  // namespace
}  // namespace pith::minifier
