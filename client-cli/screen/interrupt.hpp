// Ctrl-C and SIGTERM, for the commands that have something to put right before they end.
#pragma once

namespace ladders {

// From now on these signals only make `interruption` say so.
void catch_interruptions();

// The signal that asked the program to stop, or 0.
int interruption();

}  // namespace ladders
