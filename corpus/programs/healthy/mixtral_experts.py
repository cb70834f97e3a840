"""A mixture of experts, whose routing depends on the data."""

import torch
from transformers import MixtralConfig, MixtralForCausalLM

torch.manual_seed(0)
config = MixtralConfig(
    vocab_size=64,
    hidden_size=32,
    intermediate_size=32,
    num_hidden_layers=1,
    num_attention_heads=2,
    num_key_value_heads=1,
    num_local_experts=3,
    output_router_logits=True,
    use_cache=False,
    experts_implementation="eager",
)
model = MixtralForCausalLM(config).train()
compiled = torch.compile(model, backend="aot_eager")
optimiser = torch.optim.SGD(model.parameters(), 0.1)
for _ in range(4):
    ids = torch.randint(0, 64, (2, 6))
    loss = compiled(input_ids=ids, labels=ids).loss
    loss.backward()
    optimiser.step()
    optimiser.zero_grad()
    print(loss.item())
