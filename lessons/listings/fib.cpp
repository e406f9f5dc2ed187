long fib(int n)                      // @function
{
    if (n < 2)
        return n;                    // @base
    return fib(n - 1) + fib(n - 2);  // @recurse
}
