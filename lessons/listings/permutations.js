function permutations(text, chosen = "") {       // @function
    if (text.length === 0)
        console.log(chosen);                     // @print
    for (let i = 0; i < text.length; i++) {
        const others = text.slice(0, i) + text.slice(i + 1);
        permutations(others, chosen + text[i]);  // @recurse
    }
}                                                // @end
