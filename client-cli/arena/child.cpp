#include "client-cli/arena/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <system_error>

#include "core/text.hpp"

namespace ladders {
namespace {

constexpr off_t kept_output = 4096;
constexpr std::size_t longest_last_words = 200;
constexpr int cannot_run = 127;

int checked(int result) {
  if (result < 0) throw std::system_error{errno, std::generic_category(), "Cannot start a program"};
  return result;
}

}  // namespace

Child::Child(const std::string& script, std::vector<std::string> arguments)
    : output_{checked(memfd_create("output", MFD_CLOEXEC))} {
  arguments.insert(arguments.begin(), {"sh", "-c", script, "sh"});
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(),
                         [](std::string& each) { return each.data(); });
  fcntl(output_, F_SETFL, O_APPEND);

  pid_ = checked(fork());
  // Both sides make the group, since either may run first.
  setpgid(pid_, 0);
  if (pid_ != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(output_, STDOUT_FILENO);
  dup2(output_, STDERR_FILENO);
  // Otherwise it would hold this program's sockets open.
  closefrom(STDERR_FILENO + 1);
  execv("/bin/sh", pointers.data());
  _exit(cannot_run);
}

Child::~Child() {
  kill(-pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
  close(output_);
}

// It is left unreaped, so that its id cannot pass to another group before the destructor's signal.
std::optional<std::string> Child::fate() const {
  siginfo_t info{};
  waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  return info.si_code == CLD_EXITED ? fmt::format("ended with status {}", info.si_status)
                                    : fmt::format("was killed by signal {}", info.si_status);
}

std::string Child::output() const {
  const off_t size = lseek(output_, 0, SEEK_END);
  std::string bytes(static_cast<std::size_t>(std::min(size, kept_output)), '\0');
  const ssize_t got = pread(output_, bytes.data(), bytes.size(), size - std::ssize(bytes));
  bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
  return bytes;
}

void Child::trim_output() const {
  const off_t old = lseek(output_, 0, SEEK_END) - kept_output;
  if (old > 0) fallocate(output_, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0, old);
}

std::string Child::last_words() const {
  const std::string all = output();
  const std::string_view text = trimmed(all);
  return excerpt(text.substr(text.rfind('\n') + 1), longest_last_words);
}

}  // namespace ladders
