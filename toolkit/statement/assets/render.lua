-- Renders the statements of a job.
--
--     a judge's statement.lua, or read/   the source, as pandoc's tree or as LaTeX
--     tidy.lua, compose.lua               few kinds of node; title, limits, subtasks and samples
--     formula.lua, pictures.lua           each in a form that the target can show
--     write/, or a judge's statement.lua  the markup; for a PDF, tools.lua then runs XeTeX
--
-- A judge's file gives `read` for its own statements, and for its markup a `target` as in write/.

local Source = require "source"
local compose = require "compose"
local formula = require "formula"
local letters = require "letters"
local mathml = require "mathml"
local phrases_of = require "phrases"
local pictures = require "pictures"
local read = require "read.any"
local tools = require "tools"
local printed = require "write.print"

local M = {}

-- A format's later version, such as "icpc-2025", has its name and a year.
local function judge_named(format)
    local name = format:match("^%a*")
    return Source.bytes_of("assets/judges/" .. name .. ".lua") and require("judges." .. name) or {}
end

local function open(statement)
    statement.source = Source.new(statement.path, statement.files)
    statement.phrases = phrases_of.of(statement.language)
    statement.dialect = judge_named(statement.format)
    return statement
end

-- A formula that pandoc does not know is drawn by TeX, so that it is right or refused. In print, TeX
-- gets them all.
local function resolve_formulas(blocks, statement, target)
    statement.mathml, statement.written_formulas = {}, {}
    local known = {}
    local function resolve(node)
        local row, cause = formula.parse(node.text)
        if not row then statement.source:fail(node.text, "in this formula, %s", cause) end
        if #row == 0 then return pandoc.Str("") end
        local tex, is_displayed = formula.spell(row), node.mathtype == "DisplayMath"
        statement.written_formulas[tex] = node.text
        if target == printed then return pandoc.Math(node.mathtype, tex) end
        local html, has_lines = mathml.of(row, is_displayed)
        statement.mathml[node.mathtype .. tex] = html
        if html and not (has_lines and target.shows_mathml) then return pandoc.Math(node.mathtype, tex) end
        return pandoc.Image({ pandoc.Str(tex) }, "", "",
            { tex = (is_displayed and "$\\displaystyle " or "$") .. tex .. "$", written = node.text })
    end
    return blocks:walk { Math = function(node)
        local key = node.mathtype .. node.text
        known[key] = known[key] or resolve(node)
        return known[key]
    end }
end

-- The head and the four parts, ready for the target's writer.
local function prepare(statement, target, style)
    local parts = compose.parts(statement, style)
    local head = pandoc.Blocks {}
    if target ~= printed and style.title then head:insert(pandoc.Header(1, statement.title_inlines)) end
    if target ~= printed and style.limits and #compose.limits(statement) > 0 then
        head:insert(pandoc.Para(compose.limits(statement)))
    end
    local whole = pandoc.Blocks(pandoc.List { head,
        table.unpack(parts) }:map(function(part) return pandoc.Div(part) end))
    -- The setter's words set the direction. A title or a subtask may only add to them.
    statement.letters.R = math.max(statement.letters.R,
        math.min(letters.count(whole).R + letters.count(statement.title_inlines).R, 1))
    whole = whole:walk { Div = function(div)
        local number = tonumber(div.attributes.number or "")
        if number and target.sample then return target.sample(statement, number) end
    end }
    return pictures.resolve(resolve_formulas(whole, statement, target), statement, target)
        :map(function(div) return div.content end)
end

local function joined(parts)
    local blocks = pandoc.Blocks {}
    for _, part in ipairs(parts) do blocks:extend(part) end
    return blocks
end

-- A judge's target may take a statement of its own as it is. Either way this gives the whole text, and
-- then that of each part.
local function render(statement, target, style)
    local texts = target.copy and statement.dialect.target == target and target.copy(statement, style)
    if texts then return texts end
    read.content(statement)
    local parts = prepare(statement, target, style)
    if not style.in_parts then return { target.write(joined(parts), statement, target) } end
    texts = { "" }
    for i = 1, #compose.PARTS do
        local blocks = compose.without_heading(parts[i + 1], i)
        texts[i + 1] = target.write(i == 1 and joined { parts[1], blocks } or blocks, statement, target)
    end
    return texts
end

local function print_pieces(job)
    local pieces, labels = {}, {}
    for i, statement in ipairs(job.statements) do
        read.content(open(statement))
        local latex = statement.content.latex
        -- TeX by itself would set right-to-left words in the wrong order.
        pieces[i] = latex and not latex:find("[\214-\219]") and printed.piece_of_latex(statement, labels) or
            printed.piece(joined(prepare(statement, printed, job.style)), statement)
    end
    if job.booklet then table.insert(pieces, 1, printed.cover(job.booklet, job.statements)) end
    return pieces
end

local targets = { markdown = { "write.markdown", "plain" }, html = { "write.html", "fragment" },
    page = { "write.html", "page" } }

-- Gives what it made by name: "0" is the whole, "1" to "4" are the parts, and others are remarks. Then
-- the pictures that belong beside it, by name.
function M.job(job)
    pictures.files = {}
    if job.target == "pdf" then return { ["0"] = tools.typeset(print_pieces(job), pictures.files) }, {} end
    if job.target == "latex" then return { ["0"] = tools.document(print_pieces(job)[1].tex) }, pictures.files end
    local own = targets[job.target]
    local target = own and require(own[1])[own[2]] or judge_named(job.target).target
    local statement = open(job.statements[1])
    local texts = render(statement, target, job.style)
    local made = statement.remarks or {}
    for i, text in ipairs(texts) do made[tostring(i - 1)] = text end
    return made, target.holds_pictures and {} or pictures.files
end

return M
