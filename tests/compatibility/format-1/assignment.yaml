format: 1
name: Week 1
problems:
  - {problem: double, points: 6, file: [double, "ex1*"]}
  - {problem: problems/nearly.yaml, points: 4, file: nearly}
deadline: 2026-10-04 23:59
timezone: Europe/Brussels
late: {penalty: 10%, per: day, grace: 15min, most: 50%}
attempt: best
