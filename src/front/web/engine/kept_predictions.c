/* A score belongs to its run, on whichever screen and in whichever programming language. */
#include "front/web/engine/kept_predictions.h"

#include "base/json_writer.h"
#include "course/progress/fingerprint.h"
#include "front/web/engine/json_reader.h"

/* Without their brackets and quotes, which each programming language writes in its own way. */
static void add_arguments(GString *facts, const Frame *frame)
{
    for (int i = 0; i < frame->function->parameter_count; i++) {
        for (const char *at = frame->arguments[i]; at != NULL && *at != '\0'; at++)
            if (strchr("[]{}'\"", *at) == NULL)
                g_string_append_c(facts, *at);
        g_string_append_c(facts, ';');
    }
}

/* A run is known by its length, its first call, and the calls that this makes. */
static const char *storage_key(const Stepper *stepper, const Site *site)
{
    const Node *root = stepper->narrator.trace->root;
    g_autoptr(GString) facts = g_string_new(NULL);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        g_string_append_printf(facts, "%s,", pool_count(site->pool, root->total[unit]));

    add_arguments(facts, root->frame);
    for (int i = 0; i < root->event_count; i++)
        if (root->events[i].kind == STEP_CALL)
            add_arguments(facts, root->events[i].callee->frame);
    return CONCAT(site->pool, "predict/", fingerprint_of_text(site->pool, facts->str));
}

void kept_score_load(Stepper *stepper, const Site *site)
{
    g_auto(YamlTree) tree = {0};
    const YamlNode *kept = site_stored_json(site, storage_key(stepper, site), &tree);
    stepper->asked = json_number(kept, "asked");
    stepper->right = json_number(kept, "right");

    const char *asked_about = json_text(kept, "asked_about");
    if (asked_about == NULL || !count_parse(asked_about, &stepper->asked_about))
        stepper->asked_about = 0;

    const YamlNode *answered = json_member(kept, "answered");
    g_hash_table_remove_all(stepper->answered);
    for (int i = 0; i < json_length(answered); i++) {
        const char *step = json_as_text(json_item(answered, i));
        if (step != NULL)
            g_hash_table_add(stepper->answered, g_strdup(step));
    }
}

/* Empty if nothing has been asked. */
static const char *score_text(const Stepper *stepper, TextPool *pool)
{
    if (stepper->asked_about == 0 && g_hash_table_size(stepper->answered) == 0)
        return "";

    GString *json = g_string_new("{");
    json_put_number(json, "asked", stepper->asked);
    json_put_number(json, "right", stepper->right);
    json_put_count(json, "asked_about", stepper->asked_about);

    GHashTableIter answered;
    void *step = NULL;
    g_hash_table_iter_init(&answered, stepper->answered);
    json_open(json, "answered", '[');
    while (g_hash_table_iter_next(&answered, &step, NULL))
        json_put_text(json, NULL, step);
    json_close(json, ']');

    json_close(json, '}');
    return pool_keep(pool, g_string_free(json, FALSE));
}

void kept_score_save(const Stepper *stepper, Site *site)
{
    site_store(site, storage_key(stepper, site), score_text(stepper, site->pool));
}

const char *prediction_draft_key(const Stepper *stepper, const Site *site)
{
    const char *step = pool_count(site->pool, stepper->cursor->done[UNIT_STEPS]);
    return CONCAT(site->pool, "draft/", storage_key(stepper, site), "/", step);
}
