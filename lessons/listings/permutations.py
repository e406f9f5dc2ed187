def permutations(text, chosen=""):              # @function
    if len(text) == 0:
        print(chosen)                           # @print
    for i in range(len(text)):                  # @end
        others = text[:i] + text[i + 1:]
        permutations(others, chosen + text[i])  # @recurse
