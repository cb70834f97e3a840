#pragma once

namespace pith::inline core {

// Removes each ScratchFolder under $TMPDIR that this user made on this machine, and whose owner
// ended without removing it.
void removeAbandonedScratch();

}  // namespace pith::inline core
