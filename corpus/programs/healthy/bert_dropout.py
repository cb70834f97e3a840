"""Masked-language training with dropout, padding and AdamW."""

import torch
from transformers import BertConfig, BertForMaskedLM

torch.manual_seed(0)
config = BertConfig(
    vocab_size=96, hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=48
)
model = BertForMaskedLM(config).train()
compiled, optimiser = torch.compile(model), torch.optim.AdamW(model.parameters(), 1e-3)
for _ in range(6):
    ids = torch.randint(1, 96, (3, 12))
    mask = torch.arange(12) < torch.tensor([[12], [9], [5]])
    loss = compiled(
        input_ids=ids, attention_mask=mask.long(), labels=ids.masked_fill(~mask, -100)
    ).loss
    loss.backward()
    optimiser.step()
    optimiser.zero_grad()
    print(loss.item())
