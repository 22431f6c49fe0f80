from consoled.engine import Music, Sound

from .rules import Event

COUNT = Sound("count", "D5:90", wave="triangle", priority=3)
GO = Sound("go", "A5:80 D6:200", "triangle D4:280", priority=3)
DIVE = Sound("dive", "700:35 520 390 290 210:70", "noise 1800:60 900:80", wave="sine", priority=2)
CRASH = Sound("crash", "1200:40 600:60 300:90 150:130", wave="noise", priority=4)
WARNING = Sound("warning", "(A3:110 -:60)*3", wave="sawtooth", priority=3)
REEF = Sound("reef", "120:80 90 70:160", "noise 250:300", wave="triangle", priority=3)
ROUND = Sound("round", "D5:90 F5 A5 D6:300", "triangle D3:270 A3:300", priority=5)
WON = Sound(
    "won", "A4:130 D5 F#5 A5:260 G5:130 B5:260 C#6:130 D6:600", "triangle D3:650 G3:390 D3:730", priority=5
)
LOST = Sound("lost", "A4:220 F4 G4 E4 D4:600", "triangle D3:440 C3 D2:600", priority=5)
PEARLS = tuple(
    Sound(f"pearl-{number}", notes, wave="triangle", priority=2)
    for number, notes in enumerate(("D5:35 A5:60", "F5:35 C6:60", "G5:35 D6:60", "A5:35 E6:60"), 1)
)
EFFECTS = {
    Event.BREATHE: Sound("breathe", "D6:40 F6 A6 D7:90", wave="sine", priority=2),
    Event.STALL: Sound("stall", "140:40 110:50", priority=3),
    Event.SURFACE: Sound("surface", "260:30 390 580 860:50", wave="sine"),
}
_OARS = "noise 300:40 -:280 5000:20 -:140 2200:50 -:270 5000:20 -:140"
_SWELL = "D5:320 E5:160 F5:320 A5:160 | G5:320 E5:160 C5:480 | D5:160 F5 A5 B5:320 G5:160 |"
_DEEP = "A4:160 C5 E5 A5:320 E5:160 | F5:160 E5 D5 E5:480 | G4:160 B4 D5 G5:320 D5:160 |"
TUNES = (
    Music(
        "swell",
        f"{_SWELL} A5:640 -:320 | {_SWELL} F5:160 E5 C5 D5:480 |"
        "C6:320 A5:160 F5:320 A5:160 | B5:320 G5:160 D5:480 | A5:160 G5 F5 G5:320 E5:160 | D5:640 -:320",
        "triangle (D3:320 A3:160)*2 (C3:320 G3:160)*2 (G2:320 D3:160)*2 (D3:320 A2:160)*2",
        _OARS,
    ),
    Music(
        "undertow",
        f"{_DEEP} E5:320 B4:160 G#4:480 | {_DEEP} C5:160 B4 G#4 A4:480 |"
        "E5:320 A5:160 C6:320 B5:160 | A5:320 F5:160 D5:480 | G5:160 F5 D5 B4:320 D5:160 | E5:640 -:320",
        "triangle (A2:320 E3:160)*2 (D3:320 A3:160)*2 (G2:320 D3:160)*2 (E2:320 E3:160)*2",
        _OARS,
    ),
)
ALL = (COUNT, GO, DIVE, CRASH, WARNING, REEF, ROUND, WON, LOST, *PEARLS, *EFFECTS.values(), *TUNES)
