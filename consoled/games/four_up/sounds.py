from consoled.engine import Music, Sound

_ASK = "E5:300 G5 A5:600 -:300 G5 E5:600 | D5:300 E5 G5:600 E5:900 -:300"
_MUSE = "C5:300 E5 F5:600 -:300 A5 G5:600 | F5:300 E5 D5:600 B4:900 -:300"
_REPLY = "F5:300 A5 C6:600 B5:300 G5 E5:600 | D5:300 B4 G#4:600 A4:900 -:300"
_A, _C, _F, _G, _E = (
    f"({root}:300 - {fifth} -)*2"
    for root, fifth in (("A2", "E3"), ("C3", "G3"), ("F2", "C3"), ("G2", "D3"), ("E2", "B2"))
)
THEME = Music(
    "theme",
    f"{_ASK} | {_MUSE} | {_ASK} | {_REPLY}",
    f"triangle {_A} {_C} {_F} {_G} | {_A} {_C} {_F} E2:300 - B2 - A2 - E3 -",
    "noise -:600 6000:20 -:580",
    wave="triangle",
)
MATCH_POINT = Music(
    "match-point",
    "(A4:200 E5 A5 E5 B5 E5 C6 E5)*2 | (F4 C5 F5 C5 A5 C5 B5 C5)*2 | "
    "(D5 F5 A5 F5 D6 F5 C6 F5)*2 | E5 G#5 B5 G#5 E6 B5 G#5 B5 E5:800 -",
    "triangle (A2:200 -)*8 (F2 -)*8 (D3 -)*8 (E2 -)*8",
    "noise 300:30 -:370 6000:20 -:380",
    wave="triangle",
)
AIM = Sound("aim", "E5:14", wave="triangle", priority=0)
REFUSED = Sound("refused", "D3:60 -:25 D3:80", wave="sawtooth", priority=2)
HURRY = Sound("hurry", "B5:45", priority=2)
BURST = Sound("burst", "2400:30 1500 900 500:70", wave="noise", priority=3)
SPILL = Sound("spill", "(420:30 260 -:20)*5 130:140", "noise 700:400", priority=3)
VICTORY = Sound(
    "victory", "A4:120 C#5 E5 A5:240 E5:120 A5 B5 C#6:700", "triangle A2:600 E3:360 A3:700", priority=6
)
DEFEAT = Sound("defeat", "E5:200 C5 B4 G#4 A4:700", "triangle E3:800 A2:700", priority=6)
LANDINGS = tuple(  # by row: a column rings higher as it fills
    Sound(f"land-{row + 1}", f"{note}:45 -:45 {note}:20", "noise 1800:15")
    for row, note in enumerate(("A3", "C4", "D4", "E4", "G4", "A4"))
)
FOUR = Sound("four", "A4:80 C#5 E5 A5:260", "triangle A2:500", priority=4)
RIVALS_FOUR = Sound("rivals-four", "A5:80 E5 C5 A4:260", "triangle A2:500", priority=4)
CHAIN = Sound("chain", "E5:60 A5 C#6 E6 C#6 E6 A6:220", "triangle A3:580", priority=5)
ALL = (
    THEME,
    MATCH_POINT,
    AIM,
    REFUSED,
    HURRY,
    BURST,
    SPILL,
    VICTORY,
    DEFEAT,
    FOUR,
    RIVALS_FOUR,
    CHAIN,
    *LANDINGS,
)
