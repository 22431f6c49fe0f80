from consoled.engine import Sound

from .rules import TableEvent

COUNT = Sound("count", "D5:80")
SERVE = Sound("serve", "D6:120")
VICTORY = Sound("victory", "D5:120 F#5 A5 D6:240 C6:120 A5 C6 D6:240 -:60 G5:120 A5 C6 E6 D6:600", priority=5)
OF_EVENT = {
    TableEvent.WALL: Sound("wall", "D4:20", priority=0),
    TableEvent.HIT: Sound("hit", "D5:35", priority=2),
    TableEvent.END_HIT: Sound("end-hit", "D5:20 A5:35", priority=2),
    TableEvent.CHARGED: Sound("charged", "A5:50 D6 F#6 A6:110", wave="triangle", priority=3),
    TableEvent.FIRE: Sound("fire", "1900:20 1500 1200 950 750 600 470", wave="sawtooth", priority=3),
    TableEvent.BLOCK: Sound("block", "A3:30 D#5:70", wave="sawtooth", priority=3),
    TableEvent.CATCH: Sound("catch", "F#5:40 D5:60", wave="triangle", priority=2),
    TableEvent.POINT: Sound("point", "A4:70 D5 F#5 A5:180", priority=4),
}
ALL = (COUNT, SERVE, VICTORY, *OF_EVENT.values())
