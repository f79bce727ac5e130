"""The two convolutional networks. Both use only convolutions and ReLU, which run fastest."""

from torch import Tensor, nn

from .classes import CLASS_COUNT

MARKS = 2
"""A drawn diagonal, and a cage."""
POSES = 8
"""Quarter turns 0 to 3, then the same for a mirror image."""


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


class CellReader(nn.Module):
    """[n, 1, 32, 32] crops in -1..1 -> [n, CLASS_COUNT + MARKS + POSES] logits."""

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            block(1, 24, 2, 4),
            block(24, 32),
            block(32, 48, 2),
            block(48, 48),
            block(48, 64, 2),
            block(64, 64),
            nn.Flatten(),
            nn.Linear(64 * 16, 160, bias=False),
            nn.BatchNorm1d(160),
            nn.ReLU(inplace=True),
        )
        self.head = nn.Linear(160, CLASS_COUNT + MARKS + POSES)

    def forward(self, crops: Tensor) -> Tensor:
        logits: Tensor = self.head(self.features(crops))
        return logits
