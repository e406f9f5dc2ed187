/* Text that is fitted to a rectangle of a scene: labels, pegs' chips and paragraphs. */
#ifndef VIEW_SCENE_LABELS_H
#define VIEW_SCENE_LABELS_H

#include "hanoi/puzzle/puzzle.h"
#include "view/scene/scene.h"

/* One line within a rectangle, cut in the middle if it is too long. */
void scene_label(Scene *scene, const char *text, Font font, Rect rect, Anchor anchor);

/* Bold text in a box of a peg's colour. The box is white for HANOI_NO_PEG. */
void scene_chip(Scene *scene, HanoiPeg peg, const char *text, double font_size, Rect rect);

/* A chip with as much of the peg's name as fits. */
void scene_peg_chip(Scene *scene, const Puzzle *puzzle, HanoiPeg peg, double font_size, Rect rect);

/* The width of the longest of the pegs' names on a chip, as a share of the font's size. */
double widest_peg_name(TextMeasure *measure, const Puzzle *puzzle);

/* The lines that running text breaks into, each with its marks. */
GPtrArray *paragraph_lines(TextMeasure *measure, const char *text, Font font, double width);

double paragraph_height(TextMeasure *measure, const char *text, Font font, double width);

/* Running text from the top of a rectangle. It shrinks if it must, and at last is cut short. */
void scene_paragraph(Scene *scene, const char *text, Font font, Rect rect);

#endif
