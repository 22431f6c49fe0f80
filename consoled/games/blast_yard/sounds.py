from consoled.engine import Music, Sound

READY = Sound("ready", "D5:90 -:160 D5:90", priority=3)
GO = Sound("go", "A5:70 D6:220", priority=3)
DROP = Sound("drop", "A3:25 D3:45", wave="triangle", priority=1)
BLAST = Sound("blast", "900:40 500:60 260:90 130:140", "triangle D2:120 A1:160", wave="noise", priority=2)
CHAIN = Sound("chain", "1800:40 1000:50 500:80 220:160", "triangle A2:100 D2:180", wave="noise", priority=2)
GIFT = Sound("gift", "D5:45 F#5 A5 D6:100", priority=3)
SHIELD_LOST = Sound("shield-lost", "E6:35 A#5 E6 A#5 E5:90", priority=3)
OUT = Sound("out", "A5:60 F5 D5 G#4:90 D4:220", wave="sawtooth", priority=4)
BACK = Sound("back", "D4:50 A4 D5 F#5 A5 D6:200", priority=5)
ALARM = Sound("alarm", "(A5:140 D#5)*4", wave="sawtooth", priority=4)
SLAM = Sound("slam", "D2:45", wave="triangle", priority=0)
ROUND = Sound("round", "A4:100 D5 F#5 A5:200 F#5:100 A5:350", "triangle D3:300 A3 D3:350", priority=5)
DRAW = Sound("draw", "F4:180 E4 D#4:400", wave="triangle", priority=5)
VICTORY = Sound(
    "victory",
    "D5:130 D5 F#5 A5:260 G5:130 B5:260 A5:130 G5 E5 C#6:260 A5:130 D6:650",
    "triangle D3:650 G3:390 A3:780 D3:650",
    priority=6,
)
_TUNE = """
    D4:150 - F4 D4 A4 - G#4 A4 | C5 - A4 F4 G4 F4 D4 - | A#3 - D4 F4 A#4 - A4 G4 | A4 E4 C#4 E4 A4 - - - |
    D5 - C5 A4 C5 - A4 F4 | G4 - A#4 G4 D5 - C5 A#4 | A4 F4 D4 F4 E4 G4 C#4 E4 | D4 - A3 - D4 - - -
"""
_BASS = "triangle (D2:300 A2)*4 (A#1 F2)*2 (A1 E2)*2 (D2 A2)*2 (G2 D3)*2 D2 A2 A1 E2 (D2 A2)*2"
SHORT_FUSE = Music("short-fuse", _TUNE, _BASS, "noise 200:40 -:260 5000:30 -:270")
CLOSING_IN = Music(
    "closing-in",
    "(D5:110 A4 D5 F5)*2 (D#5 A#4 D#5 G5)*2 (E5 B4 E5 G#5)*2 A5 G#5 A5 E5 F5 E5 C#5 A4",
    "triangle (D2:220 D3)*2 (D#2 D#3)*2 (E2 E3)*2 (A2 A1)*2",
    "noise 5000:30 -:190",
)
ALL = (
    READY,
    GO,
    DROP,
    BLAST,
    CHAIN,
    GIFT,
    SHIELD_LOST,
    OUT,
    BACK,
    ALARM,
    SLAM,
    ROUND,
    DRAW,
    VICTORY,
    SHORT_FUSE,
    CLOSING_IN,
)
