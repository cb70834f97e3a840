"""Training under bfloat16 autocast, with the hidden states returned."""

import torch
from transformers import ViTConfig, ViTForImageClassification

torch.manual_seed(0)
config = ViTConfig(
    hidden_size=32,
    num_hidden_layers=1,
    num_attention_heads=2,
    intermediate_size=48,
    image_size=16,
    patch_size=4,
    hidden_dropout_prob=0.1,
    num_labels=5,
)
model = ViTForImageClassification(config).train()
compiled, optimiser = torch.compile(model), torch.optim.Adam(model.parameters(), 1e-3)
for _ in range(4):
    with torch.autocast("cpu", dtype=torch.bfloat16):
        out = compiled(
            torch.randn(4, 3, 16, 16), labels=torch.randint(0, 5, (4,)), output_hidden_states=True
        )
    loss = out.loss + 0.01 * out.hidden_states[-1].float().square().mean()
    loss.backward()
    optimiser.step()
    optimiser.zero_grad()
    print(loss.item())
