void permutations(Text text, Text chosen)        // @function
{
    if (text.length == 0)
        print(chosen);                           // @print
    for (int i = 0; i < text.length; i++) {
        Text longer = append(chosen, text.letters[i]);
        permutations(without(text, i), longer);  // @recurse
    }
}                                                // @end
