from consoled.engine import Music, Sound

from .rules import Event

COUNT = Sound("count", "G4:110", priority=3)
NEW_COURT = Sound("new-court", "C5:70 E5 G5 B5 D6:160", "triangle C4:210 G4:230", wave="triangle", priority=3)
WON = Sound(
    "won", "G4:100 C5 E5 G5:200 E5:100 A5:200 B5 C6:600", "triangle C3:300 E3 F3:200 G3 C3:600", priority=5
)
LOST = Sound("lost", "E5:170 D5 C5 B4:120 C5 A4:500", "triangle A3:510 E3:240 A2:500", priority=5)
# Each side has its own note of one chord, so a rally plays a tune.
RETURNS = tuple(
    Sound(f"return-{seat}", f"{note}:55") for seat, note in enumerate(("C5", "E5", "G5", "A5"), 1)
)
EFFECTS = {
    Event.SERVE: Sound("serve", "G5:40 C6:60", wave="triangle"),
    Event.SMASH: Sound("smash", "1400:25 1000 700 500:40", "noise 3000:70", wave="sawtooth", priority=2),
    Event.WALL: Sound("wall", "C4:35", wave="triangle"),
    Event.BUMPER: Sound("bumper", "D6:25 G6:45", wave="sine"),
    Event.GOAL: Sound("goal", "330:60 247 165:130", "noise 500:140", priority=3),
    Event.OUT: Sound("out", "A4:90 F4 D4 A3:300", "noise 200:400", wave="sawtooth", priority=4),
    Event.THROW: Sound("throw", "500:40 620 560 760 700 940:60", wave="sine", priority=2),
    Event.POP: Sound("pop", "1200:20 1800:35", wave="sine", priority=2),
    Event.BACK: Sound("back", "A4:70 C5 E5 A5 C6 E6:240", "triangle A3:280 A4:310", priority=5),
}
_CALL = "E5:220 G5 - E5:110 G5 A5:220 G5 E5 C5 | D5 F5 - D5:110 F5 A5:440 G5"
_CHASE = "A5:160 - E5 A5 C6 B5 A5 E5 | F5 - C5 F5 A5 G5 F5 C5"
FOURSOME = Music(
    "foursome",
    f"{_CALL} | C5:220 E5 - A5 G5 E5 C5 E5 | D5:440 B4:220 D5 G4:440 - |"
    f"{_CALL} | A5:220 C6 - A5 G5 F5 D5 B4 | C5:440 G5:220 E5 C5:440 -",
    "triangle (C3:220 G3)*4 (D3 A3)*4 (A2 E3)*4 (G2 D3)*4 (C3 G3)*4 (D3 A3)*4 (F2 C3)*2 (G2 D3)*2 (C3 G3)*4",
    "noise 300:40 -:400 5000:25 -:195 5000:25 -:195",
)
DUEL = Music(
    "duel",
    f"{_CHASE} | G5 - D5 G5 B5 A5 G5 D5 | E5 G#5 B5 G#5 E6:320 - |"
    f"{_CHASE} | D5 F5 A5 D6 B5 G#5 E5 G#5 | A5:320 E5 A4 -",
    "triangle (A2:160 A3)*4 (F2 F3)*4 (G2 G3)*4 (E2 E3)*4 (A2 A3)*4 (F2 F3)*4 (D3 D4)*2 (E2 E3)*2 (A2 A3)*4",
    "noise 300:40 -:120 6000:20 -:140 2500:50 -:110 6000:20 -:140",
)
ALL = (COUNT, NEW_COURT, WON, LOST, *RETURNS, *EFFECTS.values(), FOURSOME, DUEL)
