-- Lays statements out for print, in the commands of page.tex: one by itself, or a contest's as a
-- booklet. Whatever they were written in, they get the same title, heads and samples.

local compose = require "compose"
local latex = require "write.latex"
local letters = require "letters"
local marks = require "read.marks"
local phrases_of = require "phrases"
local pictures = require "pictures"
local read_latex = require "read.latex"
local right_to_left = require "write.right_to_left"

local M = {}

M.takes = { png = true, jpg = true, pdf = true }

-- ---- Samples and code

-- The columns that fit in a line at each size of type. Code shrinks before a line of it is broken, so
-- that a wide grid keeps its shape.
local sizes = { { 10, 84 }, { 9, 93 }, { 8, 104 }, { 7, 119 } }
local HALF_COLUMNS, DIALOGUE_COLUMNS = 41, 52

-- What has no more lines goes to the next page whole.
local MOST_UNSPLIT_LINES = 36

local function spelled(line)
    return latex.escape(line.text, {}, true) .. (line.is_broken and "↩" or "")
end

local function fitted(text)
    local code = text:gsub("\n$", "")
    local widest = 0
    for _, line in ipairs(latex.code_lines(code, math.huge)) do widest = math.max(widest, line.width) end
    for _, size in ipairs(sizes) do
        if widest <= size[2] then return latex.code_lines(code, size[2]), size[1], widest end
    end
    return latex.code_lines(code, sizes[#sizes][2] - 3), sizes[#sizes][1], widest
end

local function broken_note(lines, form)
    for _, line in ipairs(lines) do
        if line.is_broken then return "{\\small " .. form.words(form.phrases.broken_line) .. "\\par}\n" end
    end
    return ""
end

local function penalty(lines, index) return #lines > MOST_UNSPLIT_LINES and index > 2 and 100 or 10000 end

local function boxed(heading, text, form)
    local lines, size = fitted(text)
    local rows = {}
    for i, line in ipairs(lines) do rows[i] = ("\\sampleline{%s}{%d}\n"):format(spelled(line), penalty(lines, i)) end
    return ("\\sampleopen{%s}{%d}\n%s\\sampleclose\n%s"):format(heading, size, table.concat(rows),
        broken_note(lines, form))
end

local function dialogue_tex(heading, dialogue, form)
    local turns, rows, all = compose.turns(dialogue, form.phrases), {}, {}
    for _, turn in ipairs(turns) do
        if turn.pass then
            rows[#rows + 1] = (#rows > 0 and "\\samplerule" or "") ..
                ("\\sampleline{\\sampleheading{%s}}{10000}\n"):format(form.words(turn.pass))
        end
        for _, line in ipairs(turn.text and latex.code_lines(turn.text, DIALOGUE_COLUMNS) or {}) do
            all[#all + 1] = line
            rows[#rows + 1] = (turn.is_written and "\\writtenline{0.66\\textwidth}" or "\\sampleline") ..
                "{" .. spelled(line) .. "}{" .. penalty(turns, #all) .. "}\n"
        end
    end
    return ("\\sampleopen{\\rlap{%s}\\hfill %s\\hfill\\llap{%s}}{10}\n%s\\sampleclose\n%s"):format(
        form.words(form.phrases.read), heading, form.words(form.phrases.write),
        table.concat(rows), broken_note(all, form))
end

local function sample_tex(sample, number, form)
    local function heading(phrase) return form.words(form.phrases[phrase]:format(number)) end
    if sample.dialogue then return dialogue_tex(heading("sample_dialogue"), sample.dialogue, form) end
    local columns = {}
    for i, text in ipairs { sample.input, sample.answer } do
        local lines, _, widest = fitted(text)
        if widest > HALF_COLUMNS or #lines > MOST_UNSPLIT_LINES then
            return boxed(heading("sample_input"), sample.input, form) ..
                boxed(heading("sample_output"), sample.answer, form)
        end
        for k, line in ipairs(lines) do lines[k] = "\\codeline{" .. spelled(line) .. "}%\n" end
        columns[i] = table.concat(lines)
    end
    return ("\\samplepair{%s}{%s}{%s}{%s}\n"):format(heading("sample_input"), columns[1], heading("sample_output"),
        columns[2])
end

-- ---- One statement

local function form_for(statement, quotations)
    local form = { phrases = statement.phrases, display = { "\\[\\fit\\linewidth{$\\displaystyle%\n", "%\n$}\\]" } }
    function form.words(text) return (form.line or latex.inlines)(pandoc.Inlines(text), form) end
    -- A formula has a line to itself, so that TeX's complaint leads to it.
    function form.formula(node) return "\\(%\n" .. node.text .. "%\n\\)" end
    for spelling, written in pairs(statement.written_formulas or {}) do quotations[spelling .. "%"] = written end
    function form.page(picture)
        return ("\\wholepage{%s}{%s}"):format(picture.attributes.page, picture.src)
    end
    function form.CodeBlock(code) return boxed("", code.text, form):gsub("^\\sampleopen{}", "\\codeopen") end
    function form.Div(div)
        local number = tonumber(div.attributes.number or "")
        return number and sample_tex(statement.shown_samples[number], number, form)
    end
    local counts = statement.letters or letters.count(pandoc.Inlines(statement.title))
    return counts.R > 0 and right_to_left.extend(form, counts) or form
end

local function head_tex(statement, form)
    local line = form.line or latex.inlines
    local name = line(statement.title_inlines, form)
    if statement.letter then name = form.words(statement.phrases.problem:format(statement.letter)) .. ": " .. name end
    local limits = line(compose.limits(statement), form)
    local brief = {}
    if statement.time_ms > 0 then brief[1] = phrases_of.duration(statement.phrases, statement.time_ms) end
    if statement.memory_bytes > 0 then brief[#brief + 1] = phrases_of.size(statement.memory_bytes) end
    return ("\\startproblem{%s}\\runninghead{%s}{%s}\\def\\figurename{%s}\\def\\tablename{%s}\n"):format(
        latex.escape(statement.letter or "", {}):gsub("[^%w]", ""), name, form.words(table.concat(brief, ", ")),
        form.words(statement.phrases.figure), form.words(statement.phrases.table)) ..
        (statement.content.is_whole and "" or ("\\titleandlimits{%s}{%s}\n"):format(name, limits))
end

-- A statement that was parsed.
function M.piece(blocks, statement)
    local quotations = {}
    local form = form_for(statement, quotations)
    return { source = statement.source, quotations = quotations,
        tex = "\\begingroup" .. head_tex(statement, form) .. "\n" .. latex.blocks(blocks, form) ..
            "\n\\clearpage\\endgroup" }
end

local function has_own_subtasks(tex)
    for title in tex:gmatch("\\%a*section%*?%s*{(.-)}") do
        local kind = phrases_of.heading_kind(title)
        if kind == "subtasks" or kind == "scoring" then return true end
    end
    return tex:find("\\begin{tabular", 1, true)
end

-- In a booklet, a label that an earlier problem has taken is renamed. The others stay, so that one
-- problem may refer to another.
local function with_own_labels(text, taken, statement)
    local own = {}
    for label in text:gmatch("\\label{([^{}]*)}") do
        own[label] = taken[label] and statement.source.top .. ":" .. label or label
    end
    for label in pairs(own) do taken[label] = true end
    return (text:gsub("(\\%a+){([^{}]*)}", function(command, label)
        if own[label] and (command == "\\label" or command:find("ref$")) then
            return command .. "{" .. own[label] .. "}"
        end
    end))
end

-- A statement in LaTeX, which TeX sets as its author wrote it.
function M.piece_of_latex(statement, labels)
    local form, content = form_for(statement, {}), statement.content
    local text = read_latex.map_pictures(with_own_labels(content.latex, labels, statement), function(options, name)
        return ("\\includegraphics%s{%s}"):format(options == "[]" and "" or options,
            pictures.name_for_tex(name, statement))
    end)
    -- page.tex sets all code alike. A caption would be lost with the options, so there TeX refuses them.
    text = text:gsub("(lstlisting})(%b[])", function(name, options) return not options:find("caption") and name end)
    local subtasks = has_own_subtasks(text) and "" or latex.blocks(compose.subtask_section(statement), form)
    local last = compose.place_mark("samples")
    local deal = compose.sample_dealer(statement)
    text = (text .. "\n\n" .. last):gsub(marks.PLACE .. "(%a+)" .. marks.PLACE, function(what)
        local pieces = { "\\par\n", what == "samples" and subtasks or "" }
        if what == "samples" then subtasks = "" end
        for _, number in ipairs(deal(what)) do
            pieces[#pieces + 1] = sample_tex(statement.shown_samples[number], number, form)
        end
        return table.concat(pieces)
    end)
    return { source = statement.source,
        tex = ("\\begingroup%s\\graphicspath{{%s/}}%s\n%s\n\\clearpage\\endgroup"):format(
        head_tex(statement, form), statement.source.folder, read_latex.definitions(text, content.macros), text) }
end

-- ---- The booklet

function M.cover(booklet, statements)
    local first = statements[1]
    local form = form_for({ phrases = first.phrases, title = booklet.title }, {})
    local rows = {}
    for i, statement in ipairs(statements) do
        local own = form_for(statement, {})
        rows[i] = ("\\coverline{%s}{%s}{%s}{%s}\n"):format(form.words(statement.letter),
            (own.line or latex.inlines)(statement.title_inlines, own),
            statement.time_ms > 0 and form.words(phrases_of.duration(first.phrases, statement.time_ms)) or "",
            statement.memory_bytes > 0 and phrases_of.size(statement.memory_bytes) or "")
    end
    local title = form.words(booklet.title)
    return { source = first.source, tex = ("\\runningfoot{%s}\\cover{%s}{%s}{%s}\n%s"):format(title, title,
        form.words(booklet.date or ""), form.words(first.phrases.problems), table.concat(rows)) }
end

return M
