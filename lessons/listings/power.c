long power(long x, int n)         // @function
{
    if (n == 0)
        return 1;                 // @base
    long half = power(x, n / 2);  // @recurse
    if (n % 2 == 0)
        return half * half;       // @even
    return half * half * x;       // @odd
}
