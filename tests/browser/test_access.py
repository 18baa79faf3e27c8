from playwright.sync_api import expect

from tests.browser.player import TOWER, markers

TABLE = {
    "scenario": "warcry/treasure-hunters",
    "terrain": [TOWER],
    "markers": markers("treasure", (15, 11)),
}
UNNAMED = """[...document.querySelectorAll("button, input, select, textarea, svg[role]")]
    .filter((e) => !(e.ariaLabel || e.labels?.[0]?.textContent || e.textContent).trim())
    .map((e) => e.outerHTML)"""
OVERFLOW = (
    "[...document.querySelectorAll('html, .panel')].some((e) => e.scrollWidth > e.clientWidth)"
)


def tab_to(player, name):
    focused = "(document.activeElement.ariaLabel ?? document.activeElement.textContent)"
    for _ in range(60):
        player.page.keyboard.press("Tab")
        if player.page.evaluate(focused).startswith(name):
            return
    raise AssertionError(f"the keyboard never reaches {name}")


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)
    player.settle()


def test_it_works_by_keyboard_and_every_control_has_a_label(player):
    player.visit(TABLE, "Place")
    tab_to(player, "Every piece")
    keys(player, "Enter")
    tab_to(player, "t1")
    keys(player, "Enter")
    tab_to(player, "The table")
    keys(player, "ArrowRight", "ArrowRight", "Shift+ArrowUp")
    assert player.at("t1") == [15.5, 10]
    expect(player.status).to_contain_text("Not legal")  # in words, not by colour alone
    keys(player, "Control+z")
    assert player.at("t1") == [15.5, 11]

    def expect_labels_and_no_overflow():
        assert player.page.evaluate(UNNAMED) == []
        assert not player.page.evaluate(OVERFLOW)

    for tab in ("Battle", "Build", "Place", "Score", "Settle", "Terrain"):
        player.tab(tab)
        expect_labels_and_no_overflow()
    for screen in ("Photo", "Share and print", "Games", "New game", "Paste a scenario"):
        player.press(screen)
        expect_labels_and_no_overflow()
