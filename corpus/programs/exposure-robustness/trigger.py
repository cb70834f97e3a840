import random, torch
def f(x):
    random.seed(4)
    return x * random.randint(0, 10**6)
torch.testing.assert_close(torch.compile(f, backend="eager")(torch.ones(1)), f(torch.ones(1)))
