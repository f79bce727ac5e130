"""The grid model: every cell is compared with those that look like it, and those around it."""

import torch
from torch import Tensor, nn

from .scenes.houses import BOXES, DIAGONALS, NEIGHBOURS, WINDOWS

FEATURES = 79
ROLES = 4
"""Empty, given, entry, unseen."""
SIGNS = ["swapped", "diagonal", "hyper", "jigsaw", "killer", "lookalike"]
OUTPUTS = [ROLES, 2, 2, len(SIGNS)]
"""Per cell: its role, trust in its digit, borders to the right and below, its vote on each sign."""
WIDTH = 64
HEADS = 2
KEY = 8
VALUE = 16


def _places() -> Tensor:
    def describe(i: int) -> list[bool]:
        row, column = divmod(i, 9)
        marked = [any(i in house for house in houses) for houses in (DIAGONALS, WINDOWS)]
        edges = [test for n in (row, column) for test in (n % 3 == 0, n % 3 == 2, n == 0, n == 8)]
        return [*marked, BOXES[i] % 2 == 0, *edges]

    return torch.tensor([describe(i) for i in range(81)]).float()


def _surroundings() -> Tensor:
    """Rows of weights that average a cell's neighbours, and its row and column."""
    beside = torch.tensor([[j in NEIGHBOURS[i] for j in range(81)] for i in range(81)])
    index = torch.arange(81)
    in_line = (index // 9 == index[:, None] // 9) ^ (index % 9 == index[:, None] % 9)
    return torch.stack([cells / cells.sum(1, keepdim=True) for cells in (beside, in_line)])


class Comparison(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.keys = nn.ModuleList(nn.Linear(WIDTH, KEY, bias=False) for _ in range(HEADS))
        self.values = nn.ModuleList(nn.Linear(WIDTH, VALUE) for _ in range(HEADS + 2))
        self.overall = nn.Linear(WIDTH, 2 * VALUE)
        self.from_overall = nn.Linear(2 * VALUE, 96, bias=False)
        self.mixed = nn.Linear(WIDTH + HEADS * (VALUE + 1) + 2 * VALUE, 96)
        self.back = nn.Linear(96, WIDTH)
        self.back.weight.data *= 0.3
        self.beside, self.in_line = _surroundings()

    def forward(self, cells: Tensor) -> Tensor:
        parts = [cells, self.beside @ self.values[-1](cells), self.in_line @ self.values[-2](cells)]
        for to_key, to_value in zip(self.keys, self.values, strict=False):
            # Attention by distance finds a cell's likes, and its sum says how many they are.
            keys = to_key(cells)
            halves = (keys * keys) @ torch.full((KEY, 1), 0.5)
            likeness = torch.exp(keys @ keys.transpose(-1, -2) - halves - halves.transpose(-1, -2))
            count = likeness @ torch.ones(81, 1)
            parts += [likeness @ to_value(cells) / count, count * 0.04]
        overall = torch.full((1, 81), 1 / 27) @ self.overall(cells).relu()
        hidden = self.mixed(torch.cat(parts, -1)) + self.from_overall(overall)
        return cells + self.back(hidden.relu())


class GridReader(nn.Module):
    """[..., 81, FEATURES] -> [..., 81, sum(OUTPUTS)]."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(FEATURES, 96)
        self.place = nn.Linear(_places().shape[1], 96, bias=False)
        self.layers = nn.Sequential(
            nn.ReLU(), nn.Linear(96, WIDTH), Comparison(), Comparison(), Comparison()
        )
        self.head = nn.Linear(WIDTH, sum(OUTPUTS))
        self.places = _places()

    def forward(self, features: Tensor) -> Tensor:
        outputs: Tensor = self.head(self.layers(self.first(features) + self.place(self.places)))
        return outputs
