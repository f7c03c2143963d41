"""Taps that come before Python does."""

import json

from playwright.sync_api import expect

from sites import Player

MAIN = ".rl-moves [data-action]"
HOLD_THE_STORE = """{
    const name = `rushlight:${location.pathname.replace(/play.*/, "")}`;
    indexedDB.open(name).onsuccess = ({ target }) => (window.holding = target.result);
    indexedDB.deleteDatabase(name); // it waits for that connection to close, and any other waits for it
}"""


class HeldBack:
    """Keeps the WebAssembly from arriving."""

    def __init__(self, page):
        self.page, self.waiting = page, []
        page.context.route("**/wasm-*.bin", lambda route: self.waiting.append(route))

    def let_through(self):
        self.page.context.unroute("**/wasm-*.bin")


def tap_early(player, selector=MAIN):
    player.widget.locator(selector).first.click()
    expect(player.widget.and_(player.page.locator("[data-live]:not([aria-busy])"))).to_be_visible()
    assert player.widget.get_attribute("data-status") == "loading"


def test_five_taps_outlive_a_reload_and_can_be_undone(player, host):
    wasm = HeldBack(player.page)
    player.page.goto(host.url + "play/krawl/")
    journals = []
    for _ in range(5):
        tap_early(player)
        journals.append(player.text())
    assert len(set(journals)) == 5
    player.page.reload()
    expect(player.widget.locator(".rl-log")).to_have_text(journals[-1], use_inner_text=True)
    wasm.let_through()
    assert player.settled().text() == journals[-1]
    assert player.tap("Undo").text() == journals[-2]


def test_taps_made_before_the_pages_scripts_arrive_are_shown_and_then_saved(player, host):
    scripts = []
    player.page.route("**/page.js", lambda route: scripts.append(route))
    player.page.goto(host.url + "play/dungeon-turns/", wait_until="commit")
    for label, turn in (("Start", "Turn 1"), ("Rest", "Turn 2")):
        player.widget.get_by_role("button", name=label).dblclick()
        expect(player.widget.locator(".rl-when")).to_contain_text(turn)
        player.page.wait_for_timeout(300)
    journal = player.text()
    scripts[0].continue_()
    assert player.settled().text() == journal and "Turn 1" in player.tap("Undo").text(".rl-when")


def test_taps_do_not_wait_for_the_store_to_open(player, host):
    player.page.add_init_script(HOLD_THE_STORE)
    player.page.goto(host.url + "play/dungeon-turns/")
    player.widget.locator("[aria-live]").wait_for(state="attached")  # the page's own scripts are running
    for label, turn in (("Start", "Turn 1"), ("Rest", "Turn 2")):
        player.widget.get_by_role("button", name=label).dblclick()
        expect(player.widget.locator(".rl-when")).to_contain_text(turn)
        player.page.wait_for_timeout(300)
    player.widget.get_by_role("button", name="Menu").click()
    player.page.evaluate("holding.close()")
    assert "Turn 2" in player.settled().tap("Close").text(".rl-when")
    assert "Turn 1" in player.tap("Undo").text(".rl-when")


def test_the_engine_takes_over_unseen_and_plays_the_tap_that_was_held(player, host):
    wasm = HeldBack(player.page)
    player.page.goto(host.url + "play/campaign/")
    tap_early(player)
    tap_early(player, ".rl-moves [data-send*=Market]")
    before = player.widget.locator(".rl-screen").inner_html()
    wasm.let_through()
    assert player.settled().widget.locator(".rl-screen").inner_html() == before
    assert not [name for name, _ in host.requests if "/grayrock-" in name or "/readers-" in name]

    other = Player(player.page.context.new_page())
    wasm = HeldBack(other.page)
    other.page.goto(host.url + "blog/drop-the-teapot/")
    tap_early(other)
    other.widget.get_by_role("button", name="Sheets").click()
    assert other.widget.locator(".rl-held").count() == 1
    wasm.let_through()
    assert other.settled().widget.locator(".rl-drawer-sheets").count() == 1


def test_a_prepared_screen_that_the_engine_disowns_is_replaced_by_what_was_saved(player, host):
    def altered(route):
        tree = route.fetch().json()
        tree[1]["reply"]["html"] = tree[1]["reply"]["html"].replace("Wounds 0", "Wounds 2")
        route.fulfill(body=json.dumps(tree))

    wasm = HeldBack(player.page)
    player.page.route("**/ahead/*", lambda route: altered(route) if isinstance(route.fetch().json(), list) else None)
    player.page.goto(host.url + "play/grayrock/")
    tap_early(player)
    assert "Wounds 2" in player.text(".rl-status")
    wasm.let_through()
    assert "Wounds 0" in player.settled().text(".rl-status") and "is what is saved" in player.text(".rl-notice")


def test_early_rolls_fall_by_their_weights(player, host):
    HeldBack(player.page)
    player.page.goto(host.url)
    tap_early(player, "[data-action]")
    totals = player.widget.evaluate(
        """async (widget) => {
            const totals = [];
            for (let lot = 0; lot < 216; lot++) {  // one from each 216th of the range
                crypto.getRandomValues = (array) => array.fill(((lot + 0.5) / 216) * 2 ** 32);
                widget.querySelector("[data-action]").click();
                while (widget.hasAttribute("aria-busy")) await new Promise((resolve) => setTimeout(resolve));
                totals.push(Number(widget.querySelector("b").textContent));
            }
            return totals;
        }"""
    )
    faces = range(1, 7)
    assert sorted(totals) == sorted(a + b + c for a in faces for b in faces for c in faces)
