"""The convolutional networks. They use only convolutions and ReLU, which run fastest."""

import torch
from torch import Tensor, nn

from .labels import KINDS, SYMBOLS

POSES = 8
"""Quarter turns 0 to 3, then the same for a mirror image."""
CELL_OUTPUTS = [KINDS, len(SYMBOLS), 3, POSES]
"""The kind; the symbol; whether it is crossed, shows a cage and is decorated; the pose."""
CLOSE_OUTPUTS = [KINDS, len(SYMBOLS), 4, 1, 2 * 9 * 64]
"""The kind; the symbol; a cage's walls; whether there is a sum; and for each mark,
in a classic puzzle and then in a killer, a map of where it is."""
STRIP_SHAPE = (48, 96)
SUM_OUTPUTS = [1, 5, 10]
"""At each place: whether the sum is there; its tens; its units."""
FLAT_SIDE = 320


def block(
    inputs: int, outputs: int, stride: int = 1, size: int = 3, dilation: int = 1
) -> nn.Module:
    padding = dilation * ((size - 1) // 2)
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """[n, 1, h, w] local contrast -> [n, 4, h/4, w/4] logits of "a cell's centre is here".

    The four channels are the 2x2 pixels of a map at half the input's resolution.
    """

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(block(1, 12, 2, 4), block(12, 24, 2), block(24, 24))
        self.down = nn.Sequential(block(24, 48, 2), block(48, 48))
        self.context = nn.Sequential(block(48, 48, dilation=2), block(48, 48))
        self.up = nn.Sequential(block(48, 96, size=1), nn.PixelShuffle(2))
        self.head = nn.Sequential(block(24, 16), nn.Conv2d(16, 4, 3, padding=1))

    def forward(self, contrast: Tensor) -> Tensor:
        fine = self.fine(contrast)
        coarse = self.down(fine)
        logits: Tensor = self.head(fine + self.up(coarse + self.context(coarse)))
        return logits


def dense(inputs: int, outputs: int) -> nn.Module:
    linear = nn.Linear(inputs, outputs, bias=False)
    return nn.Sequential(nn.Flatten(), linear, nn.BatchNorm1d(outputs), nn.ReLU(inplace=True))


class CellReader(nn.Module):
    """[n, 1, 32, 32] crops -> [n, sum(CELL_OUTPUTS)] logits."""

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            block(1, 24, 2, 4),
            block(24, 32),
            block(32, 48, 2),
            block(48, 48),
            block(48, 64, 2),
            block(64, 64),
            dense(64 * 16, 160),
        )
        self.head = nn.Linear(160, sum(CELL_OUTPUTS))

    def forward(self, crops: Tensor) -> Tensor:
        logits: Tensor = self.head(self.features(crops))
        return logits


class CloseReader(nn.Module):
    """[n, 3, 64, 64] close-ups -> [n, sum(CLOSE_OUTPUTS)] logits."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            block(3, 32, 2, 4), block(32, 32, 2), block(32, 48), block(48, 64, 2)
        )
        self.context = nn.Sequential(block(64, 64), block(64, 64))
        self.down = nn.Sequential(block(64, 80, 2), block(80, 80))
        self.up = nn.Sequential(block(80, 256, size=1), nn.PixelShuffle(2))
        self.marks = nn.Conv2d(64, 2 * 9, 1)
        self.whole = nn.Sequential(block(80, 48, size=1), dense(48 * 16, 128))
        self.head = nn.Linear(128, sum(CLOSE_OUTPUTS[:-1]))

    def forward(self, close_ups: Tensor) -> Tensor:
        fine = self.fine(close_ups)
        fine = fine + self.context(fine)
        coarse = self.down(fine)
        marks = self.marks(fine + self.up(coarse)).flatten(1)
        return torch.cat([self.head(self.whole(coarse)), marks], 1)


class SumReader(nn.Module):
    """[n, 3, *STRIP_SHAPE] strips -> [n, sum(SUM_OUTPUTS), 6, 12] logits."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(block(3, 32, 2, 4), block(32, 48, 2), block(48, 48))
        self.down = nn.Sequential(block(48, 80, 2), block(80, 80))
        self.context = nn.Sequential(block(80, 80), block(80, 80))
        self.head = nn.Conv2d(80, sum(SUM_OUTPUTS), 1)

    def forward(self, strips: Tensor) -> Tensor:
        coarse = self.down(self.fine(strips))
        logits: Tensor = self.head(coarse + self.context(coarse))
        return logits


class WallFinder(nn.Module):
    """[n, 4, FLAT_SIDE, FLAT_SIDE] grids -> [n, 2, 20, 20] logits of a wall and of a sum."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            block(4, 16, 2, 4), block(16, 32, 2), block(32, 48, 2), block(48, 48), block(48, 64, 2)
        )
        self.context = nn.ModuleList(
            nn.Sequential(block(64, 64), block(64, 64, dilation=2)) for _ in range(3)
        )
        self.head = nn.Conv2d(64, 2, 1)

    def forward(self, grids: Tensor) -> Tensor:
        places = self.fine(grids)
        for wider in self.context:
            places = places + wider(places)
        logits: Tensor = self.head(places)
        return logits
