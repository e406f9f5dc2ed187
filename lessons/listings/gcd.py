def gcd(a, b):            # @function
    if b == 0:
        return a          # @base
    return gcd(b, a % b)  # @recurse
