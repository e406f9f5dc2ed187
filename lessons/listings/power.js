function power(x, n) {                         // @function
    if (n === 0)
        return 1;                              // @base
    const half = power(x, Math.floor(n / 2));  // @recurse
    if (n % 2 === 0)
        return half * half;                    // @even
    return half * half * x;                    // @odd
}
