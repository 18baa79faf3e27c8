# Two of five objectives are down. Some legal spots for the third leave no room for the rest.
format: 1
scenario: warcry/entrance-to-talaxis
markers:
  - {kind: objective, at: [8.9, 11]}
  - {kind: objective, at: [15, 11]}
