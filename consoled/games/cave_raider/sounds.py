from consoled.engine import Music, Sound

_PULSE = Sound("pulse", "1320:12 990 740:16", wave="triangle", priority=0)
SHOTS = {
    "pulse": _PULSE,
    "fan": _PULSE,
    "bounce": Sound("bounce", "620:12 930 1240:16", wave="triangle", priority=0),
    "lance": Sound("lance", "1900:12 1500 1100 800:20", wave="sawtooth", priority=0),
}
SPIT = Sound("spit", "330:20 250:35")
DENT = Sound("dent", "2400:20", wave="noise")
KILL = Sound("kill", "1500:25 800:35 400:50", wave="noise", priority=2)
WIPE_OUT = Sound("wipe-out", "A5:45 D6 F6 A6:90", priority=3)
GEM = Sound("gem", "D6:25 A6:50", wave="sine", priority=2)
ARMED = Sound("armed", "D5:50 F5 A5 D6 A5 D6:120", priority=4)
# The pitch climbs as the shield charges.
SKIMS = tuple(
    Sound(f"skim-{step}", f"{note}:40", wave="sine", priority=2)
    for step, note in enumerate(("D5", "F5", "A5"), 1)
)
SCRAPE = Sound("scrape", "5000:30 3200 5000", wave="noise", priority=3)
SHIELD = Sound("shield", "D6:60 E6 A6:200", "A5:60 C6 F6:200", wave="sine", priority=4)
BURST = Sound("burst", "A6:30 F6 D6 A5 F5 D5:90", "noise 3000:120", priority=4)
WRECK = Sound("wreck", "900:70 600:90 350:140 180:260", wave="noise", priority=5)
ALARM = Sound("alarm", "(G#4:160 D4)*3", wave="sawtooth", priority=5)
BOSS_DOWN = Sound("boss-down", "(700:70 300:110)*4 150:450", wave="noise", priority=6)
CLEARED = Sound("cleared", "D5:110 A4 D5 E5 F#5:220 A5 D6:380", "triangle D3:440 A3 D4:380", priority=6)
GAME_OVER = Sound(
    "game-over", "A4:260 F4 G4 E4 F4 C#4 D4:800", "D3:520 C3 A2 D2:800", wave="triangle", priority=6
)
VICTORY = Sound(
    "victory",
    "D5:140 F#5 A5 D6:420 B5:140 G5 B5 D6:420 C#6:140 A5 C#6 E6:420 F#6:280 E6:140 D6:840",
    "triangle D3:840 G3 A3 D3:1260",
    priority=6,
)
_DRUMS = "noise 200:40 -:260 5000:25 -:275"
_DESCENT = Music(
    "descent",
    """
    D5:300 A4:150 D5 F5:300 E5:150 D5 | C5:300 G4:150 C5 E5:450 -:150
    A#4:300 F4:150 A#4 D5:300 F5 | E5:150 D5 C#5 D5 E5:450 -:150
    A5:300 F5:150 D5 A5:300 G5:150 F5 | G5:300 E5:150 C5 G5:450 -:150
    F5:150 G5 F5 D5 A#4:300 D5 | C#5:150 E5 A5 G5 E5:300 C#5
    """,
    "triangle (D3:150 D2)*4 (C3 C2)*4 (A#2 F2)*4 (A2 E2)*4",
    _DRUMS,
)
_DEPTHS = Music(
    "depths",
    """
    B4:450 F#5 E5:300 | D5:150 E5 F#5:300 B4:600 | G4:450 D5 C#5:300 | A4:150 C#5 E5:300 F#5:600
    B5:450 F#5 A5:300 | G5:150 F#5 E5:300 D5:600 | E5:450 G5 D5:300 | C#5:300 A#4 F#4:600
    """,
    "sine (B2:150 F#3 B3 F#3)*4 (G2 D3 G3 D3)*2 (F#2 C#3 F#3 C#3)*2",
    _DRUMS,
    wave="triangle",
)
BOSS = Music(
    "boss",
    """
    D5:120 - D5 D#5 D5 - G#4 A4 | D5 - D5 F5 D#5 D5 C5 A4
    G5 - G5 G#5 G5 - C#5 D5 | A5 G#5 F5 D#5 D5 C#5 A4 -
    """,
    "sawtooth (D2:120 D3)*8 (G2 G3)*4 (A2 A3)*4",
    "noise 200:40 -:200 5000:25 -:95 5000:25 -:95",
)
THEMES = {"moss": _DESCENT, "ice": _DEPTHS, "ember": _DESCENT, "abyss": _DEPTHS, "hive": _DESCENT}
ALL = (
    _PULSE, SHOTS["bounce"], SHOTS["lance"], SPIT, DENT, KILL, WIPE_OUT, GEM, ARMED, *SKIMS, SCRAPE, SHIELD,
    BURST, WRECK, ALARM, BOSS_DOWN, CLEARED, GAME_OVER, VICTORY, _DESCENT, _DEPTHS, BOSS,
)  # fmt: skip
