# Titles of a lesson's steps, and of panes that each programming language names in its own way.
learn_title_and_step: {en: "{lesson} | {step}", zh: "{lesson} | {step}"}
sheet_label_and_title: {en: "{label}: {title}", zh: "{label}：{title}"}
exhibit_traceback: {en: "Traceback", zh: "回溯信息"}
exhibit_stack_trace: {en: "Stack trace", zh: "堆栈跟踪"}
