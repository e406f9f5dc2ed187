long factorial(int n)             // @function
{
    if (n <= 1)
        return 1;                 // @base
    return n * factorial(n - 1);  // @recurse
}
