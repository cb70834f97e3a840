#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace pith {
namespace {

// Two forks wait for ever: one on a word of the allocator's, and one on a word of its own.
constexpr const char* kWaiters = R"(
import ctypes, os, platform, sys, time
sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
from graphpith.worker.serving.heap import HeapWatch

futex = {'x86_64': 202, 'aarch64': 98}[platform.machine()]
allocator = ctypes.CDLL('libc_malloc_debug.so.0')
with open('/proc/self/maps') as maps:
    inside = next(int(line.split('-')[0], 16) for line in maps if 'libc_malloc_debug' in line)
words = [ctypes.c_int.from_address(inside), ctypes.c_int()]

children = []
for word in words:
    children.append(os.fork())
    if children[-1] == 0:
        ctypes.CDLL(None).syscall(futex, ctypes.byref(word), 0, word, None)
        os._exit(0)

watches = [HeapWatch(child) for child in children]
deadline = time.monotonic() + 60
while time.monotonic() < deadline and not os.waitid(
    os.P_PID, children[0], os.WEXITED | os.WNOHANG | os.WNOWAIT
):
    time.sleep(0.1)
    for watch in reversed(watches):
        watch.abort_if_stuck()
for child in children:
    os.kill(child, 9)
    print(os.WTERMSIG(os.waitpid(child, 0)[1]))
)";

TEST(HeapWatch, AbortsOnlyATestThatIsStuckInTheAllocator) {
  const Workspace here;
  const Exit exit = here.run(currentPython(), {"-c", kWaiters, projectFile("minifier/python")});
  EXPECT_EQ(exit.output, "6\n9\n") << exit.errors;  // Its SIGABRT, and the script's own SIGKILL.
}

}  // namespace
}  // namespace pith
