# A one-day event: inchwise pack examples/event.yaml -o autumn.pdf
format: 1
name: Autumn Clash
seed: 7
matched: true
fair: true
notes: Each round lasts 75 minutes. Hand your result slip to the desk.
rounds:
  - ley-lines
  - {scenario: treasure-hunters, deployment: first-blood, notes: Lunch follows this round.}
  - any
tables:
  - name: By the window
  - name: By the bar
    collection:
      pieces:
        - {name: Ruined house, count: 2, shape: ruin, width: 5, depth: 4, platforms: 3}
        - {name: Crate stack, count: 4, width: 2, depth: 2, platforms: 2}
        - {name: Fence, count: 4, width: 3, depth: 0.5, height: 1}
