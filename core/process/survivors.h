#pragma once

#include <string>

namespace pith::inline core {

// The name of a variable that no other child of any pith process has in its environment.
std::string newChildMark();
// Kills each process that inherited the mark, which finds those that left the child's group.
void killMarkedProcesses(const std::string& mark);

// What all the marks of this process start with.
const std::string& ownChildMarks();
// Kills the children of an earlier image of this process, given its ownChildMarks().
void killProcessesOf(const std::string& marks);

}  // namespace pith::inline core
