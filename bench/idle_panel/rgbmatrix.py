"""A panel that does nothing, as the peers were timed against. The strict stand-in's own work would hide ours."""


class RGBMatrixOptions:
    pass


class RGBMatrix:
    def __init__(self, options=None):
        pass

    def CreateFrameCanvas(self):
        return self

    def SetImage(self, image):
        pass

    def Clear(self):
        pass

    def SwapOnVSync(self, canvas):
        return canvas
