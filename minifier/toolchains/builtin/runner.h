#pragma once

#include "minifier/toolchains/exchange.h"
#include "minifier/toolchains/toolchain.h"

namespace pith::minifier {

// Each run is a fork of a pith that was started with kJobCommand. Plug-ins run there too.
class BuiltinRunner final : public Runner {
 public:
  BuiltinRunner(const RunnerOptions& options, Exchange& exchange)
      : options_(options), exchange_(exchange) {}

  Outcome run(const std::string& backend, const Case& subject, const Job& job) override;
  std::string versions() override;

 private:
  struct Server {
    std::unique_ptr<Child> child;
    std::map<std::string, std::string> environment;
  };
  // Where a job had got to.
  struct Progress {
    std::string stage;
    std::string rewrite;
    size_t call = 0;
  };

  using RewriteLog = std::function<void(const std::string&)>;
  Exit runJob(Server& server, const std::string& folder, const Context& context, Progress& place,
              const RewriteLog& log);

  const RunnerOptions& options_;
  Exchange& exchange_;
  std::map<std::string, Server> servers_;  // By back end, since their environments differ.
};

}  // namespace pith::minifier
