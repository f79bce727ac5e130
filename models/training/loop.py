"""The optimisation loop that all networks share."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from .resume import load_on_first_batch

REPORT_EVERY = 1000
WARM_UP_SHARE = 0.03
WEIGHT_DECAY = 0.03
LONGEST_GRADIENT = 2.0
MOMENTUM = 0.95
RESUMED_RATE = 0.5
"""Against the rate for a fresh network."""


@dataclass
class Run:
    steps: int
    work: Path
    """The folder for checkpoints."""
    output: Path
    resumes: bool = False
    """Whether to train on from the model that is at `output`."""
    seed: int = 1
    done: int = 0
    """Steps so far."""


def forward(network: nn.Module, inputs: Tensor, *others: Tensor) -> Tensor:
    """In bfloat16 where the processor has it, since that is faster."""
    has_it = inputs.is_cuda or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    if inputs.dim() == 4:
        inputs = inputs.contiguous(memory_format=torch.channels_last)
    with torch.autocast(inputs.device.type, torch.bfloat16, enabled=has_it):
        logits: Tensor = network(inputs, *others)
    return logits.float()


def _orthogonalised(matrix: Tensor) -> Tensor:
    """With all singular values brought near 1, by Newton-Schulz steps."""
    wide = matrix if len(matrix) <= matrix.shape[1] else matrix.T
    wide = wide / (wide.norm() + 1e-7)
    for _ in range(5):
        gram = wide @ wide.T
        wide = 3.4445 * wide + (2.0315 * gram @ gram - 4.775 * gram) @ wide
    return wide if len(matrix) <= matrix.shape[1] else wide.T


def _muon_step(weight: Tensor, momentum: Tensor, rate: float, decay: float) -> None:
    """PyTorch's own Muon works in bfloat16, which is slow on processors without it."""
    assert weight.grad is not None
    gradient = weight.grad.flatten(1)
    update = _orthogonalised(gradient.lerp(momentum.lerp_(gradient, 1 - MOMENTUM), MOMENTUM))
    # The factor gives the update about the size of AdamW's.
    step = 0.2 * max(update.shape) ** 0.5 * update.reshape(weight.shape)
    weight.data.mul_(1 - rate * decay).sub_(step, alpha=rate)


def fit(
    network: nn.Module,
    next_loss: Callable[[], Tensor],
    run: Run,
    rate: float,
    decay: float = WEIGHT_DECAY,
) -> None:
    """Muon for the inner layers' weights, and AdamW for the rest. Goes on from its checkpoint."""
    checkpoint = run.work / f"{run.output.stem}.pt"
    rate *= RESUMED_RATE if run.resumes else 1
    network.to(memory_format=torch.channels_last).train()
    inner = [weight for weight in network.parameters() if weight.dim() > 1][1:-1]
    momenta = [torch.zeros(weight.flatten(1).shape) for weight in inner]
    rest = [weight for weight in network.parameters() if all(weight is not w for w in inner)]
    optimiser = torch.optim.AdamW(rest, rate, weight_decay=WEIGHT_DECAY, fused=True)
    if checkpoint.exists():
        run.done, weights, moments, momenta = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
        # Or the first batches would be drawn again.
        torch.manual_seed(run.seed + run.done)
        print(f"{checkpoint.stem}: going on from step {run.done} of {checkpoint}", flush=True)
    elif run.resumes:
        load_on_first_batch(network, run.output)
    started, total = time.monotonic(), torch.zeros(())
    while run.done < run.steps:
        loss = next_loss()
        network.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), LONGEST_GRADIENT)
        progress = run.done / run.steps
        share = min(progress / WARM_UP_SHARE, 1 - progress)
        optimiser.param_groups[0]["lr"] = rate * share
        optimiser.step()
        for weight, momentum in zip(inner, momenta, strict=True):
            _muon_step(weight, momentum, rate * share, decay)
        total += loss.detach()
        run.done += 1
        if run.done % REPORT_EVERY == 0:
            seconds, mean = time.monotonic() - started, float(total) / REPORT_EVERY
            print(
                f"{checkpoint.stem}: step {run.done}, loss {mean:.4f}, {seconds:.0f} s", flush=True
            )
            total.zero_()
        if run.done % REPORT_EVERY == 0 or run.done == run.steps:
            state = run.done, network.state_dict(), optimiser.state_dict(), momenta
            # A run that is stopped while saving must leave the last checkpoint whole.
            partial = checkpoint.with_suffix(".partial")
            torch.save(state, partial)
            partial.replace(checkpoint)
    network.eval()
