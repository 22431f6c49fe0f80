import sys

from bench import latency, load, party, plugins, scenes, sleep, soak, start, ticks, wakes
from bench.yardstick import unit_ms

USUAL = {"ticks": ticks.report, "start": start.report, "press": latency.report}
PARTS = USUAL | {
    "load": load.report,
    "party": party.report,
    "plugins": plugins.report,
    "scenes": scenes.report,
    "sleep": sleep.report,
    "wakes": wakes.report,
    "soak": soak.report,
    "endurance": soak.report_endurance,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part called {unknown.pop()}. Choose from: {', '.join(PARTS)}.")
sys.setswitchinterval(0.0002)  # the chip models are threads of this process, and must answer at once
print(f"One unit is {unit_ms():.2f} ms here, on Python {sys.version.split()[0]}.")
for part in sys.argv[1:] or USUAL:
    print()
    PARTS[part]()
