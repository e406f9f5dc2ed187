# Worksheets for Word and LaTeX.
pandoc_not_installed:
  en: "Word and LaTeX files are made with pandoc, which is not installed. Install it: sudo apt install pandoc. PDF and Markdown need no other program."
  zh: "生成 Word 和 LaTeX 文件需要 pandoc，但本机没有安装它。请执行：sudo apt install pandoc。生成 PDF 和 Markdown 不需要其他程序。"
pandoc_failed:
  en: "pandoc could not make the document: {cause}"
  zh: "pandoc 未能生成文档：{cause}"
pandoc_stopped:
  en: pandoc stopped without saying why. It may have run out of memory, so try fewer versions.
  zh: pandoc 中途退出，没有给出原因。可能是内存不足，请减少套数后再试。
column_of_disks: {en: "Disk", zh: "盘号"}
column_of_starts: {en: "From peg", zh: "从哪根柱"}
column_of_goals: {en: "To peg", zh: "到哪根柱"}
