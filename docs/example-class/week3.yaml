format: 1
name: Week 3
problems:
  - {problem: poker, points: 8}
manual: {style: 2}
deadline: 2026-10-04 23:59 Europe/Brussels
late: {penalty: 10%, per: day}
