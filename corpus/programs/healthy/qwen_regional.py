"""Each decoder layer is compiled by itself, in bfloat16."""

import torch
from transformers import Qwen2Config, Qwen2ForCausalLM

torch.manual_seed(0)
config = Qwen2Config(
    vocab_size=96,
    hidden_size=32,
    intermediate_size=48,
    num_hidden_layers=3,
    num_attention_heads=2,
    num_key_value_heads=1,
    use_cache=False,
)
model = Qwen2ForCausalLM(config).to(torch.bfloat16).train()
for layer in model.model.layers:
    layer.compile()
optimiser = torch.optim.SGD(model.parameters(), 0.01)
for _ in range(3):
    ids = torch.randint(0, 96, (2, 10))
    loss = model(input_ids=ids, labels=ids).loss
    loss.backward()
    optimiser.step()
    optimiser.zero_grad()
    print(loss.item())
