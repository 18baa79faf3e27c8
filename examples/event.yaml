# A one-day event: inchwise pack examples/event.yaml -o autumn.pdf
format: 1
name: Autumn Clash
date: Saturday 16 October
seed: 7
matched: true
fair: true
notes: Each round lasts 75 minutes. Hand your result slip to the desk.
rounds:
  - {scenario: ley-lines, start: 9:30, end: 10:45}
  - scenario: treasure-hunters
    deployment: first-blood
    start: 11:00
    end: 12:15
    notes: Lunch follows this round.
  - {scenario: any, start: 13:15, end: 14:30}
breaks:
  - {name: Registration, start: 9:00}
  - {name: Lunch, start: 12:15, end: 13:15}
  - {name: Prizes, after: 3}
tables:
  - name: By the window
  - name: By the bar
    collection:
      pieces:
        - {name: Ruined house, count: 2, shape: ruin, width: 5, depth: 4, platforms: 3}
        - {name: Crate stack, count: 4, width: 2, depth: 2, platforms: 2}
        - {name: Fence, count: 4, width: 3, depth: 0.5, height: 1}
