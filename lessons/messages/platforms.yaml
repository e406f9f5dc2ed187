# Questions in a course platform: Moodle, or one that reads QTI.
platform_in_digits: {en: "Write each number in digits, with no unit.", zh: "请用阿拉伯数字作答，不写单位。"}
platform_mistakes: {en: "Did you give one of these wrong answers?", zh: "看看你的答案是否属于以下常见错误："}
platform_blank: {en: "Blank {number}: ", zh: "第{number}空："}
moodle_marks:
  en: "Points on the worksheet: {points}. Marks in Moodle: {marks}. If a quiz draws this question at random, set its mark to {marks}."
  zh: "本题在练习卷上为{points}分，在Moodle中计{marks}分。若测验从此类别随机抽题，请把该题的分值设为{marks}。"
