"""Draws the crops that the model gets wrong more often, since the rest teach it little."""

import numpy as np

from .scenes.paint import Array

LEAST_PRIORITY = 0.08
"""How often a crop with no loss is drawn, against one with a loss of FULL_PRIORITY_LOSS."""
FULL_PRIORITY_LOSS = 0.4
DRAWS_PER_REFRESH = 200


class HardExamples:
    """Importance sampling: the weights undo the bias, so the probabilities stay calibrated."""

    def __init__(self, pool: Array, rng: np.random.Generator) -> None:
        self.pool, self.rng = pool, rng
        self.priorities = np.ones(len(pool))
        self.draws = 0
        self._refresh()

    def _refresh(self) -> None:
        self.weights = (self.priorities.mean() / self.priorities).astype(np.float32)
        self.thresholds = np.cumsum(self.priorities)

    def draw(self, count: int) -> tuple[Array, Array]:
        """Members of the pool, and a weight for the loss of each."""
        self.draws += 1
        if self.draws % DRAWS_PER_REFRESH == 0:
            self._refresh()
        self.drawn = np.searchsorted(self.thresholds, self.rng.random(count) * self.thresholds[-1])
        return self.pool[self.drawn], self.weights[self.drawn]

    def note(self, losses: Array) -> None:
        """Takes the loss of each crop of the last draw; NaN if it had none."""
        wanted = np.clip(np.sqrt(losses.clip(min=0) / FULL_PRIORITY_LOSS), LEAST_PRIORITY, 1)
        # One lucky augmentation shouldn't make a hard crop rare.
        kept = self.priorities[self.drawn]
        self.priorities[self.drawn] = np.where(np.isnan(losses), kept, np.fmax(wanted, kept / 4))
