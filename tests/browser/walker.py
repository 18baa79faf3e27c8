"""A player who does things at random, and checks the page's promises after each."""

import random
import time
from collections import Counter

from tests.browser.network import Network
from tests.browser.player import PATIENCE, STORED_GAMES, link_to
from tests.browser.promises import assert_nothing_lost, sheet_for

ANYTHING = "button, summary, label.toggle"
IN_THE_PANEL = f".column :is({ANYTHING})"
A_REPORT = ".holding [aria-pressed=false], .casualty"
BOXES = ".panel input:not([type], [readonly])"
FIGURES = ["0", "1", "2", "3", "7", "12", "250", "", "-1", "2.5", "two", "Ann"]

USABLE = """(selector) => [...document.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility() && !each.disabled && !/^(Download|Share a link)/.test(each.innerText))"""
AIM = f"""([selector, share]) => {{
    const all = ({USABLE})(selector);
    const target = all[Math.floor(share * all.length)];
    if (!target) return null;
    target.scrollIntoView({{block: "center"}});
    const {{x, y, width, height}} = target.getBoundingClientRect();
    return {{
        at: [x + width / 2, y + height / 2],
        label: target.ariaLabel ?? target.textContent,
        index: [...document.querySelectorAll(selector)].indexOf(target),
        row: [...document.querySelectorAll(".saved-game")].indexOf(target.closest(".saved-game")),
    }};
}}"""
# Also waits for the questions that change nothing, since their answers bring buttons.
CALM = """(calm) => {
    const isCalm = document.querySelector(".app[aria-busy=false]") && !requestsOut;
    calm.frames = isCalm ? calm.frames + 1 : 0;
    return calm.frames > 2;
}"""
BACK_ONLINE = "() => !document.querySelector('.notices').textContent.includes('No connection')"
ON_SCREEN = """() => {
    const cells = [...document.querySelectorAll("[data-total]")];
    const sheet = {
        round: document.querySelectorAll(".grid-of-rounds th button:enabled").length,
        totals: Object.fromEntries(cells.map((cell) => [cell.dataset.total, cell.textContent])),
    };
    return {id: sessionStorage.getItem("inchwise-open-game"), sheet: cells.length ? sheet : null};
}"""


class Walker:
    def __init__(self, player, seed, layouts):
        self.random, self.layouts = random.Random(seed), layouts
        self.network = Network(player.context)
        self.tab, self.tabs = player, [player]
        self.games, self.deleted, self.seen = {}, set(), {}
        self.tally = Counter()
        player.visit(self.random.choice(layouts))
        self.check()

    def walk(self, steps):
        """``steps`` says how often to take each. They come in a random order."""
        for step in self.random.sample(list(steps), sum(steps.values()), counts=steps.values()):
            if not self.seen[self.tab]["sheet"] and self.random.random() < 0.4:
                self.return_to_the_battle()
            print(f"tab {self.tabs.index(self.tab)}: {step.__name__}")
            step(self)
            self.check()

    # Checking

    def settle(self, tab):
        tab.page.bring_to_front()  # behind another, it is drawn once a second
        tab.page.wait_for_function(CALM, arg={"frames": 0})

    def check(self, waiting=None):
        """``waiting`` is a tab that cannot settle, since its request is held up."""
        self.settle(self.tab)
        before, self.games = self.games, self.tab.page.evaluate(STORED_GAMES)
        assert_nothing_lost(
            before,
            self.games,
            open_id=self.seen.get(self.tab, {}).get("id"),
            deleted=self.deleted,
            connected=self.network.connected,
        )
        for tab in self.tabs:
            if tab is not waiting:
                self.check_score(tab)
        self.tab.page.bring_to_front()
        layout = self.layout_in(self.tab) or {}
        self.tally["checks"] += 1
        self.tally["on a sheet with rounds"] += bool(
            self.seen[self.tab]["sheet"] and layout.get("rounds")
        )
        self.tally["changes"] += any(
            game["now"] != before[name]["now"]
            for name, game in self.games.items()
            if name in before
        )

    def check_score(self, tab):
        deadline = time.monotonic() + (0 if tab is self.tab else PATIENCE)
        while True:
            self.seen[tab] = tab.page.evaluate(ON_SCREEN)
            shown, layout = self.seen[tab]["sheet"], self.layout_in(tab)
            saved = shown and layout and sheet_for(layout)
            if shown is None or shown == saved:
                return
            assert time.monotonic() < deadline, f"the sheet shows {shown}, and {saved} is saved"
            self.settle(tab)

    def layout_in(self, tab):
        game = self.games.get(self.seen[tab]["id"])
        return game and game["now"]["layout"]

    # Reaching for things

    def listed(self):
        return sorted(self.games, key=lambda name: -self.games[name]["changed"])

    def aim(self, selector):
        target = self.tab.page.evaluate(AIM, [selector, self.random.random()])
        if target:
            print(f"    {target['label'][:60]}")
            if target["label"] == "Delete it":
                self.deleted.add(self.listed()[target["row"]])
        return target

    def touch(self, selector):
        """Tap one of them, if there is one, and do not wait for what follows."""
        if target := self.aim(selector):
            self.tab.down(target["at"])
            self.tab.lift(wait=False)
        return target

    def touch_and_check(self, selector):
        target = self.touch(selector)
        self.check()
        return target

    def return_to_the_battle(self):
        if not (self.layout_in(self.tab) or {}).get("rounds"):
            self.open_a_link()
        elif not self.seen[self.tab]["sheet"]:
            self.tab.tab("Score")
        self.check()

    def report_and_hold(self):
        """Begin a change, and hold up its second request. Says whether it got that far."""
        self.network.hold_the_score_sheet(self.tab.page)
        self.touch(A_REPORT)
        calm = 0
        while not self.network.held and calm < 3:
            self.tab.page.evaluate("() => new Promise(requestAnimationFrame)")
            calm = calm + 1 if self.tab.page.locator(".app[aria-busy=false]").count() else 0
        return bool(self.network.held)

    def other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(self.tab.second_tab())
            self.check()
        return next(tab for tab in self.tabs if tab is not self.tab)

    def open_game(self, name):
        if self.seen[self.tab]["id"] != name:
            self.touch_and_check(".to-games")
            self.touch_and_check(f".saved-game:nth-child({self.listed().index(name) + 1}) .entry")

    # Steps

    def tap_anything(self):
        self.touch(ANYTHING)

    def tap_in_the_panel(self):
        self.touch(IN_THE_PANEL)

    def tap_another_screen(self):
        self.touch("nav button, .to-games")

    def report(self):
        self.touch(f"{A_REPORT}, .card.turn button")

    def end_the_round(self):
        if target := self.aim(".footer button"):
            self.tab.end_round(target["label"])

    def undo_or_redo(self):
        self.touch("[aria-label=Undo], [aria-label=Redo]")

    def tap_the_board(self):
        shares = self.random.random(), self.random.random()
        if self.random.random() < 0.5 and self.touch("#table .marker"):
            return
        board = self.tab.page.locator("#table")
        if board.count() and (box := board.bounding_box()):
            x, y = box["x"] + shares[0] * box["width"], box["y"] + shares[1] * box["height"]
            self.tab.down((x, y))
            self.tab.lift(wait=False)

    def double_tap(self):
        if target := self.aim(self.random.choice([IN_THE_PANEL, ".footer button, header button"])):
            self.tab.double_tap(target["at"])

    def choose_from_a_menu(self):
        if target := self.aim("select"):
            menu = self.tab.page.locator("select").nth(target["index"])
            menu.select_option(index=self.random.randrange(menu.locator("option").count()))

    def type_a_figure(self):
        if not self.aim(BOXES):
            self.touch_and_check("details:not([open]):has(.stepper) > summary")
        if target := self.aim(BOXES):
            box = self.tab.page.locator(BOXES).nth(target["index"])
            shown = box.input_value()
            box.fill(figure := self.random.choice([each for each in FIGURES if each != shown]))
            print(f"    {figure!r}")
            if self.random.random() < 0.5:
                self.tab.page.keyboard.press("Enter")
            else:
                self.touch(".footer button, nav button, [aria-label=Undo]")
            self.tab.page.evaluate("document.activeElement.blur()")

    def go_back(self):
        self.tab.page.evaluate(
            """() => navigation.canGoBack && new Promise((resolve) => {
                addEventListener("popstate", () => resolve(), {once: true});
                history.back();
            })"""
        )

    def reload(self):
        self.tab.page.reload()
        self.tab.page.locator(".panel:not([aria-label^=Waiting]), .callout").first.wait_for()

    def reload_during_a_change(self):
        self.return_to_the_battle()
        if self.random.random() < 0.5:
            self.touch(A_REPORT)
        else:
            self.report_and_hold()
        self.tab.page.reload()
        self.network.restore()
        self.tab.page.locator(".panel:not([aria-label^=Waiting])").wait_for()

    def open_a_link(self):
        own = self.layout_in(self.tab)
        layout = self.random.choice([*self.layouts, *([own] if own and own.get("rounds") else [])])
        print(f"    a link to {layout.get('scenario')}")
        page = self.tab.page
        # A link's layout is the only one that is sent as text.
        with page.expect_request(lambda request: '"layout":"' in (request.post_data or "")):
            page.goto(self.tab.address + link_to(layout))
        self.settle(self.tab)
        if not self.network.connected:
            # Or it would open by itself in some later step, which did not ask for a new game.
            page.evaluate("sessionStorage.removeItem('inchwise-link')")

    def start_a_game(self):
        for selector in (".to-games", ".panel .primary", ".list > .entry", ".panel .primary"):
            self.touch_and_check(selector)

    def open_a_game(self):
        if self.games:
            self.open_game(self.random.choice(self.listed()))

    def delete_a_game(self):
        self.touch_and_check(".to-games")
        self.touch_and_check(".saved-game [aria-label^=Delete]")
        self.touch(".saved-game .callout button:first-child")

    def change_tabs(self):
        self.tab = self.other_tab()
        self.settle(self.tab)

    def race_the_other_tab(self):
        """It changes the same game while this tab's change is on its way."""
        self.return_to_the_battle()
        slow, name = self.tab, self.seen[self.tab]["id"]
        self.change_tabs()
        self.open_game(name)
        self.return_to_the_battle()
        quick, self.tab = self.tab, slow
        self.settle(slow)
        if self.report_and_hold():
            self.tab, revision = quick, self.games[name]["revision"]
            self.settle(quick)
            self.touch(A_REPORT)
            self.check(waiting=slow)
            self.tally["races"] += self.games[name]["revision"] > revision
            self.tab = slow
        self.network.restore()

    def lose_the_connection(self):
        self.network.connected = False
        self.carry_on_without_it()

    def lose_the_connection_during_a_change(self):
        self.return_to_the_battle()
        self.network.cut_before_the_score_sheet(self.tab.page)
        self.touch_and_check(A_REPORT)
        if not self.network.connected:
            self.tally["changes cut in two"] += 1
            self.carry_on_without_it()
        self.network.restore()

    def carry_on_without_it(self):
        steps = [self.report, self.end_the_round, self.undo_or_redo, self.type_a_figure]
        steps += [self.tap_anything, self.reload, self.open_a_link, self.go_back]
        for step in self.random.sample(steps, 2):
            print(f"    with no connection: {step.__name__}")
            step()
            self.check()
        self.network.restore()
        # The page finds out by itself, and until then the walk could not be repeated.
        for tab in self.tabs:
            tab.page.bring_to_front()
            tab.page.wait_for_function(BACK_ONLINE)
