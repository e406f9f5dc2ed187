/* Fuzzes the reading of the web page's requests, and of an address if the text starts with #. The
 * engine itself is given one of these from each line. */
#include "harness.h"

#include <json.h>

#include "base/json_writer.h"
#include "front/web/engine/address.h"
#include "front/web/engine/engine.h"
#include "front/web/engine/json_reader.h"

/* A reply is a whole screen, and takes as long as hundreds of requests take to read. */
enum { FOR_ENGINE = 4001, MOST_REQUESTS = 8 };

/* The cargo is written by our own code, and is trusted. One short lesson keeps the screens quick.
 */
static const char CARGO[] =
    "{\"lessons\": [{\"name\": \"week\", \"text\": \"{format: 2, title: Week, run: {disks: 2}, "
    "steps: [{at: first, say: Look., show: [pegs]}, {at: root, ask: child-roles}, "
    "{ask: choice, say: Which, choices: [{say: One}, {say: Two, right: true}]}, "
    "{ask: open, say: Why, answer: So.}]}\"}]}";

/* An address that the page has written must mean the same when it is read again. */
static void read_address(TextPool *pool, const char *text)
{
    const Address *address = address_parse(pool, text);
    const Address *again = address_parse(pool, address_text(address));
    g_assert(again->names->len == address->names->len);
    for (guint i = 0; i < address->values->len; i++)
        g_assert_cmpstr(again->values->pdata[i], ==, address->values->pdata[i]);
}

static void read_request(Input *input, const char *request)
{
    g_auto(YamlTree) tree = {0};
    if (!json_read(&tree, request, &input->error))
        return;

    json_number(tree.root, "width");
    g_hash_table_unref(json_table(json_member(tree.root, "fields")));
    const char *address = json_text(tree.root, "address");
    if (address != NULL)
        read_address(input->pool, address);
}

static const char *request_of_line(TextPool *pool, const char *line)
{
    if (*line != '#')
        return line;

    GString *json = g_string_new("{");
    json_put_text(json, "event", "open");
    json_put_text(json, "address", line);
    json_close(json, '}');
    return pool_keep(pool, g_string_free(json, FALSE));
}

static void ask_engine(WebEngine *engine, const char *request)
{
    g_autofree char *reply = web_engine_answer(engine, request);
    g_assert(g_utf8_validate(reply, -1, NULL));

    json_object *object = json_tokener_parse(reply);
    g_assert(json_object_object_get(object, "html") != NULL);
    json_object_put(object);
}

static void hold_session(Input *input)
{
    WebEngine *engine = web_engine_new(CARGO);
    g_auto(GStrv) lines = g_strsplit(input->text, "\n", MOST_REQUESTS);
    for (char **line = lines; *line != NULL; line++)
        if (**line != '\0')
            ask_engine(engine, request_of_line(input->pool, *line));
    web_engine_free(engine);
}

void fuzz(Input *input)
{
    if (*input->text == '#')
        read_address(input->pool, input->text);
    else
        read_request(input, input->text);

    if (input_one_in(input, FOR_ENGINE))
        hold_session(input);
}
