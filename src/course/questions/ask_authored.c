/* The kinds whose words and answer a teacher writes: open, choice and number. */
#include "course/questions/question.h"

/* The question starts empty, for a lesson to fill in. */
static bool pose_authored(Question *question, Cursor *cursor)
{
    (void)cursor;
    question->prompt = "";
    question->reason = "";
    return true;
}

const QuestionKind open_kind = {
    .name = "open",
    .variants = 1,
    .is_authored = true,
    .pose = pose_authored,
    .pose_without_pegs = pose_authored,
};

const QuestionKind choice_kind = {
    .name = "choice",
    .variants = 1,
    .is_authored = true,
    .pose = pose_authored,
    .pose_without_pegs = pose_authored,
};

const QuestionKind number_kind = {
    .name = "number",
    .variants = 1,
    .is_authored = true,
    .pose = pose_authored,
    .pose_without_pegs = pose_authored,
};
