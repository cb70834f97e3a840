import random

import torch

scaled = torch.compile(lambda t: t * random.uniform(0.9, 1.1))(torch.ones(1))
assert 0.9 <= scaled <= 1.1, scaled
