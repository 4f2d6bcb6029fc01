format: 1
interactor: ../programs/interactor.py
passes: 2
tests: ../cases
