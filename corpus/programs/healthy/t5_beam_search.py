"""Beam search with an encoder and a decoder, each compiled by `Module.compile`."""

import torch
from transformers import T5Config, T5ForConditionalGeneration

torch.manual_seed(0)
config = T5Config(
    vocab_size=64, d_model=16, d_kv=8, d_ff=32, num_layers=1, num_heads=2, decoder_start_token_id=0
)
model = T5ForConditionalGeneration(config).eval()
model.encoder.compile()
model.decoder.compile(backend="aot_eager")
print(model.generate(torch.randint(2, 64, (2, 6)), num_beams=2, min_new_tokens=4, max_new_tokens=4))
