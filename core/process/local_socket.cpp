#include "core/process/local_socket.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "core/process/interrupt.h"
#include "core/support/stopwatch.h"

namespace pith::inline core {
namespace {

constexpr int kMillisecondsBetweenChecks = 20;

}  // namespace

LocalSocket::LocalSocket(const std::string& folder, std::string_view name)
    : socket_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  // An address holds 107 bytes, and the folder's path may have more.
  const int handle = open(folder.c_str(), O_PATH | O_CLOEXEC);
  sockaddr_un address{.sun_family = AF_UNIX};
  fmt::format("/proc/self/fd/{}/{}", handle, name)
      .copy(address.sun_path, sizeof(address.sun_path) - 1);
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0)
    close(std::exchange(socket_, -1));
  close(handle);
}

LocalSocket::~LocalSocket() { close(socket_); }

bool LocalSocket::isReadyFor(short event) const {
  checkInterrupt();
  pollfd watched{socket_, event, 0};
  return poll(&watched, 1, kMillisecondsBetweenChecks) > 0;
}

void LocalSocket::send(std::string_view text) {
  while (!text.empty()) {
    const ssize_t sent = ::send(socket_, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0) {
      text.remove_prefix(sent);
    } else if (errno == EAGAIN || errno == EINTR) {
      isReadyFor(POLLOUT);
    } else {
      return;
    }
  }
}

std::optional<std::string> LocalSocket::readLine(double seconds) {
  std::array<char, 1 << 16> block{};
  size_t end = unread_.find('\n');
  for (const Stopwatch watch; end == std::string::npos;) {
    if (socket_ < 0 || (seconds > 0 && watch.seconds() > seconds)) return std::nullopt;
    if (!isReadyFor(POLLIN)) continue;
    const ssize_t count = read(socket_, block.data(), block.size());
    if (count <= 0) return std::nullopt;
    unread_.append(block.data(), count);
    end = unread_.find('\n', unread_.size() - count);
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace pith::inline core
