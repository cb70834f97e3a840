#include "core/process/child.h"

#include <gmock/gmock.h>

#include <csignal>

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {
namespace {

Command shell(const std::string& script) { return {"sh", {"-c", script}}; }

bool isRunning(std::string_view process) {
  try {
    return !contains(readFile("/proc/" + std::string(trim(process)) + "/stat"), ") Z ");
  } catch (const InputError&) {
    return false;
  }
}

TEST(Child, TellsAnExitCodeFromASignal) {
  const Exit exited = runChild(shell("exit 11"));
  EXPECT_EQ(exited.code, 11);
  EXPECT_EQ(exited.signal, 0);
  EXPECT_EQ(runChild(shell("kill -SEGV $$")).signal, SIGSEGV);
}

TEST(Child, ReadsBothPipesWithoutDeadlock) {
  const Exit exit = runChild(shell("head -c 1000000 /dev/zero >&2; head -c 5000000 /dev/zero"));
  EXPECT_EQ(exit.output.size(), 5000000);
  EXPECT_EQ(exit.errors.size(), 1000000);
}

TEST(Child, GetsItsEnvironmentAndFolder) {
  Command command = shell("echo \"$GREETING\"; pwd");
  command.environment["GREETING"] = "a $b";
  command.folder = "/";
  EXPECT_EQ(runChild(command).output, "a $b\n/\n");
}

TEST(Child, IsKilledAtTheTimeLimitWithItsChildren) {
  const Exit exit = runChild(shell("sleep 500 & echo $!; wait"), {.seconds = 1});
  EXPECT_TRUE(exit.timedOut);
  ASSERT_FALSE(exit.output.empty());
  EXPECT_FALSE(isRunning(exit.output));
}

TEST(Child, LeavesNoSurvivorEvenInAnotherSession) {
  const Exit exit = runChild(shell("setsid sleep 500 & echo $!; sleep 0.2"));
  EXPECT_TRUE(exit.succeeded());
  ASSERT_FALSE(exit.output.empty());
  EXPECT_FALSE(isRunning(exit.output));
}

TEST(Child, CannotPassTheMemoryLimit) {
  const Command hungry{"dd", {"if=/dev/zero", "of=/dev/null", "bs=200M", "count=1"}};
  EXPECT_TRUE(runChild(hungry).succeeded());
  EXPECT_FALSE(runChild(hungry, {.memoryBytes = 50 << 20}).succeeded());
}

TEST(Child, HoldsAConversation) {
  Child child({"cat"});
  child.send("one\ntwo\n");
  EXPECT_EQ(child.readLine(60), "one");
  EXPECT_EQ(child.readLine(60), "two");
  EXPECT_EQ(child.readLine(0.05), std::nullopt);
  EXPECT_TRUE(child.finish(60).succeeded());
}

TEST(Child, WritingToOneThatDiedIsHarmless) {
  Child child({"true"});
  EXPECT_EQ(child.readLine(60), std::nullopt);
  child.send("anyone there?\n");
  EXPECT_TRUE(child.finish(60).succeeded());
}

TEST(Child, AMissingProgramIsNamed) {
  EXPECT_THAT([] { runChild({"pith-no-such-program"}); },
              testing::ThrowsMessage<Unsupported>(testing::HasSubstr("pith-no-such-program")));
}

}  // namespace
}  // namespace pith
