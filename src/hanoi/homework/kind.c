/* Tables of the extensions and names that are found in what students hand in. */
#include "hanoi/homework/kind.h"

#include <string.h>

#include "files/path.h"

/* Each list is of words in lower case, with a space after every one. */
static const char *const SOURCE_EXTENSIONS[] = {
    [DIALECT_C] = ".c ",
    [DIALECT_CPP] = ".cpp .cc .cxx .c++ .cp ",
    [DIALECT_JAVA] = ".java ",
    [DIALECT_PYTHON] = ".py .pyw .py3 ",
    [DIALECT_JAVASCRIPT] = ".js .mjs .cjs ",
};

static const char *const EXTENSIONS[] = {
    [FILE_TEXT] = ".txt .text .md .markdown .rst .tex ",
    [FILE_HEADER] = ".h .hpp .hh .hxx .tpp .inl ",
    [FILE_NOTEBOOK] = ".ipynb ",
    [FILE_WORD] = ".docx .docm ",
    [FILE_HTML] = ".html .htm .xhtml ",
    [FILE_ARCHIVE] = ".zip .7z .rar .tar .tgz .gz .bz2 .xz .zst ",
    [FILE_OTHER_LANGUAGE] = ".cs .go .rs .rb .php .pl .kt .swift .scala .hs .ml .rkt .scm .lisp "
                            ".clj .lua .pas .r .m .f90 .asm .vb .bas .dart .jl .ts .tsx .jsx .erl "
                            ".ex .sb3 ",
    [FILE_PICTURE] = ".png .jpg .jpeg .gif .bmp .tif .tiff .webp .heic .ico .svg .emf .drawio "
                     ".mp3 .wav .mp4 .mov .avi .webm ",
    [FILE_DOCUMENT] = ".pdf .doc .rtf .odt .wps .pages .ppt .pptx .odp .key .xls .xlsx .ods .vsdx ",
    [FILE_COMPILED] = ".o .obj .a .lib .so .dll .dylib .exe .class .jar .pyc .pdb .ilk .idb .gch "
                      ".pch .tlog ",
    [FILE_PROJECT] =
        ".sln .vcxproj .filters .user .recipe .dev .cbp .depend .layout .dsp .dsw .win "
        ".iml .xml .gradle .properties .mf .bluej .ctxt .cmake .mk .pro .pbxproj "
        ".plist .toml .ini .cfg .yml .lock .css .code-workspace ",
};

static const char PROJECT_FILES[] =
    "makefile gnumakefile cmakelists.txt cmakecache.txt dockerfile license license.txt license.md "
    "requirements.txt setup.py package.json package-lock.json tsconfig.json gradlew gradlew.bat "
    "module-info.java package-info.java ";

static const char HIDDEN_NAMES[] = "__macosx thumbs.db desktop.ini ";

static const char GENERATED_FOLDERS[] =
    "node_modules __pycache__ venv site-packages cmakefiles cmake-build-debug cmake-build-release ";

static const char AUXILIARY_FOLDERS[] =
    "img imgs image images pic pics pictures photos figs figures screenshot screenshots media "
    "assets res resources static css doc docs notes report reports bin build dist obj out output "
    "target lib debug release x64 x86 nbproject gradle meta-inf test tests "
    "图片 截图 运行截图 文档 笔记 报告 实验报告 ";

/* Case is ignored. A NULL list is empty. */
static bool is_among(const char *name, const char *list)
{
    if (list == NULL || *name == '\0' || strchr(name, ' ') != NULL)
        return false;

    size_t length = strlen(name);
    for (const char *word = list; *word != '\0'; word = strchr(word, ' ') + 1)
        if (g_ascii_strncasecmp(word, name, length) == 0 && word[length] == ' ')
            return true;
    return false;
}

Dialect language_of_name(const char *name)
{
    for (Dialect language = DIALECT_C; language <= DIALECT_JAVASCRIPT; language++)
        if (is_among(path_extension(name), SOURCE_EXTENSIONS[language]))
            return language;
    return DIALECT_NONE;
}

FileKind kind_of_name(const char *name)
{
    if (is_among(name, PROJECT_FILES))
        return FILE_PROJECT;
    if (language_of_name(name) != DIALECT_NONE)
        return FILE_SOURCE;
    if (g_ascii_strcasecmp(name, "README") == 0)
        return FILE_TEXT;

    for (FileKind kind = 0; kind < G_N_ELEMENTS(EXTENSIONS); kind++)
        if (is_among(path_extension(name), EXTENSIONS[kind]))
            return kind;
    return FILE_UNKNOWN;
}

/* Word keeps a file named ~$report.docx beside one that is open. */
bool name_is_hidden(const char *name)
{
    return name[0] == '.' || g_str_has_prefix(name, "~$") || is_among(name, HIDDEN_NAMES);
}

bool folder_is_generated(const char *name)
{
    return is_among(name, GENERATED_FOLDERS);
}

/* A browser saves a page's pictures in a folder named like report_files. */
bool folder_is_auxiliary(const char *name)
{
    return is_among(name, AUXILIARY_FOLDERS) || g_str_has_suffix(name, "_files") ||
           g_str_has_suffix(name, ".xcodeproj") || g_str_has_suffix(name, ".dSYM");
}

char *name_stem(const char *name)
{
    size_t length = strlen(name) - strlen(path_extension(name));
    char *stem = g_strndup(name, length);

    /* ann.tar.gz has two extensions. */
    if (g_str_has_suffix(stem, ".tar"))
        stem[length - strlen(".tar")] = '\0';
    return stem;
}
