void permutations(string text, string chosen = "")  // @function
{
    if (text.empty())
        cout << chosen << endl;                     // @print
    for (size_t i = 0; i < text.size(); i++) {
        string others = text.substr(0, i) + text.substr(i + 1);
        permutations(others, chosen + text[i]);     // @recurse
    }
}                                                   // @end
