from consoled.engine import Music, Sound

from .rules import Event

_WICKS = tuple(
    Sound(f"wick-{step}", f"{note}:35", wave="triangle", priority=0)
    for step, note in enumerate(("D5", "F5", "G5", "A5", "C6", "D6"), 1)
)
READY = Sound("ready", "D4:110 A4 F4 D5:260", "triangle D3:330 A3:260", priority=3)
OIL = Sound("oil", "G4:35 D5 A4 E5 B5:80", wave="sine", priority=2)
FLARE = Sound("flare", "D4:30 A4 D5 F#5 A5 D6:180", "noise 900:60 2000 5000:200", priority=3)
FLARE_OUT = Sound("flare-out", "A4:50 F4 D4:120", wave="triangle", priority=2)
BANISH = tuple(
    Sound(f"banish-{count}", notes, priority=3)
    for count, notes in enumerate(
        ("D5:40 F#5 A5:100", "E5:40 G#5 B5:100", "F#5:40 A#5 C#6:100", "A5:40 C#6 E6 A6:180"), 1
    )
)
SIGNALS = {
    Event.NO_OIL: Sound("no-oil", "700:30", wave="noise", priority=0),
    Event.GUTTER: Sound("gutter", "(A5:50 -:200)*3", priority=2),
    Event.CHASE: Sound("howl", "D3:70 F3 G#3 A3:240 G#3:120", wave="sawtooth", priority=2),
    Event.SCATTER: Sound("bell", "A5:160 D5:340", wave="sine", priority=2),
}
EXTRA_LIFE = Sound("extra-life", "D5:70 A5 F#5 D6 A5 F#6:200", priority=4)
SNUFFED = Sound("snuffed", "A4:90 G#4 F4 E4 C#4 D3:380", "noise 3000:120 1200 500:300", priority=4)
CLEARED = Sound(
    "cleared", "D5:110 F#5 A5 B5:220 A5:110 E5 F#5 D6:440", "triangle D3:330 G3 A3:220 D4:440", priority=5
)
GAME_OVER = Sound(
    "game-over", "F4:260 E4 D4 A#3 A3 C#4 D4:700", "triangle D3:780 A2 D2:700", wave="triangle", priority=5
)
VICTORY = Sound(
    "victory",
    "A4:150 D5 F#5 A5:450 B5:150 A5 G5 B5:450 A5:150 F#5 D5 E5 A5 C#6 D6:750",
    "triangle D3:900 G3 A3 D3:750",
    priority=5,
)
PROWL = Music(
    "prowl",
    """
    D4:160 - F4 A4 - G#4 A4:320 -:160 F4 E4 D4 | A#3 - D4 F4 - E4 F4:320 -:160 G4 F4 D4
    G4 - A#4 D5 - C#5 D5:320 -:160 A#4 A4 G4 | A4 - E4 C#5 - A4 E5:320 -:160 C#5 A4 E4
    F5 - E5 D5 - A4 F4:320 -:160 A4 D5 E5 | F5 - D5 A#4 - F4 D4:320 -:160 F4 A#4 D5
    E5 - A#4 G4 - E4 C#5 - A4 G4 F4 E4 | D4:480 A3:160 C#4 E4 D4:320 -:640
    """,
    """triangle (D3:160 - A2)*4 (A#2 - F2)*4 (G2 - D3)*4 (A2 - E3)*4
    (D3 - A2)*4 (A#2 - F2)*4 (G2 - E3)*2 (A2 - E3)*2 (D3 - A2)*4""",
    "noise -:320 5000:25 -:135",
    wave="triangle",
)
BLAZE = Music(
    "blaze",
    "D5:100 A4 D5 F#5 A5 F#5 | G5 D5 G5 B5 A5 G5 | F#5 D5 F#5 A5 D6 A5 | C#6 A5 E5 G5 F#5 E5",
    "triangle (D3:100 D4 A3)*2 (G3 G4 D4)*2 (D3 D4 A3)*2 (A2 A3 E3)*2",
    "noise 2500:40 -:160 6000:20 -:80",
)
ALL = (
    *_WICKS, READY, OIL, FLARE, FLARE_OUT, *BANISH, *SIGNALS.values(),
    EXTRA_LIFE, SNUFFED, CLEARED, GAME_OVER, VICTORY, PROWL, BLAZE,
)  # fmt: skip


def wick(lit: int, lanes: int) -> Sound:
    """Three notes in turn, which climb as the maze fills with light."""
    return _WICKS[min(3, 4 * lit // lanes) + lit % 3]
