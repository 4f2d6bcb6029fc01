format: 1
name: Double
starter: [start.py]
