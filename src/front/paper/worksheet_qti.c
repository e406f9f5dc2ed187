/*
 * Worksheets as a QTI 1.2 package: a zip of one quiz, its pictures, and a manifest that lists them.
 * The versions of a question form a group, from which each student is given one at random.
 */
#include "front/paper/points_text.h"
#include "front/paper/qti_item.h"
#include "front/paper/zip_writer.h"

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define QUIZ_FILE "quiz.xml"

/* One place in the quiz: something to read, or the versions of a question. */
typedef struct {
    int number; /* of the question; 0 for something to read */
    const char *title;
    double points;
    GString *items;
    int item_count;
} Group;

/* Sheets come one version at a time, but the quiz goes by question. So it is written at the end. */
typedef struct {
    ZipWriter zip;
    TextPool *pool; /* owns the strings below */
    const char *title;
    GArray *groups;
    GPtrArray *pictures;
    GHashTable *names; /* of the items and pictures so far */
} Package;

/* ---- Names and pictures ---- */

/* A name that comes from the content. Canvas takes two things of one name for the same thing, even
 * in two packages. */
static const char *name_for(TextPool *pool, const char *kind, const char *content, size_t length)
{
    g_autofree char *checksum =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, content, (gssize)length);
    return pool_printf(pool, "%s_%.24s", kind, checksum);
}

/* False if the package has something of that name already. */
static bool claim_name(Package *package, const char *name)
{
    return g_hash_table_add(package->names, (void *)name);
}

/* Returns its path in the package; NULL on failure. */
static const char *add_tree(Package *package, const Question *question, HanoiError *error)
{
    g_autoptr(GString) png = question_tree_file(question, false, PICTURE_PNG, error);
    if (png == NULL)
        return NULL;

    const char *name = name_for(package->pool, "tree", png->str, png->len);
    const char *path = CONCAT(package->pool, name, ".png");
    if (claim_name(package, name)) {
        zip_add(&package->zip, path, png->str, png->len);
        strings_add(package->pictures, path);
    }
    return path;
}

/* ---- Gathering the items ---- */

static void clear_group(void *group)
{
    g_string_free(((Group *)group)->items, TRUE);
}

static Group *add_group(Package *package, const char *title)
{
    Group group = {.title = pool_printf(package->pool, "%s", title), .items = g_string_new(NULL)};
    g_array_append_val(package->groups, group);
    return &g_array_index(package->groups, Group, package->groups->len - 1);
}

static Group *group_of_question(Package *package, const Sheet *sheet, const Block *block)
{
    for (guint i = 0; i < package->groups->len; i++) {
        Group *group = &g_array_index(package->groups, Group, i);
        if (group->number == block->number)
            return group;
    }

    Group *group = add_group(package, block_label(sheet, block));
    group->number = block->number;
    group->points = block->points;
    return group;
}

/* A version that equals an earlier one is left out, as those of a lesson's own questions do. */
static void add_item(Package *package, Group *group, const char *title, const char *xml)
{
    ptrdiff_t place = group - &g_array_index(package->groups, Group, 0);
    g_autofree char *content = g_strdup_printf("%s %td %s", package->title, place, xml);
    const char *name = name_for(package->pool, "item", content, strlen(content));
    if (!claim_name(package, name))
        return;

    g_autofree char *tag = g_markup_printf_escaped("<item ident=\"%s\" title=\"%s\">", name, title);
    g_string_append_printf(group->items, "%s\n%s</item>\n", tag, xml);
    group->item_count++;
}

static void add_reading(Package *package, const HtmlWriter *writer, int first, int end)
{
    const char *html = html_of_reading(writer, first, end);
    if (*html == '\0')
        return;

    const char *title = SAY(writer->pool, MSG_SHEET_READING);
    add_item(package, add_group(package, title), title, qti_reading(writer, html));
}

static bool add_question(Package *package, const HtmlWriter *writer, int index, HanoiError *error)
{
    const Sheet *sheet = writer->sheet;
    const Block *block = sheet_block(sheet, index);

    const char *tree = NULL;
    if (block->question->figure.kind == FIGURE_TREE) {
        tree = add_tree(package, block->question, error);
        if (tree == NULL)
            return false;
    }

    const char *xml = qti_question(writer, index, tree);
    const char *label = block_label(sheet, block);
    if (block->kind == BLOCK_EXAMPLE) {
        add_item(package, add_group(package, label), label, xml);
        return true;
    }

    const char *title = CONCAT(writer->pool, label, ", ", sheet_version_text(sheet, false));
    add_item(package, group_of_question(package, sheet, block), title, xml);
    return true;
}

static bool add_sheet(SheetOutput *output, const Sheet *sheet)
{
    enum { MOST_TITLE_CHARACTERS = 255 }; /* that Canvas keeps */
    Package *package = output->package;
    g_autoptr(TextPool) pool = pool_new(sheet->pool->text_options);
    HtmlWriter writer = {sheet, pool, qti_escape};

    /* Only a question can be drawn at random. What there is to read comes from the first sheet. */
    bool is_first = package->title == NULL;
    if (is_first) {
        glong length = MIN(g_utf8_strlen(sheet->title, -1), MOST_TITLE_CHARACTERS);
        package->title = pool_keep(package->pool, g_utf8_substring(sheet->title, 0, length));
    }

    int first_unread = 0;
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (block->question == NULL || (block->kind == BLOCK_EXAMPLE && !is_first))
            continue;

        if (is_first)
            add_reading(package, &writer, first_unread, i);
        first_unread = i + 1;

        if (!add_question(package, &writer, i, output->error))
            return false;
        pool_clear(pool);
    }

    if (is_first)
        add_reading(package, &writer, first_unread, sheet_length(sheet));
    return true;
}

/* ---- The quiz and the manifest ---- */

static void append_group(TextPool *pool, const Group *group, GString *xml)
{
    if (group->item_count == 1) {
        g_string_append(xml, group->items->str);
        return;
    }

    /* Canvas gives a drawn question the points of its group, which only its own element can say. */
    static const char form[] =
        "<section ident=\"%s\" title=\"%s\">\n"
        "<selection_ordering><selection><selection_number>1</selection_number>"
        "<selection_extension><points_per_item>%s</points_per_item></selection_extension>"
        "</selection></selection_ordering>\n";
    const char *name = name_for(pool, "group", group->items->str, group->items->len);
    g_autofree char *opening =
        g_markup_printf_escaped(form, name, group->title, decimal_text(pool, group->points));

    g_string_append(xml, opening);
    g_string_append(xml, group->items->str);
    g_string_append(xml, "</section>\n");
}

/* Returns its name. */
static const char *add_quiz(const Package *package)
{
    static const char form[] =
        XML_DECLARATION "<questestinterop xmlns=\"http://www.imsglobal.org/xsd/ims_qtiasiv1p2\">\n"
                        "<assessment ident=\"%s\" title=\"%s\">\n"
                        "<qtimetadata><qtimetadatafield><fieldlabel>qmd_assessmenttype</fieldlabel>"
                        "<fieldentry>Examination</fieldentry></qtimetadatafield></qtimetadata>\n"
                        "<section ident=\"root_section\">\n";

    g_autoptr(GString) xml = g_string_new(NULL);
    for (guint i = 0; i < package->groups->len; i++)
        append_group(package->pool, &g_array_index(package->groups, Group, i), xml);

    const char *name = name_for(package->pool, "quiz", xml->str, xml->len);
    g_autofree char *opening = g_markup_printf_escaped(form, name, package->title);
    g_string_prepend(xml, opening);
    g_string_append(xml, "</section>\n</assessment>\n</questestinterop>\n");

    zip_add(&package->zip, QUIZ_FILE, xml->str, xml->len);
    return name;
}

static void add_manifest(const Package *package, const char *quiz)
{
    g_autoptr(GString) xml = g_string_new(XML_DECLARATION);
    g_string_append_printf(
        xml,
        "<manifest xmlns=\"http://www.imsglobal.org/xsd/imscp_v1p1\" identifier=\"manifest_%s\">\n"
        "<organizations/>\n<resources>\n"
        "<resource identifier=\"%s\" type=\"imsqti_xmlv1p2\" href=\"" QUIZ_FILE "\">\n"
        "<file href=\"" QUIZ_FILE "\"/>\n</resource>\n",
        quiz, quiz);

    for (guint i = 0; i < package->pictures->len; i++) {
        const char *path = package->pictures->pdata[i];
        g_string_append_printf(xml,
                               "<resource identifier=\"%s\" type=\"webcontent\" href=\"%s\">\n"
                               "<file href=\"%s\"/>\n</resource>\n",
                               path, path, path);
    }

    g_string_append(xml, "</resources>\n</manifest>\n");
    zip_add(&package->zip, "imsmanifest.xml", xml->str, xml->len);
}

static void begin_package(SheetOutput *output)
{
    Package *package = g_new0(Package, 1);
    package->zip = zip_open(output->sink);
    package->pool = pool_new((TextOptions){0});
    package->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    g_array_set_clear_func(package->groups, clear_group);
    package->pictures = g_ptr_array_new();
    package->names = g_hash_table_new(g_str_hash, g_str_equal);
    output->package = package;
}

static void end_package(SheetOutput *output)
{
    Package *package = output->package;
    if (package->title != NULL)
        add_manifest(package, add_quiz(package));
    zip_close(&package->zip);

    g_hash_table_unref(package->names);
    g_ptr_array_unref(package->pictures);
    g_array_unref(package->groups);
    pool_free(package->pool);
    g_free(package);
}

const SheetFormat sheet_as_qti = {.begin = begin_package, .add = add_sheet, .end = end_package};
