"""A training loop in bfloat16 with changing lengths. The argument is the dropout rate."""

import sys

import torch
from transformers import GPT2Config, GPT2LMHeadModel

rate = float(sys.argv[1]) if len(sys.argv) > 1 else 0.1
torch.manual_seed(0)
config = GPT2Config(
    n_layer=1,
    n_embd=32,
    n_head=2,
    vocab_size=128,
    n_positions=64,
    bos_token_id=0,
    eos_token_id=0,
    resid_pdrop=rate,
    embd_pdrop=rate,
    attn_pdrop=rate,
    use_cache=False,
)
model = GPT2LMHeadModel(config).train()
compiled, optimiser = torch.compile(model), torch.optim.AdamW(model.parameters(), 1e-3)
for length in (16, 24, 9, 31):
    ids = torch.randint(0, 128, (2, length))
    with torch.autocast("cpu", dtype=torch.bfloat16):
        loss = compiled(input_ids=ids, labels=ids).loss
    loss.backward()
    optimiser.step()
    optimiser.zero_grad()
    print(length, loss.item())
