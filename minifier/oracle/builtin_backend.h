#pragma once

#include "minifier/oracle/backend.h"
#include "minifier/oracle/exchange.h"

namespace pith::minifier {

// All but PyTorch's. Each run is a fork of a pith that was started with kJobCommand.
class BuiltinBackend final : public Backend {
 public:
  BuiltinBackend(std::string name, const BackendOptions& options, Exchange& exchange)
      : name_(std::move(name)), options_(options), exchange_(exchange) {}

  Outcome run(const Case& subject, const Job& job) override;
  std::string versions() override;

 private:
  // Where a job had got to.
  struct Place {
    std::string stage;
    std::string rewrite;
  };

  using RewriteLog = std::function<void(const std::string&)>;
  Exit runJob(const std::string& folder, const Context& context, Place& place,
              const RewriteLog& log);

  std::string name_;
  const BackendOptions& options_;
  Exchange& exchange_;
  std::unique_ptr<Child> server_;
  std::map<std::string, std::string> environment_;
};

}  // namespace pith::minifier
