format: 1
name: Vendetta
game: warcry
pack: Scales of Talaxis
matched: true
summary: >-
  A fighter is marked once its attack takes another down. The battle stops as soon as either
  warband has lost more than half its fighters, or else after round 4. Each side then gains 1
  point for every marked enemy that is down, and loses 1 for every marked enemy still on the
  table. The higher total wins.
rounds: 4
scoring:
  triggers:
    - when: take down
      then: {mark_fighter: marked}
  counts:
    enemies down: {of: fighters, is: [enemy, down]}
    enemy warband: {of: fighters, is: [enemy, listed]}
    marked enemies down: {of: fighters, is: [enemy, marked, down]}
    marked enemies on the table: {of: fighters, is: [enemy, marked]}
  ends:
    - {when: at once, count: enemies down, at_least: over half, of: enemy warband}
  awards:
    - {when: battle end, each: marked enemies down}
    - {when: battle end, each: marked enemies on the table, points: -1}
  wins:
    - {most: victory points}
rulings: [below-zero, tie-is-a-draw]
