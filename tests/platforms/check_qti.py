"""Our QTI against the IMS schemas and Canvas's two importers. `make test-platforms` runs this."""
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree

from product import LANGUAGES, ROOT
from qti_checks import (SHEETS, awkward_lesson, check_a_teachers_own_questions, check_answers,
                        check_points, unpacked)

CLASSIC = Path(os.environ["CLASSIC_IMPORTER"]).resolve()
NEW = Path(os.environ["NEW_IMPORTER"]).resolve()

# A DTD knows no namespaces, and wants a declaration of whatever goes into an extension element.
DECLARATIONS = b"""<!ATTLIST questestinterop xmlns CDATA #IMPLIED>
                   <!ELEMENT points_per_item (#PCDATA)>"""


class Offline(etree.Resolver):
    """The manifest's schema asks the W3C for the one attribute xml:base."""

    def resolve(self, url, _, context):
        if not url.endswith("/xml.xsd"):
            return None
        return self.resolve_string("""<schema xmlns="http://www.w3.org/2001/XMLSchema"
            targetNamespace="http://www.w3.org/XML/1998/namespace">
            <attribute name="base" type="anyURI"/></schema>""", context)


def validators():
    parser = etree.XMLParser()
    parser.resolvers.add(Offline())
    dtd = (CLASSIC / "schemas/ims_qtiasiv1p2.dtd").read_bytes() + DECLARATIONS
    return {"quiz.xml": etree.DTD(io.BytesIO(dtd)), "imsmanifest.xml": etree.XMLSchema(
        etree.parse(str(CLASSIC / "schemas/imscp_v1p1.xsd"), parser))}


def output_of(*words):
    result = subprocess.run(list(map(str, words)), capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def new_quizzes(folder):
    return json.loads(output_of("ruby", Path(__file__).with_name("new_quizzes.rb"), NEW, folder))


def classic_item(path):
    """Takes from the converted item what Canvas's own Ruby code takes."""
    item = etree.parse(str(path)).getroot()
    fields = {field.get("name"): field.get("value") for field in item.iter("{*}instructureField")}
    kind = fields["question_type"]
    scoring = [value.text for rule in item.iter("{*}responseIf", "{*}responseElseIf")
               if rule.find("{*}setOutcomeValue[@identifier='SCORE']") is not None
               for value in rule[0].iter("{*}baseValue")]

    # Every answer that is listed for a typed blank counts as right.
    right = [["".join(choice.itertext()).strip() for choice in blank.iter("{*}simpleChoice")
              if kind == "fill_in_multiple_blanks_question" or choice.get("identifier") in scoring]
             for blank in item.iter("{*}choiceInteraction")]
    return {"title": item.get("title"), "type": kind, "points": float(fields["points_possible"]),
            "html": "".join(item.find("{*}itemBody//{*}div[@class='html']").itertext()),
            "right": [scoring] if kind == "short_answer_question" else right,
            "feedback": ["".join(text.itertext()) for text in item.iter("{*}modalFeedback")]}


def classic_quizzes(folder):
    """Classic Quizzes turn a package into QTI 2.1 with this tool, and read that."""
    shutil.rmtree("converted", ignore_errors=True)
    output_of(sys.executable, "-B", CLASSIC / "migrate.py", folder, "--ucvars", "--nogui",
              "--overwrite", "--cpout=converted")
    assert {file.name for file in Path("converted").glob("*.png")} == {
        file.name for file in folder.glob("*.png")}

    [test] = Path("converted/assessmentTests").iterdir()
    places = []
    for place in etree.parse(str(test)).find("{*}testPart/{*}assessmentSection"):
        items = [classic_item(test.parent / reference.get("href"))
                 for reference in place.iter("{*}assessmentItemRef")]
        if len(items) > 1:
            assert place.find("{*}selection").get("select") == "1"
            assert float(place.findtext(".//{*}points_per_item")) == items[0]["points"]
        places.append(items)
    return places


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_package_passes_the_schemas(language):
    course = [[lesson.stem.partition("-")[2]] for lesson in ROOT.glob("lessons/*.yaml")]
    assert len(course) > 5
    for words in [*SHEETS, [awkward_lesson()], *course]:
        folder = unpacked(*words, "--lang", language)
        for name, validator in validators().items():
            validator.assertValid(etree.parse(str(folder / name)))


def test_the_schemas_can_fail():
    folder = unpacked("--questions", "count")
    for name, validator in validators().items():
        document = etree.parse(str(folder / name))
        document.getroot().append(document.getroot()[0].__copy__())
        assert not validator.validate(document)


@pytest.mark.parametrize("read", [classic_quizzes, new_quizzes])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("words", SHEETS, ids=str)
def test_an_importer_reads_the_answers_of_plain_recursion(words, language, read):
    check_answers(read, words, language)


@pytest.mark.parametrize("read", [classic_quizzes, new_quizzes])
def test_an_importer_keeps_a_teachers_text(read):
    check_a_teachers_own_questions(read)


@pytest.mark.parametrize("read", [classic_quizzes, new_quizzes])
def test_an_importer_reads_the_points(read):
    check_points(read)
