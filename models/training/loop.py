"""The optimisation loop and the ONNX export that both networks share."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

REPORT_EVERY = 500
WARM_UP_SHARE = 0.03
WEIGHT_DECAY = 0.03


def forward(network: nn.Module, inputs: Tensor) -> Tensor:
    """In bfloat16 where the processor has it, since that is faster."""
    with torch.autocast("cpu", enabled=bool(torch.cpu.get_capabilities().get("avx512_bf16"))):
        logits: Tensor = network(inputs.contiguous(memory_format=torch.channels_last))
    return logits.float()


def _as_matrix(weight: Tensor) -> Tensor:
    """A row per output, sharing the memory of a channels-last weight."""
    return weight.detach().movedim(1, -1).view(len(weight), -1)


def fit(
    network: nn.Module, next_loss: Callable[[], Tensor], steps: int, rate: float, checkpoint: Path
) -> None:
    """Muon for the inner layers' weights, and AdamW for the rest."""
    network.to(memory_format=torch.channels_last).train()
    inner = [weight for weight in network.parameters() if weight.dim() > 1][1:-1]
    matrices = [_as_matrix(weight) for weight in inner]
    rest = [weight for weight in network.parameters() if all(weight is not w for w in inner)]
    optimisers = [
        torch.optim.AdamW(rest, rate, weight_decay=WEIGHT_DECAY, fused=True),
        torch.optim.Muon(matrices, rate, WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
    ]
    started, total = time.monotonic(), 0.0
    for step in range(1, steps + 1):
        loss = next_loss()
        network.zero_grad()
        torch.autograd.backward(loss)
        for matrix, weight in zip(matrices, inner, strict=True):
            matrix.grad = _as_matrix(weight.grad)
        share = min(step / (WARM_UP_SHARE * steps), 1 - (step - 1) / steps)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * share
            optimiser.step()
        total += loss.item()
        if step % REPORT_EVERY == 0 or step == steps:
            seconds = time.monotonic() - started
            print(
                f"step {step}/{steps} loss {total / REPORT_EVERY:.4f} {seconds:.0f} s", flush=True
            )
            torch.save(network.state_dict(), checkpoint)
            total = 0
    network.eval()


def export(network: nn.Module, shape: tuple[int, ...], path: Path) -> None:
    network.to(memory_format=torch.contiguous_format).eval()
    torch.onnx.export(
        network,
        (torch.zeros(shape),),
        path,
        input_names=["input"],
        output_names=["logits"],
        opset_version=13,
        dynamo=False,
    )
