import numpy as np, torch
assert torch.compile(lambda a: np.fix(a), backend="eager")(np.array([1.75])) == 1
