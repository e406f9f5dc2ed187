# The web page's game, and the fields that choose a puzzle.

web_play: {en: "Play", zh: "动手玩"}
web_game_hint: {en: "hint", zh: "提示"}
web_game_undo: {en: "undo", zh: "撤销"}
web_game_redo: {en: "redo", zh: "重做"}
web_game_task: {en: "rules", zh: "规则"}
web_game_bad_move: {en: "Its move {move} cannot be made.", zh: "其中的第{move}次移动无法完成。"}

web_rule: {en: "Rule", zh: "规则"}
web_rule_usual: {en: "usual rules", zh: "普通规则"}
web_rule_adjacent: {en: "neighbours only", zh: "只能移到相邻柱"}
web_rule_cyclic: {en: "one way round", zh: "单向循环"}
web_rule_alternating: {en: "two colours", zh: "双色盘"}
web_rule_more_pegs: {en: "more pegs", zh: "更多柱子"}
web_rule_restricted: {en: "forbidden moves", zh: "禁止某些移动"}
web_rule_positions: {en: "any position", zh: "任意局面"}
