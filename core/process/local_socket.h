#pragma once

#include "core/process/line_channel.h"

namespace pith::inline core {

// A connection to the Unix socket `name` in a folder. If none listens there, it reads as ended.
class LocalSocket final : public LineChannel {
 public:
  LocalSocket(const std::string& folder, std::string_view name);
  ~LocalSocket() override;

  void send(std::string_view text) override;
  std::optional<std::string> readLine(double seconds) override;

 private:
  bool isReadyFor(short event) const;

  int socket_;
  std::string unread_;
};

}  // namespace pith::inline core
