# The language in which built-in code is shown.

help_code_lang: {en: "the language of the built-in code. Default: c", zh: "内置代码采用哪种编程语言，默认为 c"}
unknown_code_language:
  en: 'There is no built-in code in "{typed}". Choose c, cpp, java, python or js.'
  zh: 没有“{typed}”语言的内置代码。请选择 c、cpp、java、python 或 js。
