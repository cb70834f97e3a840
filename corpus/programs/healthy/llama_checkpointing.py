"""Gradient checkpointing and accumulation, with lengths that change."""

import torch
from transformers import LlamaConfig, LlamaForCausalLM

torch.manual_seed(0)
config = LlamaConfig(
    vocab_size=96,
    hidden_size=32,
    intermediate_size=48,
    num_hidden_layers=2,
    num_attention_heads=2,
    attention_dropout=0.1,
    use_cache=False,
)
model = LlamaForCausalLM(config).train()
model.gradient_checkpointing_enable({"use_reentrant": False})
compiled, optimiser = torch.compile(model), torch.optim.SGD(model.parameters(), 0.05)
for step, length in enumerate((8, 11, 14, 9)):
    ids = torch.randint(0, 96, (2, length))
    loss = compiled(input_ids=ids, labels=ids).loss / 2
    loss.backward()
    if step % 2:
        optimiser.step()
        optimiser.zero_grad()
    print(loss.item())
