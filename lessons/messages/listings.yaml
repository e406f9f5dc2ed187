# The language in which built-in code is shown.

help_code_lang: {en: "the language of the built-in code. Default: c", zh: "内置代码采用哪种编程语言，默认为 c"}
unknown_code_language:
  en: 'There is no built-in code in "{typed}". Choose c, cpp, java, python or js.'
  zh: 没有“{typed}”语言的内置代码。请选择 c、cpp、java、python 或 js。

# Where the language has no long that could overflow.
example_too_large:
  en: "The result of {function}({n}) is too large for this example. n can be at most {limit}."
  zh: "{function}({n}) 的结果太大，超出了本例的范围。n 最大是{limit}。"
example_power_too_large:
  en: "The result of power({x}, {n}) is too large for this example. Choose a smaller x or n."
  zh: "power({x}, {n}) 的结果太大，超出了本例的范围。请把 x 或 n 改小一些。"
