-- Gives pandoc what a worksheet needs and Markdown lacks: boxes, rules, page breaks and styles.
-- It also drops all that could reach outside the document, though our Markdown holds none.

local is_word = FORMAT == "docx"
local NO_BREAK_SPACE = "\u{A0}"

-- ---- Only our own figures, and no links or raw code ----

-- The figures come from pandoc.c: a line with a name, a line with a size, and so many bytes.
local figure_names = {}
local figures = assert(io.open("/dev/fd/5", "rb"))
for name in figures:lines() do
  local size = tonumber(figures:read("l"))
  table.insert(figure_names, name)
  if size > 0 then
    pandoc.mediabag.insert(name, "image/png", figures:read(size))
  end
end
figures:close()

local function figure_name(span)
  return figure_names[tonumber(span.attributes.number)]
end

local guard = {}

function guard.Image(image) return image.caption end
function guard.Link(link) return link.content end
function guard.RawInline() return {} end
function guard.RawBlock() return {} end

-- Code of no language would go to LaTeX unescaped.
function guard.CodeBlock(code)
  return pandoc.CodeBlock(code.text, {class = code.classes[1] or "default"})
end

-- ---- Helpers ----

local function text_width(inlines)
  local width = 0
  for _, code in utf8.codes(pandoc.utils.stringify(inlines)) do
    width = width + (code >= 0x2E80 and 2 or 1)
  end
  return width
end

local function rows_of(grid)
  return grid.head.rows .. grid.bodies[1].body
end

-- The characters that a cell of a question needs, with room to write in one that is empty.
local function width_for_writing(cell)
  return math.max(13, text_width(cell.contents) + 3)
end

-- A key's long cells wrap, so they get less than their length, but no word is broken.
local function width_for_reading(cell)
  local width = 2 * math.sqrt(text_width(cell.contents))
  for piece in pandoc.utils.stringify(cell.contents):gmatch("[^ ]+") do
    width = math.max(width, 1.2 * text_width(piece))
  end
  return width + 3
end

local function column_widths(grid, width_of)
  local widths = {}
  for _, row in ipairs(rows_of(grid)) do
    for column, cell in ipairs(row.cells) do
      widths[column] = math.max(widths[column] or 0, width_of(cell))
    end
  end
  return widths
end

-- Gives columns their shares of the line. A table that would be too wide has its cells wrapped.
local function set_widths(grid, width_of)
  local CHARACTERS_IN_A_LINE = 88
  local widths = column_widths(grid, width_of)
  local total = 0
  for _, width in ipairs(widths) do
    total = total + width
  end

  local specs = {}
  for column, width in ipairs(widths) do
    specs[column] = {grid.colspecs[column][1], 0.96 * width / math.max(total, CHARACTERS_IN_A_LINE)}
  end
  grid.colspecs = specs
  return grid
end

-- A nested list becomes lines without bullets, each made by make_line(inlines, depth).
local function flatten(list, depth, make_line, lines)
  for _, item in ipairs(list.content) do
    for _, block in ipairs(item) do
      if block.t == "BulletList" then
        flatten(block, depth + 1, make_line, lines)
      else
        lines:insert(make_line(pandoc.utils.blocks_to_inlines({block}), depth))
      end
    end
  end
  return lines
end

-- ---- Word, whose styles are in styles.xml ----

local word = {}

local function styled(style, inlines)
  return pandoc.Div(pandoc.Para(inlines), {["custom-style"] = style})
end

local function empty_paragraph(style)
  return pandoc.RawBlock("openxml", '<w:p><w:pPr><w:pStyle w:val="' .. style .. '"/></w:pPr></w:p>')
end

function word.Span(span)
  if span.classes[1] == "figure" then
    return pandoc.Image(span.content, figure_name(span), "", {width = "498pt"})
  end

  -- Two of these spaces are about as wide as a character.
  local spare = tonumber(span.attributes.width) - text_width(span.content)
  local padding = pandoc.Str(NO_BREAK_SPACE:rep(math.max(spare, 1)))
  local padded = pandoc.List({padding}) .. span.content .. {padding}
  if span.classes[1] == "rule" then
    return {pandoc.Span(padded, {["custom-style"] = "Rule"}), pandoc.Str(NO_BREAK_SPACE:rep(3))}
  end

  -- One run of text, or Word would draw a box around each part.
  local box = pandoc.Span(pandoc.utils.stringify(padded), {["custom-style"] = "Answer Box"})
  return pandoc.Strong(box)
end

local function word_line(inlines, depth)
  local DEEPEST_STYLE = 6
  local further = NO_BREAK_SPACE:rep(7 * math.max(0, depth - DEEPEST_STYLE))
  return styled("Line " .. math.min(depth, DEEPEST_STYLE), {pandoc.Str(further)} .. inlines)
end

local function word_cell(cell)
  local inlines = pandoc.utils.blocks_to_inlines(cell.contents)
  cell.contents = {styled("Cell", #inlines > 0 and inlines or {pandoc.Str(NO_BREAK_SPACE)})}
end

local function word_table(grid)
  set_widths(grid, width_for_writing)
  for _, row in ipairs(rows_of(grid)) do
    for _, cell in ipairs(row.cells) do
      word_cell(cell)
    end
  end
  return grid
end

local function word_together(blocks)
  local kept = pandoc.List()
  for index, block in ipairs(blocks) do
    if block.t == "BulletList" then
      flatten(block, 1, word_line, kept)
    elseif block.t == "Table" then
      kept:insert(word_table(block))
    elseif block.t == "Para" and block.content[1].t == "Image" then
      kept:insert(styled("Picture", block.content))
    elseif block.t == "Para" and index < #blocks then
      kept:insert(styled("Kept Text", block.content))
    else
      kept:insert(block)
    end
  end
  return kept
end

function word.Div(part)
  local name = part.classes[1]
  if name == "together" then
    return word_together(part.content)
  elseif name == "essay" then
    return part.content:map(function() return empty_paragraph("WritingLine") end)
  elseif #part.content == 0 then
    return empty_paragraph("Reason")
  end
  return pandoc.Div(part.content, {["custom-style"] = "Reason"})
end

function word.HorizontalRule()
  return pandoc.RawBlock("openxml", '<w:p><w:pPr><w:spacing w:line="20" w:lineRule="exact"/>' ..
                                    '</w:pPr><w:r><w:br w:type="page"/></w:r></w:p>')
end

-- ---- LaTeX, whose commands are in handout.tex ----

local latex = {}

local function tex(code)
  return pandoc.RawInline("latex", code)
end

local function between(before, inlines, after)
  return pandoc.List({tex(before)}) .. inlines .. {tex(after)}
end

function latex.Span(span)
  local name = span.classes[1]
  if name == "figure" then
    return tex("\\includegraphics[width=\\linewidth]{" .. figure_name(span) .. "}")
  end

  local width = tonumber(span.attributes.width)
  if name == "rule" then
    return tex("\\writingrule{" .. width .. "}")
  end
  return between("\\answerbox{" .. width .. "}{", span.content, "}")
end

local function latex_line(inlines, depth)
  return pandoc.Plain(between("\\questionline{" .. depth .. "}{", inlines, "}"))
end

-- Pandoc's own tables have no lines between their cells, so no boxes to write in.
local function latex_table(grid, environment, width_of)
  local SIDES = {AlignRight = "\\raggedleft", AlignCenter = "\\centering"}
  local columns = "|"
  for _, spec in ipairs(set_widths(grid, width_of).colspecs) do
    columns = columns .. (">{%s\\arraybackslash{}}p{\\dimexpr%.3f\\linewidth-2\\tabcolsep}|"):format(
      SIDES[spec[1]] or "\\raggedright", spec[2])
  end

  local inlines = pandoc.List()
  for number, row in ipairs(rows_of(grid)) do
    if number == 2 and environment == "keytable" then
      inlines:insert(tex("\\endhead\n"))
    end
    for column, cell in ipairs(row.cells) do
      inlines:extend(pandoc.utils.blocks_to_inlines(cell.contents))
      inlines:insert(tex(column < #row.cells and " & " or " \\\\ \\hline\n"))
    end
  end
  return pandoc.Plain(between(("\\begin{%s}{%s}\n"):format(environment, columns), inlines,
                              ("\\end{%s}"):format(environment)))
end

function latex.Div(part)
  local name = part.classes[1]
  if name == "essay" then
    return pandoc.RawBlock("latex", ("\\writingline"):rep(#part.content))
  elseif #part.content == 0 then
    return {}
  end

  local blocks = pandoc.List({pandoc.RawBlock("latex", "\\begin{" .. name .. "}")})
  for _, block in ipairs(part.content) do
    if block.t == "BulletList" then
      flatten(block, 1, latex_line, blocks)
    elseif block.t == "Table" then
      blocks:insert(latex_table(block, "answertable", width_for_writing))
    else
      blocks:insert(block)
    end
  end
  return blocks .. {pandoc.RawBlock("latex", "\\end{" .. name .. "}")}
end

function latex.HorizontalRule()
  return pandoc.RawBlock("latex", "\\nextversion")
end

-- ---- Both ----

-- A table outside any question, such as a key's, may run over several pages.
local function fit_long_tables(document)
  local blocks = pandoc.List()
  for _, block in ipairs(document.blocks) do
    if block.t ~= "Table" then
      blocks:insert(block)
    elseif is_word then
      blocks:insert(set_widths(block, width_for_reading))
      blocks:insert(empty_paragraph("Compact")) -- or Word would join it to the next table
    else
      blocks:insert(latex_table(block, "keytable", width_for_reading))
    end
  end
  document.blocks = blocks
  return document
end

return {guard, {Pandoc = fit_long_tables}, is_word and word or latex}
