from consoled.engine import Music, Sound

WALL = Sound("wall", "A2:25", wave="triangle", priority=0)
BAT = Sound("bat", "A3:20 E4:35", priority=2)
CRACK = Sound("crack", "1400:15 900:30", wave="noise")
# Each brick in a run sounds one step higher.
BRICKS = tuple(
    Sound(f"brick-{step}", f"{note}:45") for step, note in enumerate(("A4", "C5", "D5", "E5", "G5", "A5"), 1)
)
COUNT = Sound("count", "E4:70", priority=2)
SERVE = Sound("serve", "A4:40 E5:110", priority=2)
POWER = Sound("power", "A4:40 C#5 E5 A5:100", priority=3)
EXTRA_LIFE = Sound("extra-life", "E5:70 A5 C#6 B5 E6:200", priority=4)
BALL_LOST = Sound("ball-lost", "E4:40 C4 A3:70", wave="triangle", priority=2)
LIFE_LOST = Sound("life-lost", "E4:90 D4 C4 B3 A3:260", wave="sawtooth", priority=4)
CLEARED = Sound("cleared", "A4:90 C#5 E5 A5:180 E5:90 A5 B5 C#6:400", priority=5)
GAME_OVER = Sound("game-over", "E4:240 C4 D4 B3 C4 A3 G#3:360 A3:700", wave="triangle", priority=5)
VICTORY = Sound(
    "victory", "A4:120 A4 C#5 E5:240 C#5:120 D5 F#5 A5:360 G#5:120 A5 B5 E5 G#5 B5 A5:720", priority=5
)
QUARRY = Music(
    "quarry",
    """
    A2:150 A3 - A2 E3 - G3 A3   A2 A3 - A2 C4 B3 G3 E3   F2 F3 - F2 C3 - E3 F3   G2 G3 - G2 D3 G3 B3 D4
    A2 A3 - A2 E3 - G3 A3   C3 C4 - C3 E4 D4 C4 G3   D3 D4 - D3 A3 - F3 D3   E3 - E3 G#3 B3 - E3 -
    """,
    wave="triangle",
)
ALL = (
    WALL, BAT, CRACK, *BRICKS, COUNT, SERVE, POWER, EXTRA_LIFE,
    BALL_LOST, LIFE_LOST, CLEARED, GAME_OVER, VICTORY, QUARRY,
)  # fmt: skip
