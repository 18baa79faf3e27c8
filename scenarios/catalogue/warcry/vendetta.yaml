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
