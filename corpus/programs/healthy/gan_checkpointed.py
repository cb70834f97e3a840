"""Two networks that share backward passes, with a checkpoint around compiled code."""

import torch
from torch.utils.checkpoint import checkpoint
from torchvision.ops import MLP

torch.manual_seed(0)
maker = torch.compile(MLP(4, [16, 6], dropout=0.1))
critic = torch.compile(MLP(6, [16, 1], norm_layer=torch.nn.LayerNorm))
optimisers = [torch.optim.Adam(net.parameters(), 1e-2) for net in (critic, maker)]
for _ in range(3):
    made = checkpoint(maker, torch.randn(8, 4), use_reentrant=False)
    (critic(made.detach()).mean() - critic(torch.randn(8, 6) + 1).mean()).backward()
    optimisers[0].step()
    loss = -critic(made).mean()
    loss.backward()
    optimisers[1].step()
    for optimiser in optimisers:
        optimiser.zero_grad()
    print(loss.item())
