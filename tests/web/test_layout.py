"""Whatever the window, every control is whole, on the screen, and clear of the others."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE

SCREENS = [(320, 568), (360, 600), (640, 480), (768, 1024), (1920, 1080)]
WINDOWS = [(w // zoom, h // zoom) for size in SCREENS for w, h in (size, size[::-1]) for zoom in (1, 2)]
FAULTS = """() => {
  const parts = [...document.querySelectorAll("main :is(button, .stick, .display, .keys, #badge, #waiting p)")]
    .filter((part) => part.checkVisibility())
    .map((part) => [part, part.getBoundingClientRect()]);
  const name = (part) => part.id || part.className || part.textContent;
  const overlap = (a, b) =>
    a.right - b.left > 1 && b.right - a.left > 1 && a.bottom - b.top > 1 && b.bottom - a.top > 1;
  const apart = (a, b) => a !== b && !a.closest(".buttons")?.contains(b); // round buttons' boxes may touch
  return parts.flatMap(([part, box]) => [
    Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < 0 && "is off the edge",
    part.matches("button, p") && part.scrollWidth > part.clientWidth + 1 && "is cut",
    part.matches(".display") && box.width < 64 && "is too small",
    ...parts.map(([other, its]) => apart(part, other) && overlap(box, its) && `is on ${name(other)}`),
  ].filter(Boolean).map((fault) => `${name(part)} ${fault}`));
}"""


def faults(page):
    found = {}
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        if here := page.evaluate(FAULTS):
            found[width, height] = here
    return found


@pytest.mark.slow
@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_the_owners_page_fits(cabinet, visit, screen):
    cabinet.output.buttons = 2
    cabinet.web.present(cabinet.output)
    page = visit(cabinet.address, screen)
    expect(page.locator(".action:visible")).to_have_count(2)
    assert faults(page) == {}


@pytest.mark.slow
def test_a_guests_page_fits(lan, visit):
    invitation = lan.invitation()
    player = visit(invitation, PHONE)
    lan.until(player.locator(".fire").is_visible)
    assert faults(player) == {}
    for _ in range(3):
        lan.client(invitation)
    waiter = visit(invitation, PHONE)
    lan.until(waiter.locator("#place").is_visible)
    assert faults(waiter) == {}
