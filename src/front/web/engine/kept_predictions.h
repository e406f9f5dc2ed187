/* Predict's score and a half-typed prediction, kept in the browser's storage for each run. */
#ifndef FRONT_WEB_ENGINE_KEPT_PREDICTIONS_H
#define FRONT_WEB_ENGINE_KEPT_PREDICTIONS_H

#include "control/stepper/stepper.h"
#include "front/web/engine/site.h"

/* Load before each use of a stepper, and save after, so that tabs add to one score. */
void kept_score_load(Stepper *stepper, const Site *site);
void kept_score_save(const Stepper *stepper, Site *site);

/* The key for what has been typed in answer to the open question. */
const char *prediction_draft_key(const Stepper *stepper, const Site *site);

#endif
