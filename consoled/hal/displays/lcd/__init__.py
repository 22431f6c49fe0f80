"""The SPI LCDs, through `luma.lcd` in a helper process."""
