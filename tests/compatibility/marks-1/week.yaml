format: 1
name: Week 1
problems:
  - {problem: double, points: 8}
manual: {style: 2}
deadline: 2026-10-04 23:59 UTC
late: {penalty: 10%, per: day}
