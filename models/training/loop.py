"""The optimisation loop and the ONNX export that both networks share."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

REPORT_EVERY = 500


def fit(
    network: nn.Module, next_loss: Callable[[], Tensor], steps: int, rate: float, checkpoint: Path
) -> None:
    network.to(memory_format=torch.channels_last).train()
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=steps, pct_start=0.04, anneal_strategy="linear"
    )
    started, total = time.monotonic(), 0.0
    for step in range(1, steps + 1):
        loss = next_loss()
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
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
