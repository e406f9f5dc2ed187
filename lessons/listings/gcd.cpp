long gcd(long a, long b)   // @function
{
    if (b == 0)
        return a;          // @base
    return gcd(b, a % b);  // @recurse
}
