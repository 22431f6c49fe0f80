from consoled.hal.device import Display


class CountingPanel(Display):
    """Counts the frames that a real one would be sent."""

    frames = 0

    def on_change(self):
        self.frames += 1
