"""What the displays on an SPI bus share. They cannot be read, so they are set up again and again."""

from math import inf

from ..device import DeviceContext, Display


class SpiDisplay(Display):
    answers = False
    on_spi = True

    def __init__(self, name: str, context: DeviceContext) -> None:
        super().__init__(name)
        self._clock = context.inputs.clock
        self._upkeep_was_at = -inf

    def upkeep_is_due(self, every: float) -> bool:
        """True once in `every` seconds, however often new frames bring `work` forward."""
        now = self._clock()
        if due := now >= self._upkeep_was_at + every:
            self._upkeep_was_at = now
        self.interval = self._upkeep_was_at + every - now
        return due
