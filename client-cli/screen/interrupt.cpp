#include "client-cli/screen/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace ladders {
namespace {

std::atomic<int> caught = 0;

}  // namespace

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { caught = signal; };
  // A second signal ends a program that is stuck.
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Unless nohup has had it ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

int interruption() { return caught; }

}  // namespace ladders
