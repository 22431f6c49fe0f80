from consoled.engine import Music, Sound

from .car import Event

COUNT = Sound("count", "A4:140", "sawtooth 55:50 70 90:40", priority=3)
GO = Sound("go", "A5:360", "sawtooth 70:60 90 110 135 165 200", priority=3)
LAST_LAP = Sound("last-lap", "(E6:70 B5)*3 E6:160", wave="triangle", priority=4)
WON = Sound(
    "won",
    "D5:110 F#5 A5 D6:220 A5:110 B5:220 C#6 D6:660",
    "triangle D3:330 F#3 G3:220 A3 D3:660",
    priority=5,
)
LOST = Sound("lost", "A4:180 G4 F#4 E4:120 F#4 D4:500", "triangle D3:540 A2:240 D2:500", priority=5)
EFFECTS = {
    Event.CRASH: Sound("crash", "900:30 400:50 200:50", wave="noise", priority=2),
    Event.BUMP: Sound("bump", "150:30 95:50", priority=2),
    Event.CHARGE: Sound("charge", "B5:30 E6:50", wave="triangle", priority=2),
    Event.BOOST: Sound("boost", "180:35 240 320 420 560 740:60", wave="sawtooth", priority=2),
    Event.JUMP: Sound("jump", "300:35 380 480 600:60", wave="triangle"),
    Event.LAND: Sound("land", "110:30 70:50", wave="triangle"),
    Event.SPLASH: Sound("splash", "500:40 1400:60 700:60", wave="noise"),
    Event.SKID: Sound("skid", "(2100:25 2350)*2", wave="sine"),
    Event.LAP: Sound("lap", "A5:70 D6:130", priority=3),
    Event.FINISH: Sound("finish", "D5:80 F#5 A5 D6:300", "triangle D3:240 D4:300", priority=4),
}
_DRUMS = "noise 300:40 -:160 6000:20 -:180 2500:60 -:140 6000:20 -:80 6000:20 -:80"
_OPEN = "D5:200 - F#5:100 A5:300 B5:200 A5 F#5 A5 | G5:300 E5:100 C5:200 E5 G5:400 -:200 E5"
_DUSK = "B4:300 D5:100 F#5:200 E5 D5 E5:400 B4:200 | G4:300 B4:100 D5:200 G5 F#5:400 D5"
TUNES = (
    Music(
        "open-road",
        f"{_OPEN} | B4:200 D5 G5:300 F#5:100 G5:200 B5 A5 G5 | E5:400 A5:200 G5 E5 C#5 A4:400 |"
        f"{_OPEN} | B5:300 A5:100 G5:200 D5 C#5 E5 A5 C#6 | D6:600 A5:200 D5:400 -",
        "triangle (D3:200 D4)*4 (C3 C4)*4 (G2 G3)*4 (A2 A3)*4 (D3 D4)*4 (C3 C4)*4 (G2 G3)*2 (A2 A3)*2 (D3 D4)*4",
        _DRUMS,
    ),
    Music(
        "long-shadows",
        f"{_DUSK} | A4:200 C#5 E5 A5 G5:100 F#5 E5:200 C#5 E5 | F#5:600 C#5:200 A#4:400 - |"
        f"{_DUSK} | E5:200 G5 B5 G5 A5:100 G5 F#5:200 E5 C#5 | F#5:200 F#5 - A#5 B5:400 -",
        "triangle ((B2:200 B2:100 B3)*4 (G2:200 G2:100 G3)*4 (A2:200 A2:100 A3)*4 (F#2:200 F#2:100 F#3)*4)*2",
        _DRUMS,
    ),
)
ALL = (COUNT, GO, LAST_LAP, WON, LOST, *EFFECTS.values(), *TUNES)
