# Wrong when every number is negative. 'judge verify' shows that the tests catch it.
input()
numbers = [int(word) for word in input().split()]
print(max(0, *numbers))
