# A battle with no positions: the players say what they hold and what they rolled.
format: 1
scenario: warcry/the-ritual
rounds:
  - events:
      - {pick: o1, as: primary site}
      - {control: o1, by: defender}
      - {control: o2, by: defender}
      - {roll: ritual points, for: o1, result: 5}
      - {roll: ritual points, for: o2, result: 2}
  - events:
      - {control: o2, by: attacker}
      - {roll: ritual points, for: o1, result: 6}
      - {roll: ritual points, for: o2, result: 1}
  - events:
      - {control: o2, by: nobody}
      - {roll: ritual points, for: o1, result: 3}
  - events:
      - {roll: ritual points, for: o1, result: 2}
      - {correct: defender, points: -1, reason: a cocked die in round 1}
