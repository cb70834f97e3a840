import torch
from transformers import LlamaConfig, LlamaForCausalLM

torch.manual_seed(0)
m = LlamaForCausalLM(
    LlamaConfig(
        num_hidden_layers=1,
        hidden_size=32,
        intermediate_size=64,
        num_attention_heads=2,
        num_key_value_heads=1,
        vocab_size=128,
        max_position_embeddings=64,
    )
).eval()
m.forward = torch.compile(m.forward)
x = torch.randint(3, 128, (1, 6))
print(
    m.generate(
        x,
        attention_mask=torch.ones_like(x),
        max_new_tokens=6,
        min_new_tokens=6,
        do_sample=False,
        cache_implementation="static",
        pad_token_id=0,
    )
)
