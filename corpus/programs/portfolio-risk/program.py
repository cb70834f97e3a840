import torch

ASSETS = 6
SCENARIOS = 2000


def pairwise_covariance(returns, observed):
    counts = observed.T @ observed
    centred = (returns - (returns * observed).sum(0) / observed.sum(0)) * observed
    return centred.T @ centred / (counts - 1).clamp(min=1)


@torch.compile
def simulate(covariance, shrinkage, weights, shocks):
    target = torch.diag(covariance.diagonal())
    factor = torch.linalg.cholesky(torch.lerp(covariance, target, shrinkage))
    return shocks @ factor.T @ weights


def value_at_risk(covariance, weights, shocks):
    for shrinkage in (0.0, 0.1, 0.3, 0.6, 1.0):
        try:
            profit = simulate(covariance, torch.tensor(shrinkage), weights, shocks)
        except torch.linalg.LinAlgError:
            continue
        return -profit.quantile(0.05).item()
    raise ValueError("no usable covariance")


def history(days, coverage):
    market = torch.randn(days, 1)
    returns = market * torch.linspace(0.8, 1.4, ASSETS) + 0.5 * torch.randn(days, ASSETS)
    return returns, (torch.rand(days, ASSETS) < coverage).float()


def main():
    torch.manual_seed(9)
    weights = torch.rand(ASSETS).softmax(0)
    shocks = torch.randn(SCENARIOS, ASSETS)
    for desk, days, coverage in [("equities", 250, 1.0), ("credit", 40, 0.6), ("loans", 20, 0.5)]:
        covariance = pairwise_covariance(*history(days, coverage))
        print(f"{desk}: 95% value at risk {value_at_risk(covariance, weights, shocks):.3f}")


if __name__ == "__main__":
    main()
