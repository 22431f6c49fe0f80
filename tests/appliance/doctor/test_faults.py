"""One fault at a time on a healthy Pi: the doctor names it and its fix, and complains of nothing else."""

import pytest

from tests.appliance.doctor.card import CONFIG, CONFIG_TXT, GID, HELPER, PI_5, PYTHON, SYSTEMCTL, WIRING, Card

REBOOT = "`sudo consoled boot-settings`, then `sudo reboot`"
STALE = f"FAIL These are not in line...{REBOOT}"
UNITS = "etc/systemd/system"
ONE_WIRE = "sys/bus/w1/devices/w1_bus_master1/name"
CHIPS = "sys/bus/gpio/devices"
GOVERNOR = "sys/devices/system/cpu/cpu3/cpufreq/scaling_governor"

# What is done to the card, then each complaint that follows.
FAULTS = {
    "32-bit": (("write", "bin/sh", "\x7fELF\x01"), "FAIL The system is 32-bit...Flash the 64-bit"),
    "under-voltage": (("write", "sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n"), "FAIL...too low...official supply"),
    "earlier under-voltage": (("edit", "usr/bin/vcgencmd", "0x0", "0x50000"), "warn...since it started"),
    "stock journal": (("remove", "etc/systemd/journald.conf.d"), "warn The journal is lost...scripts/install"),
    "journal overridden": (
        ("write", "etc/systemd/journald.conf.d/90-mine.conf", "Storage=volatile\n"),
        "warn...Storage=persistent in /etc/systemd/journald.conf.d/90-mine.conf",
    ),
    "bad config": (("edit", CONFIG, "regular", "reguler"), "FAIL...[hub75] mapping...Edit /etc/console.toml"),
    "no config": (("remove", CONFIG), "FAIL...cannot be read...scripts/install"),
    "no boot partition": (("remove", CONFIG_TXT), "FAIL...boot partition mounted"),
    "no blacklist": (("remove", "etc/modprobe.d/consoled.conf"), f"{STALE}.../etc/modprobe.d/consoled.conf"),
    "overlay on a panel pin": (
        ("append", CONFIG_TXT, "dtoverlay=w1-gpio\n"),
        f"FAIL /boot/firmware/config.txt line...(dtoverlay=w1-gpio) takes gpio4 from [hub75]...{REBOOT}",
        STALE,
    ),
    "overlay on a button": (("append", CONFIG_TXT, "dtoverlay=gpio-fan\n"), "takes gpio12 from [buttons]", STALE),
    "raspi-config turned SPI on": (("append", CONFIG_TXT, "dtparam=spi=on\n"), "(dtparam=spi=on) takes gpio", STALE),
    "edited the old config.txt": (
        ("append", "boot/config.txt", "dtparam=audio=off\n"),
        "warn /boot/config.txt has settings...Move them to /boot/firmware/config.txt",
    ),
    "serial console": (
        ("edit", "proc/cmdline", "console=tty1", "console=ttyS0,115200"),
        f"FAIL A serial console (console=ttyS0,115200)...{REBOOT}",
    ),
    "SPI0 under the panel": (("add_node", "dev/spidev0.0"), f"FAIL SPI0 is running on the pins of [hub75]...{REBOOT}"),
    "select moved, not rebooted": (
        ("edit", "sys/class/spi_master/spi1/of_node/cs-gpios", "\x05", "\x11"),
        f"FAIL...[nrf24] on gpio17, not gpio5...{REBOOT}",
    ),
    "no SPI node": (("remove", "dev/spidev1.1"), f"FAIL /dev/spidev1.1, for [nrf24], does not exist...{REBOOT}"),
    "no I2C node": (("remove", "dev/i2c-1"), f"FAIL /dev/i2c-1, for [tilt], does not exist...{REBOOT}"),
    "no UART": (("remove", "dev/ttyS0"), f"FAIL /dev/serial0, for [dysv5w], does not exist...{REBOOT}"),
    "node for root only": (
        ("chmod", "dev/ttyS0", 0o600),
        'FAIL /dev/serial0...closed to the user consoled...KERNEL=="ttyS0", GROUP="dialout", MODE="0660"',
    ),
    "read-only gpiochip": (("chmod", "dev/gpiochip0", 0o640), 'FAIL /dev/gpiochip0...closed...GROUP="gpio"'),
    "closed gamepad": (("chmod", "dev/input/event1", 0o600), 'FAIL /dev/input/event1...GROUP="input"'),
    "no header chip": (("remove", f"{CHIPS}/gpiochip0"), "FAIL No gpiochip...full-upgrade"),
    "sound module": (("append", "proc/modules", "snd_bcm2835 24576 0 - Live\n"), f"FAIL snd_bcm2835...{REBOOT}"),
    "no /dev/mem": (("remove", "dev/mem"), "FAIL /dev/mem...does not exist"),
    "too fast": (("edit", CONFIG, "[hub75]", "[hub75]\nslowdown = 1"), "warn slowdown = 1...set slowdown = 4"),
    "1-Wire": (("write", ONE_WIRE, ""), f"FAIL 1-Wire...{REBOOT}"),
    "pigpiod": (("write", "proc/77/comm", "pigpiod\n"), "FAIL pigpiod...disable --now pigpiod"),
    "no isolated core": (("write", "sys/devices/system/cpu/isolated", "\n"), f"warn Core 3 is not kept...{REBOOT}"),
    "no pinctrl": (("remove", "usr/bin/pinctrl"), "warn pinctrl is missing...apt install raspi-utils"),
    "no raw memory": (("edit", f"{HELPER}/status", "820000", "800000"), "FAIL...lacks CAP_SYS_RAWIO...revert"),
    "no real-time thread": (("edit", f"{HELPER}/task/502/stat", "3 99 1", "3 0 0"), "warn...no real-time thread"),
    "slow governor": (("write", GOVERNOR, "ondemand\n"), f"warn...echo performance | sudo tee /{GOVERNOR}"),
    "unit missing": (("remove", f"{UNITS}/consoled-panel.socket"), "FAIL The install lacks...socket...scripts/install"),
    "no user": (("write", "etc/passwd", "root:x:0:0::/root:/bin/sh\n"), "FAIL The install lacks the user consoled"),
    "not enabled": (("remove", f"{UNITS}/multi-user.target.wants"), "FAIL...systemctl enable consoled"),
    "private config": (("chmod", CONFIG, 0o600), "FAIL...chmod 644 /etc/console.toml"),
    "writable config": (("chmod", CONFIG, 0o666), "FAIL...not to change it...chmod 644"),
    "games in a home": (("append", CONFIG, '[console]\ngames = "/home/pi/games"\n'), "FAIL...sandbox hides...Put the"),
    "no such pictures": (("append", CONFIG, '[console]\npictures = "art"\n'), "FAIL /etc/art...does not exist"),
    "no such levels": (("append", CONFIG, '[console]\nlevels = "levels"\n'), "FAIL /etc/levels...does not exist"),
    "stopped": (("edit", SYSTEMCTL, "=active", "=inactive"), "warn The service is stopped...systemctl start"),
    "failed": (("edit", SYSTEMCTL, "=active", "=failed"), "FAIL The service fails to start...journalctl"),
    "restart loop": (
        ("edit", SYSTEMCTL, "active\nSubState=running", "activating\nSubState=auto-restart"),
        "FAIL The service fails to start",
    ),
    "restarted": (("edit", SYSTEMCTL, "NRestarts=0", "NRestarts=3"), "warn...Restarts: 3...journalctl"),
    "devices down": (
        ("write", "run/consoled/devices-down", "tilt\nnrf24"),
        "FAIL tilt is down...DEVICE=tilt",
        "FAIL nrf24 is down...DEVICE=nrf24",
    ),
    "group joined since": (("edit", "proc/500/status", " 61102", ""), "FAIL...joined input...restart consoled"),
    "no panel socket": (("remove", "run/consoled-panel.sock"), "FAIL...restart consoled-panel.socket"),
    "no power unit": (("remove", f"{UNITS}/consoled-power@.service"), "FAIL The install lacks...power"),
    "no power socket": (("remove", "run/consoled-power/poweroff"), "warn...restart consoled-power@poweroff.socket"),
    "shut power socket": (("chmod", "run/consoled-power/reboot", 0o600), "warn...power@reboot.socket"),
    "closed panel socket": (("chmod", "run/consoled-panel.sock", 0o600), "FAIL...restart consoled-panel.socket"),
}  # fmt: skip


def test_a_healthy_pi_4_has_no_complaint_and_only_the_picture_is_left_unchecked(card):
    card.complains()
    assert len(card.said("ok")) >= 25
    (unchecked,) = card.said("skip")
    assert "sudo consoled test-panel" in unchecked


@pytest.mark.parametrize("name", FAULTS)
def test_fault(card, name):
    (action, *arguments), *complaints = FAULTS[name]
    getattr(card, action)(*arguments)
    card.complains(*complaints)


def test_boot_settings_cures_the_clashes_that_name_it_as_their_fix(card):
    card.append(CONFIG_TXT, "include mine.txt\r\n[pi5]\r\ndtoverlay=pwm\r\n[all]\r\ndtparam=spi=on\r\n")
    card.write("boot/firmware/mine.txt", "dtoverlay=gpio-shutdown\n")
    card.complains("dtparam=spi=on", "mine.txt line 1...gpio3 from [tilt]", STALE)
    card.boot_settings()
    card.complains()


@pytest.mark.parametrize(
    "line", ["w1-gpio gpiopin=25", "w1-gpio  # mine", "pwm-pio,gpio=18", "gpio-led,gpio=18"]
)
def test_a_clash_is_named_and_cured_however_its_line_is_written(card, line):
    card.append(CONFIG_TXT, f"dtoverlay={line}\n")
    card.complains("FAIL...takes gpio...from [hub75]", STALE)
    card.boot_settings()
    card.complains()


def test_an_unknown_overlay_is_never_given_the_all_clear(card):
    assert any("no line of them clashes" in line for line in card.said("ok"))
    card.append(CONFIG_TXT, "dtoverlay=vc4-kms-dpi-generic\n")
    card.complains("warn...does not know...`dtoverlay -h vc4-kms-dpi-generic`")
    assert not any("clashes" in line for line in card.said("ok"))


@pytest.mark.parametrize("kernel", ["6.6.74", "6.12.34"])
def test_only_a_pi_5_needs_a_kernel_with_the_quicker_pio(tmp_path, kernel):
    four, five = Card(tmp_path / "four"), Card(tmp_path / "five", PI_5)
    for card in four, five:
        card.edit("proc/sys/kernel/osrelease", "6.12.47", kernel)
    four.complains()
    five.complains(f"warn Kernel {kernel}...flicker...full-upgrade")


def test_permissions_are_judged_for_the_services_user_and_not_for_the_caller(card):
    card.edit("etc/group", "pi,consoled", "pi")
    assert "/dev/spidev1.0, for [mcp3008], is closed" in card.complaints()[0]
    assert "`sudo adduser consoled spi`" in card.complaints()[0]


def test_a_login_prompt_that_has_the_uart_is_named(card):
    card.edit("etc/group", "spi:", f"tty:x:{GID}:\nspi:")
    card.chmod("dev/ttyS0", 0o620)
    card.complains("FAIL /dev/serial0...disable --now serial-getty@ttyS0")


def test_a_missing_usb_adapter_is_no_boot_setting(tmp_path):
    Card(tmp_path, wiring='[dysv5w]\nport = "/dev/ttyUSB0"\n').complains("FAIL /dev/ttyUSB0...Plug it in")


def test_a_levels_folder_must_be_readable(card):
    card.append(CONFIG, '[console]\nlevels = "/var/lib/consoled/levels"\n')
    (card.root / "var/lib/consoled/levels").mkdir(0o700)
    card.complains("FAIL...sudo chmod a+rx /var/lib/consoled/levels")
    card.chmod("var/lib/consoled/levels", 0o705)
    card.complains("FAIL")  # the service is in its group, and the kernel then ignores the last digit
    card.chmod("var/lib/consoled/levels", 0o755)
    card.complains()


def test_a_service_that_refused_an_earlier_config_needs_only_a_restart(card):
    card.edit(SYSTEMCTL, "=active", "=failed")
    card.edit(SYSTEMCTL, "ExecMainStatus=0", "ExecMainStatus=78")
    card.complains("FAIL The service stopped over a bad config...restart consoled")


def test_a_bonnet_under_the_regular_mapping_fails(card):
    card.write("proc/device-tree/hat/vendor", "Adafruit Industries\0")
    card.write("proc/device-tree/hat/product", "RGB Matrix HAT\0")
    card.complains('FAIL...can harm the Pi...mapping = "adafruit-hat"')


def test_a_bonnet_flickers_until_it_is_bridged_and_only_then_minds_the_sound(tmp_path):
    plain = Card(tmp_path / "plain", wiring='[hub75]\nmapping = "adafruit-hat"\n')
    bridged = Card(tmp_path / "bridged", wiring='[hub75]\nmapping = "adafruit-hat-pwm"\n')
    for card in plain, bridged:
        card.remove("dev/spidev1.0")
        card.remove("dev/spidev1.1")
        card.append("proc/modules", "snd_bcm2835 24576 0 - Live\n")
    plain.complains("warn...bridge from GPIO 4 to 18")
    bridged.complains("FAIL snd_bcm2835")


def test_one_wire_on_a_free_pin_is_left_alone(card):
    card.append(CONFIG_TXT, "dtoverlay=w1-gpio,gpiopin=6\n")
    card.write(ONE_WIRE, "")
    card.complains()


def test_a_later_line_matters_only_if_it_undoes_one_of_ours(card):
    card.append(CONFIG_TXT, "# mine\narm_boost=1\ndtoverlay=disable-wifi\n")
    card.complains()
    card.append(CONFIG_TXT, "enable_uart=0\n")
    card.complains(STALE)


def test_a_pi_5_needs_its_pio_but_neither_silence_nor_raw_memory(tmp_path):
    card = Card(tmp_path, PI_5)
    card.append("proc/modules", "snd_bcm2835 24576 0 - Live\n")
    card.edit(f"{HELPER}/status", "820000", "800000")
    card.write(GOVERNOR, "ondemand\n")
    card.remove("dev/mem")
    card.remove("dev/serial0")
    card.complains()
    card.remove("dev/pio0")
    card.complains("FAIL /dev/pio0...rpi-eeprom-update")


@pytest.mark.parametrize("radio", [True, False])
def test_only_the_radio_needs_the_header_to_be_gpiochip0(tmp_path, radio):
    card = Card(tmp_path, PI_5, WIRING if radio else '[buttons]\npause = "gpio12"\n')
    card.write(f"{CHIPS}/gpiochip0/of_node/compatible", "brcm,brcmstb-gpio\0")
    card.write(f"{CHIPS}/gpiochip4/of_node/compatible", "raspberrypi,rp1-gpio\0")
    card.add_node("dev/gpiochip4")
    card.complains(*["FAIL...the header is gpiochip4...6.6.45"] * radio)
    card.remove("dev/gpiochip0")
    card.complains(*['FAIL...DRIVERS=="pinctrl-rp1", SYMLINK+="gpiochip0"'] * radio)
    (card.root / "dev/gpiochip0").symlink_to("gpiochip4")
    card.complains()


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (HELPER, "helper is not running"),
        ("sys/class/hwmon", "supply voltage"),
        (SYSTEMCTL, "systemd did not answer"),
    ],
)
def test_what_cannot_be_seen_is_not_called_good(card, path, words):
    card.remove(path)
    assert any(words in line for line in card.said("skip"))
    card.complains()


def test_a_release_whose_python_is_gone_needs_the_installer(card):
    card.remove(PYTHON)
    assert any("lacks /opt/consoled/current/bin/python" in line for line in card.complaints())
    assert all("scripts/install" in line for line in card.complaints())
