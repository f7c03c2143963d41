"""On a game's page, the theme's script waits for the reader to reach outside the game."""

import pytest
from playwright.sync_api import expect

from sites import Player

TURNS = "play/dungeon-turns/"
SCHEME = "data-md-color-scheme"
WATCH_THE_TITLE = """(function look() {
    const title = new Range();
    title.selectNodeContents(document.querySelector("h1"));
    (window.widths ??= new Set()).add(title.getBoundingClientRect().width);
    requestAnimationFrame(look);
})()"""


def fetched_theme(host):
    return any("/bundle." in name for name, _ in host.requests)


@pytest.mark.parametrize(("scheme", "first", "other"), [("light", "default", "slate"), ("dark", "slate", "default")])
def test_play_needs_no_theme_and_the_first_tap_on_its_lamp_counts(newcomer, host, scheme, first, other):
    player = newcomer(color_scheme=scheme)
    page, body = player.page, player.page.locator("body")
    page.goto(host.url + TURNS)
    for label in ("Start", "Rest"):
        player.settled().widget.get_by_role("button", name=label).first.tap()
    expect(player.widget.locator(".rl-when")).to_contain_text("Turn 2")
    assert body.get_attribute(SCHEME) == first and not fetched_theme(host)
    page.locator("[data-md-component=palette] label:visible").tap()
    expect(body).to_have_attribute(SCHEME, other)
    host.requests.clear()
    page.reload()
    assert body.get_attribute(SCHEME) == other and not fetched_theme(host)


def test_the_first_search_finds_what_was_typed_before_the_theme_came(player, host):
    page, held = player.page, []
    page.route("**/bundle.*.js", lambda route: held.append(route))
    page.goto(host.url + TURNS)
    with page.expect_request("**/bundle.*.js"):
        page.locator(".md-header__button[for=__search]").tap()
    page.get_by_role("textbox", name="Search").fill("afterburner")
    held[0].continue_()
    expect(page.locator(".md-search-result__list")).to_contain_text("Starfighters", timeout=20_000)


def test_a_scroll_brings_it_unseen_and_then_links_keep_the_worker(player, host):
    page = player.page
    host.allow_instant_navigation(page)
    player.visit(host.url + TURNS).page.evaluate(WATCH_THE_TITLE)
    host.latency = 0.2
    with page.expect_response("**/search_index.json"):
        page.evaluate("scrollTo(0, 900)")
    page.wait_for_timeout(1000)  # while the style sheets come again
    host.latency = 0
    assert page.evaluate("widths.size") == 1 and page.evaluate("scrollY") > 800
    page.locator(".md-header__button[for=__drawer]").tap()
    page.locator(".md-nav--primary").get_by_role("link", name="Hexcrawl").tap()
    assert "Day 1" in Player(page, "[data-widget=hexcrawl]").settled().tap("Start").text(".rl-when")
    assert page.evaluate("'widths' in window"), "The page was loaded afresh."
