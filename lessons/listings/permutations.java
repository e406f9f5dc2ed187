static void permutations(String text, String chosen) {  // @function
    if (text.isEmpty())
        System.out.println(chosen);                     // @print
    for (int i = 0; i < text.length(); i++) {
        String others = text.substring(0, i) + text.substring(i + 1);
        permutations(others, chosen + text.charAt(i));  // @recurse
    }
}                                                       // @end
