"""Inference mode with frozen weights, and batches of several sizes."""

import timm
import torch

torch.manual_seed(0)
model = torch.compile(
    timm.create_model("test_convnext", num_classes=5).eval(), options={"freezing": True}
)
with torch.inference_mode():
    for batch in (4, 4, 3, 2):
        print(model(torch.randn(batch, 3, 32, 32)).softmax(-1).amax(-1))
