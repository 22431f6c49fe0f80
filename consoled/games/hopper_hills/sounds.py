from consoled.engine import Music, Sound

START = Sound("start", "G4:60 B4 D5 G5:140", priority=2)
JUMP = Sound("jump", "D4:18 G4 B4 D5:30", wave="triangle")
SPRING = Sound("spring", "G3:25 D4 A3 E4 B4 F#5 B5:70", wave="triangle", priority=2)
STOMP = Sound("stomp", "A3:25 D3:35 A4:25 D5:50", priority=2)
# One seed after another plays a little tune.
SEEDS = tuple(
    Sound(f"seed-{step}", f"{note}:55", wave="sine") for step, note in enumerate(("G5", "A5", "B5", "D6"), 1)
)
HEART = Sound("heart", "D5:70 F#5 A5 B5 A5 D6:200", priority=4)
CRUMBLE = Sound("crumble", "900:30 500:50", wave="noise", priority=0)
CHECKPOINT = Sound("checkpoint", "B4:70 D5 G5:70 B5:180", priority=3)
HURRY = Sound("hurry", "E6:40 -:30 E6:40", priority=3)
TUMBLE = Sound("tumble", "A4:70 F4 D4 A#3 G3:180", wave="sawtooth", priority=4)
BLOOM = Sound("bloom", "G4:45 B4 D5 F#5 A5 D6:140", wave="sine", priority=4)
CLEARED = Sound(
    "cleared", "D5:110 G5 F#5 G5 A5:220 E5:110 F#5 G5:400", "triangle G3:440 D3 G3:400", priority=5
)
GAME_OVER = Sound("game-over", "B4:260 G4 A4 E4 F#4 D4 E4:700", "triangle E3:520 C3 B2 E2:700", priority=5)
VICTORY = Sound(
    "victory",
    "G4:140 B4 D5 G5:280 E5:140 | C5 E5 G5 C6:280 A5:140 | B5 G5 D5 A5 F#5 D5 | G5:840",
    "triangle G3:840 C3 D3 G3",
    priority=5,
)
TUNES = {
    "meadow": Music(
        "meadow",
        """
        G4:160 B4 D5:320 B4:160 D5 E5:320 | D5:160 B4 G4 B4 A4:320 - | A4:160 C5 E5:320 C5:160 E5 F#5:320
        E5:160 D5 C5 A4 B4:320 - | G5:320 E5:160 G5 D5:320 B4 | C5:160 E5 A5 G5 F#5:320 D5
        E5:160 C5 A4 C5 D5 A4 F#4 A4 | G4:320 B4:160 A4 G4:320 -
        """,
        "triangle G2:320 D3 G2 D3 G2 D3 D3 A2 A2 E3 A2 D3 D3 A2 G2 D3 C3 G3 G2 D3 A2 E3 D3 A2 C3 E3 D3 A2 G2 D3 G2 -",
        "noise -:320 5000:30 -:290",
    ),
    "frost": Music(
        "frost",
        """
        E5:200 B5 G5 F#5:400 E5:200 | D5 A5 F#5 E5:400 D5:200 | C5 G5 E5 A5:400 G5:200 | F#5:600 B4:400 -:200
        E5:200 G5 B5 C6:400 B5:200 | A5 F#5 D5 G5:400 F#5:200 | E5 C5 A4 B4 D#5 F#5 | E5:800 -:400
        """,
        "triangle E3:600 B3 D3 A3 C3 G3 B2 F#3 E3 A3 D3 G3 A2 B2 E3 E2",
        wave="sine",
    ),
    "moon": Music(
        "moon",
        """
        C5:440 G5:220 F#5:660 D5:440 | E5:220 G5 B5:440 A5:880 | A4:440 E5:220 D5:660 B4:440
        C5:220 E5 F#5:440 G5:880 | B5:440 A5:220 F#5:660 D5:440 | E5:220 D5 B4:440 C5:660 -:220
        """,
        "sine (C3:220 G3 C4 G3 D3 A3 D4 A3)*3",
        "noise 7000:20 -:860",
        wave="triangle",
    ),
}
ALL = (
    START, JUMP, SPRING, STOMP, *SEEDS, HEART, CRUMBLE, CHECKPOINT, HURRY,
    TUMBLE, BLOOM, CLEARED, GAME_OVER, VICTORY, *TUNES.values(),
)  # fmt: skip
