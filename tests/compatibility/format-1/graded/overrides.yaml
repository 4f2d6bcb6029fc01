# Your own marks, comments and extensions, by the id in grades.csv. Grade again to apply them.
# This file is yours: judge reads it every time, and never changes it.
format: 1
students:
#  4711: {score: 8, comment: The file was damaged; marked by hand.}
#  4712: {extension: 2 days}
#  4713: {problems: {poker: 5}}
  103: {score: 8, comment: Shown to me in the lab.}
  104: {extension: 2 days, problems: {nearly: 1.5}}
