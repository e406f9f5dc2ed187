# Prints as JSON what Instructure's `qti` gem, the importer of New Quizzes, reads from a package.
require 'json'

# Debian lacks these gems. Only the exporter and MathML need them, and we use neither.
$LOAD_PATH.unshift(File.join(ARGV[0], 'lib'))
unused = Dir[File.join(ARGV[0], 'lib/qti/{*exporter,content_packaging,content_packaging/*}.rb')]
$LOADED_FEATURES.concat(unused, %w[dry-struct.rb mathml2latex.rb zip.rb])
require 'qti'
Qti::Models::Base.define_method(:preprocess_xml_doc) { |_document| nil }

Interactions = Qti::V1::Models::Interactions

# The texts that score, for each blank.
def right_answers(item)
  model = item.interaction_model
  scoring = item.scoring_data_structs
  case model
  when Interactions::CanvasMultipleDropdownInteraction
    scoring.map { |entry| [CGI.unescapeHTML(entry.values[:item_body])] }
  when Interactions::ChoiceInteraction
    [scoring.map { |entry| model.answers.find { |one| one.identifier == entry.values }.item_body }]
  when Interactions::FillBlankInteraction
    blanks = model.canvas_multiple_fib? ? scoring.group_by(&:parent_identifier).values : [scoring]
    blanks.map { |blank| blank.map(&:values) }
  else
    []
  end
end

def describe(item, points = item.points_possible)
  model = item.interaction_model
  blanks = model.respond_to?(:stem_items) ? model.stem_items.count { |s| s[:type] == 'blank' } : nil
  right = right_answers(item)
  raise "#{item.title} has #{blanks} blanks in its text" if blanks && blanks != right.size

  remarks = (item.answer_feedback || []).map { |entry| entry[:feedback] }
  { title: item.title, type: Interactions.question_type(item.doc), points: points.to_f,
    html: item.item_body, right: right, feedback: item.feedback.values + remarks }
end

importer = Qti::Importer.new(ARGV[1])
places = importer.assessment_item_refs.map do |reference|
  if (group = importer.create_question_group(reference))
    raise "#{group.title} does not draw one" unless group.selection_number == 1

    group.items.map { |item| describe(group.create_assessment_item(item), group.points_per_item) }
  elsif (text = importer.create_stimulus(reference))
    [{ title: text.title, type: 'text_only_question', html: text.body }]
  else
    [describe(importer.create_assessment_item(reference))]
  end
end
puts JSON.generate(places)
