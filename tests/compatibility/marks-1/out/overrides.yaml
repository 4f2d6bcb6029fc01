format: 1
students:
  4: {manual: {style: 1.5}, adjust: -1}
