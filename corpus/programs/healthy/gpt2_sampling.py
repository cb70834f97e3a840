"""`generate` with sampling, and a cache that grows."""

import torch
from transformers import GPT2Config, GPT2LMHeadModel

torch.manual_seed(0)
config = GPT2Config(
    vocab_size=96, n_embd=32, n_layer=1, n_head=2, n_positions=32, bos_token_id=0, eos_token_id=0
)
model = GPT2LMHeadModel(config).eval()
model.forward = torch.compile(model.forward)
ids = torch.randint(1, 96, (2, 4))
print(
    model.generate(
        ids,
        attention_mask=torch.ones_like(ids),
        do_sample=True,
        top_k=8,
        min_new_tokens=6,
        max_new_tokens=6,
        pad_token_id=0,
    )
)
