#pragma once

// A second Ctrl-C has to end pith at once, and yet leave no children and no scratch folders. Other
// threads must not see those vanish, or they would record it as a verdict. So the signal handler
// replaces the process by a fresh image of itself. That ends all threads and lifts all locks in one
// step, and the new image cleans up as it would after any pith that died.

namespace pith::inline core {

// For the start of main(). In such a fresh image it cleans up, and ends by the signal.
void enableTidyExit(int argc, char** argv);

// Safe in a signal handler. Without enableTidyExit(), it only ends the process by the signal.
void exitTidily(int signal);

}  // namespace pith::inline core
