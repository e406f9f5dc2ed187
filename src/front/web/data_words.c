/* The labels and sentences of the page itself, in the reader's language, and its keys. */
#include "control/stepper/commands.h"
#include "front/web/data.h"

/* The scripts ask for each by its key. */
static const struct {
    const char *key;
    Message message;
} words[] = {
    {"code", MSG_PANE_CODE},
    {"stack", MSG_PANE_STACK},
    {"pegs", MSG_PANE_PEGS},
    {"calls", MSG_PANE_CALLS},
    {"tasks", MSG_PANE_TASKS},
    {"taskTree", MSG_PANE_TASK_TREE},
    {"call", MSG_COLUMN_CALL},
    {"task", MSG_COLUMN_TASK},
    {"line", MSG_COLUMN_LINE},
    {"swap", MSG_WEB_SWAP},
    {"waiting", MSG_ROW_WAITING},
    {"noCall", MSG_STACK_EMPTY},
    {"heading", MSG_MOMENT_HEADING},
    {"empty", MSG_EMPTY_PILE},
    {"atEnd", MSG_AT_THE_END},
    {"atStart", MSG_AT_THE_START},
    {"start", MSG_WEB_START},
    {"end", MSG_WEB_END},
    {"step", MSG_HINT_STEP},
    {"back", MSG_HINT_BACK},
    {"play", MSG_HINT_PLAY},
    {"pause", MSG_WEB_PAUSE},
    {"predict", MSG_HINT_PREDICT},
    {"move", MSG_WEB_NEXT_MOVE},
    {"next", MSG_HINT_NEXT},
    {"finish", MSG_HINT_FINISH},
    {"continue", MSG_WEB_CONTINUE},
    {"goto", MSG_HINT_GOTO},
    {"break", MSG_HINT_BREAK},
    {"delete", MSG_WEB_DELETE},
    {"speed", MSG_WEB_SPEED},
    {"position", MSG_WEB_POSITION},
    {"controls", MSG_WEB_CONTROLS},
    {"more", MSG_WEB_MORE},
    {"space", MSG_KEY_SPACE},
    {"theme", MSG_WEB_THEME},
    {"howToGo", MSG_PROMPT_GOTO},
    {"howToBreak", MSG_PROMPT_BREAK},
    {"breakHit", MSG_BREAK_HIT},
    {"breakNotHit", MSG_BREAK_NOT_HIT},
    {"breakSet", MSG_WEB_BREAK_SET},
    {"breakNone", MSG_BREAK_NONE},
    {"noPrediction", MSG_PREDICT_NO_CALL},
    {"predicted", MSG_PREDICT_RIGHT},
    {"mispredicted", MSG_PREDICT_WRONG},
    {"tally", MSG_SCORE},
    {"check", MSG_WEB_CHECK},
    {"skip", MSG_WEB_SKIP},
    {"reveal", MSG_WEB_REVEAL},
    {"blank", MSG_WEB_BLANK},
    {"right", MSG_LEARN_RIGHT},
    {"wrong", MSG_LEARN_WRONG},
    {"wrongChoice", MSG_LEARN_WRONG_CHOICE},
    {"markRight", MSG_LEARN_MARK_RIGHT},
    {"markWrong", MSG_LEARN_MARK_WRONG},
    {"stepOf", MSG_LEARN_STEP_OF},
    {"score", MSG_WEB_SCORE},
    {"lessonOver", MSG_LEARN_NO_SCORE},
    {"onward", MSG_WEB_ONWARD},
    {"previous", MSG_WEB_PREVIOUS},
    {"explore", MSG_WEB_EXPLORE},
    {"resume", MSG_WEB_RESUME},
    {"lesson", MSG_WEB_LESSON},
    {"exhibit", MSG_WEB_EXHIBIT},
    {"finished", MSG_WEB_FINISHED},
    {"live", MSG_WEB_LIVE},
    {"future", MSG_WEB_FUTURE},
    {"treeAbove", MSG_WEB_TREE_ABOVE},
    {"pileHint", MSG_LEARN_HINT_PILE},
};

void data_put_words(GString *json, TextPool *pool)
{
    json_open(json, "words", '{');
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        json_put_text(json, words[i].key, SAY(pool, words[i].message));
    json_close(json, '}');

    json_open(json, "keys", '[');
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++) {
        json_open(json, NULL, '{');
        json_put_text(json, "command", command->name);
        json_put_text(json, "key", command->key);
        json_put_text(json, "help", SAY(pool, command->help));
        json_close(json, '}');
    }
    json_close(json, ']');
}
