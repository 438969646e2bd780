import glob

import torch

torch.ops.load_library(glob.glob("triple*.so")[0])
values = torch.arange(1000, dtype=torch.float32, device="cuda")
assert torch.equal(torch.ops.sample.triple(values), values * 3)
