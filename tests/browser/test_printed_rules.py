from playwright.sync_api import expect

from tests.browser.player import markers


def test_a_question_may_be_a_rulebooks_sentence(player):
    player.visit({"markers": markers("objective", (15, 11), (3, 11))}, "Settle")
    player.unfold("Ask in your own words")
    player.fill({"Your question": "No objective may be placed within four inches of an edge."})
    player.press("Ask")
    expect(player.status).to_contain_text('No. o2 is 3"')
    expect(player.panel).to_contain_text('was read as: more than 4" from the table edge')


def test_a_scenario_of_ones_own_shows_how_its_sentence_was_read(player):
    step = {"place": "objective", "rules": 'It cannot be within 9" of a corner.'}
    layout = {"scenario": {"name": "Mine", "setup": [step]}}
    player.visit({**layout, "markers": markers("objective", (3, 4))}, "Place")
    expect(player.status).to_contain_text('o1 is 5" from the north-west corner')
    expect(player.panel).to_contain_text('more than 9" from every corner')
