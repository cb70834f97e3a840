"""Exports with a dynamic length, saves, loads and runs."""

import io

import torch
from transformers import DistilBertConfig, DistilBertModel


class Embedder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.body = DistilBertModel(
            DistilBertConfig(vocab_size=64, dim=16, n_layers=1, n_heads=2, hidden_dim=32)
        )

    def forward(self, ids):
        return self.body(ids).last_hidden_state.mean(1)


torch.manual_seed(0)
length = torch.export.Dim("length", max=64)
program = torch.export.export(
    Embedder().eval(), (torch.randint(0, 64, (2, 7)),), dynamic_shapes=({1: length},)
)
file = io.BytesIO()
torch.export.save(program.run_decompositions(), file)
file.seek(0)
loaded = torch.export.load(file).module()
for size in (5, 12):
    print(loaded(torch.randint(0, 64, (2, size))).sum().item())
