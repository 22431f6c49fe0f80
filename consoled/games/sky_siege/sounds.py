from consoled.engine import Music, Sound

from .rules import Event

EFFECTS = {
    Event.FIRED: Sound("shot", "1570:12 1180 880:18", wave="triangle", priority=0),
    Event.BOMBED: Sound("bomb", "420:20 310:30", wave="triangle", priority=0),
    Event.DENTED: Sound("dent", "2100:15 1400:25"),
    Event.CRUMBLED: Sound("crumble", "700:30 450:40", wave="noise"),
    Event.KILLED: Sound("kill", "1800:25 900:35 500:45", wave="noise", priority=2),
    Event.MENDED: Sound("mend", "E6:25 B6:45", wave="sine", priority=2),
    Event.DIVED: Sound("dive", "B5:40 C6 B5 A5 G5 F#5 E5:70", wave="sawtooth", priority=3),
    Event.COURIER: Sound("courier", "(G5:60 B5 D6 B5)*2", wave="sine", priority=3),
    Event.CUT_LOOSE: Sound("cut-loose", "E6:45 D6 B5 G5 E5 G5 B5 E6:130", priority=4),
    Event.COURIER_DOWN: Sound("courier-down", "G5:50 D6 B5 G6:140", "noise 2000:90", priority=4),
    Event.ARMED: Sound("lance", "E5:45 B5 E6 B5 E6 G#6:130", priority=4),
    Event.WRECKED: Sound("wreck", "1000:60 650:90 380:150 160:280", wave="noise", priority=5),
    Event.LANDED: Sound("landed", "E3:180 D#3 C3:420", "noise 200:700", wave="sawtooth", priority=6),
    Event.BOSS_DOWN: Sound("boss-down", "(900:60 350:100)*3 140:420", wave="noise", priority=7),
}
WAVE = Sound("wave", "B4:90 E5 B5:180", priority=5)
ALARM = Sound("alarm", "(A#4:170 E4)*3", wave="sawtooth", priority=5)
CLEARED = Sound("cleared", "E5:100 G#5 B5 A5 C#6 E6:380", "triangle E3:300 A3:200 E3:380", priority=6)
GAME_OVER = Sound(
    "game-over", "B4:280 G4 A4 F#4 G4 D#4 E4:700", "E3:560 D3 B2 E2:700", wave="triangle", priority=7
)
VICTORY = Sound(
    "victory",
    "E5:150 B4 E5 G#5:450 A5:150 E5 A5 C#6:450 B5:150 F#5 B5 D#6:300 B5:150 E6:900",
    "triangle E3:900 A3 B3 E3",
    priority=7,
)


def _march(name: str, beat: int) -> Music:
    """One tune at any pace. `beat` is a quaver's milliseconds."""
    one, two, four = beat, 2 * beat, 4 * beat
    return Music(
        name,
        f"""
        E5:{two} B4:{one} E5 G5:{two} F#5:{one} E5 | F#5:{two} D5:{one} F#5 A5:{four}
        G5:{two} E5:{one} G5 C6:{two} B5:{one} A5 | B5:{two} F#5 D#5 -
        E5:{one} E5 G5 B5 E6:{two} B5 | D6:{one} A5 F#5 A5 D5:{four}
        C5:{one} E5 G5 E5 A5:{two} G5 | F#5:{one} G5 F#5 D#5 B4:{two} -
        """,
        f"triangle (E2:{two} B2)*2 (D2 A2)*2 (C2 G2)*2 (B1 F#2)*2",
        f"noise 180:40 -:{two - 40} 4500:25 -:{one - 25} 4500:25 -:{one - 25}",
    )


MARCH, HURRY = _march("march", 180), _march("hurry", 115)
BOSS = Music(
    "boss",
    """
    E4:130 E5 - E5 F5 - E5 A#4 | B4 - G5 F5 E5 - B4 -
    A4 A5 - A5 A#5 - A5 D#5 | B5 A#5 G5 F5 E5 D#5 B4 -
    """,
    "sawtooth (E2:130 E2 E3 E2)*4 (A2 A2 A3 A2)*2 (B2 B2 B3 B2)*2",
    "noise 180:40 -:220 4500:25 -:235",
)
ALL = (*EFFECTS.values(), WAVE, ALARM, CLEARED, GAME_OVER, VICTORY, MARCH, HURRY, BOSS)
