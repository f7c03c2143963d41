"""Every page for every reader: axe-core, a narrow screen, and the keyboard alone."""

import pytest

from rushlight import catalogue
from rushlight_site.bundle.vendor import files_of

AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`)"""


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(files_of("axe-core")["axe.min.js"].decode() + ";0")
    sideways = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [f"{page.url}: {fault}" for fault in page.evaluate(AXE) + ["scrolls sideways"] * sideways]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_before_play(newcomer, host, scheme):
    page = newcomer(color_scheme=scheme, viewport={"width": 320, "height": 640}).page
    page.add_init_script("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })")
    found = []
    for path in sorted(host.site.rglob("index.html")):
        page.goto(host.url + path.relative_to(host.site).as_posix())
        found += faults(page)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_game_by_keyboard(newcomer, host, scheme):
    player = newcomer(color_scheme=scheme, viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    page, found = player.page, []
    for name in catalogue.GAMES:
        player.visit(f"{host.url}play/{name}/")
        for _ in range(3):
            for _ in range(80):
                if page.evaluate("document.activeElement.matches('[data-action]')"):
                    break
                page.keyboard.press("Tab")
            page.keyboard.press("Enter")
            assert player.settled().widget.locator("[aria-live=polite]").text_content()
        assert player.widget.get_by_role("button", name="Undo").get_attribute("aria-disabled") is None
        found += faults(page) + faults(player.tap("Sheets").page) + faults(player.tap("Close", "Menu", "New game").page)
    assert not found, "\n".join(found)
