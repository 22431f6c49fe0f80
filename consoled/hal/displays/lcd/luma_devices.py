"""luma's two devices, made to leave the glass alone. Only this overrides luma's internals."""

from luma.lcd.device import pcd8544, st7789

from .port import Port

_DISPLAY_ON, _PIXEL_FORMAT, _RGB565 = 0x29, 0x3A, 0x05


class _Passive:
    def __init__(self, port: Port) -> None:
        # Given no backlight, luma takes GPIO 18 for one, through RPi.GPIO.
        super().__init__(port, backlight=lambda on: None)  # type: ignore[call-arg]

    def clear(self) -> None:
        """The first picture covers everything."""

    def cleanup(self) -> None:
        """The painter switches it off."""


class LumaPcd8544(_Passive, pcd8544):  # type: ignore[misc]
    pass


class LumaSt7789(_Passive, st7789):  # type: ignore[misc]
    """luma sets the chip up only in its constructor. This keeps those commands, to send as often as needed."""

    def __init__(self, port: Port) -> None:
        self.set_up: list[tuple[int, ...]] = []
        self._listing = True
        super().__init__(port)
        self._listing = False

    def command(self, code: int, *arguments: int) -> None:
        if not self._listing:
            super().command(code, *arguments)
        elif code == _PIXEL_FORMAT:
            self.set_up.append((code, _RGB565))  # two bytes a pixel, where luma sends three
        elif code != _DISPLAY_ON:
            self.set_up.append((code, *arguments))
