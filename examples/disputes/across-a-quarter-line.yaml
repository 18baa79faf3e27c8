# The rider's centre is well inside the north-east quarter. Is all of its oval base?
#   inchwise ask across-a-quarter-line.yaml 'rider wholly within a quarter' -o across-a-quarter-line.png
format: 1
scenario: warcry/no-quarter
fighters:
  - {id: rider, side: attacker, base: 75x42mm, facing: 60, at: [18.5, 10]}
  - {id: guard, side: defender, base: 32mm, at: [21, 12.25]}
