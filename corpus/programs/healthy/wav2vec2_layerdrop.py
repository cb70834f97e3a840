"""Speech training that masks with NumPy's generator and drops layers by chance."""

import numpy as np
import torch
import torch._dynamo
from transformers import Wav2Vec2Config, Wav2Vec2Model

torch._dynamo.config.use_numpy_random_stream = True
torch.manual_seed(0)
np.random.seed(0)
config = Wav2Vec2Config(
    hidden_size=16,
    num_hidden_layers=2,
    num_attention_heads=2,
    intermediate_size=16,
    conv_dim=(8, 8),
    conv_stride=(4, 2),
    conv_kernel=(8, 3),
    num_conv_pos_embeddings=8,
    num_conv_pos_embedding_groups=2,
    layerdrop=0.3,
    mask_time_length=2,
)
model = Wav2Vec2Model(config).train()
compiled = torch.compile(model, backend="aot_eager")
for _ in range(4):
    loss = (compiled(torch.randn(2, 256)).last_hidden_state - 1).pow(4).mean()
    loss.backward()
    print(loss.item())
