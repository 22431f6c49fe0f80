from consoled.engine import Music, Sound

from .well import WellEvent

_CALL = "D5:360 F#5:180 A5:360 F#5:180 G5 A5 | B5:360 A5:180 F#5:540 -:360"
_ANSWER = "G5:360 B5:180 D6:360 B5:180 A5 G5 | E5:360 F#5:180 A5:540 -:360"
_HOME = "G5:180 A5 B5 G5 E5:360 C#5 | D5:540 A4:180 D5:360 -"
_BRIDGE = "B5:540 A5:180 G5:360 D5 | A5:540 G5:180 F#5:360 D5 | G5:180 F#5 E5 G5 B5:360 G5 | A5:360 C#6 E6 -"
_D, _B, _G, _A = (
    f"({root}:180 - {fifth} {root})*2"
    for root, fifth in (("D3", "A3"), ("B2", "F#3"), ("G2", "D3"), ("A2", "E3"))
)
THEME = Music(
    "theme",
    f"{_CALL} | {_ANSWER} | {_CALL} | {_HOME} | {_BRIDGE} | {_CALL} | {_HOME}",
    f"triangle {_D} {_B} {_G} {_A} | {_D} {_B} {_A} {_D} | {_G} {_D} {_G} {_A} | {_D} {_B} {_A} {_D}",
    "noise 300:30 -:330 5000:30 -:150 5000:20 -:160",
)
HURRY = Music(
    "hurry",
    "(D5:120 F5 A5 F5 D6 A5 F5 A5)*2 | (D5 G5 A#5 G5 D6 A#5 G5 A#5)*2 | "
    "(D5 F5 G#5 F5 D6 G#5 F5 G#5)*2 | E5 A5 C#6 A5 E6 C#6 A5 C#6 E6:240 C#6 A5 -",
    "triangle (D3:120 -)*8 (G2 -)*8 (A#2 -)*8 (A2 -)*8",
    "noise 5000:20 -:220",
)
GO = Sound("go", "A4:70 D5 A5:160", priority=3)
FASTER = Sound("faster", "D5:50 E5 F#5 G5 A5 B5 C#6 D6:120", wave="triangle", priority=3)
SENT = Sound("sent", "900:25 600 300:60", wave="noise", priority=2)
WARNING = Sound("warning", "A#4:70 -:30 A#4:70", wave="sawtooth", priority=3)
VICTORY = Sound(
    "victory", "D5:130 F#5 A5 D6:260 B5:130 D6 E6 F#6:650", "triangle D3:390 G3 A3:260 D4:650", priority=6
)
BURIED = Sound("buried", "A4:170 G4 F4 E4 D4:340 C#4 D4:600", "triangle D3:680 A2 D2:600", priority=6)
CLEARS = (
    Sound("one-row", "D5:50 A5:110", priority=4),
    Sound("two-rows", "D5:50 F#5 A5 D6:130", priority=4),
    Sound("three-rows", "D5:50 F#5 A5 D6 F#6:170", priority=4),
    Sound("four-rows", "D5:50 F#5 A5 D6 A5 D6 F#6 A6:260", "triangle D3:200 D4:400", priority=5),
)
OF_EVENT = {
    WellEvent.MOVE: Sound("move", "A4:12", wave="triangle", priority=0),
    WellEvent.TURN: Sound("turn", "D5:15 A5:20", wave="triangle", priority=0),
    WellEvent.DROP: Sound("drop", "500:15 300 170 110:45", "noise 900:50"),
    WellEvent.LOCK: Sound("lock", "D3:40", wave="triangle"),
    WellEvent.HOT: Sound("hot", "A5:40 D6 A5 D6 A6:120", wave="sine", priority=3),
    WellEvent.MELT: Sound(
        "melt", "900:40 700 780 560 620 420 470 300", "noise 6000:250", wave="sine", priority=2
    ),
    WellEvent.RUBBLE: Sound("rubble", "90:60 120 80 140:90", "noise 250:270", wave="sawtooth", priority=3),
}
ALL = (THEME, HURRY, GO, FASTER, SENT, WARNING, VICTORY, BURIED, *CLEARS, *OF_EVENT.values())
