-- Puts a statement together: the setter's text, divided into its parts, and between them what the
-- problem itself knows. The order is title, limits, description, input, output, subtasks, samples, notes.

local Source = require "source"
local latex = require "read.latex"
local letters = require "letters"
local markdown = require "read.markdown"
local marks = require "read.marks"
local phrases_of = require "phrases"
local tidy = require "tidy"

local M = {}

local stringify = pandoc.utils.stringify

M.PARTS = { "description", "input", "output", "notes" }

local SECTION, DEEPEST = 2, 6

-- ---- Fields

local function distance(a, b)
    local row = {}
    for k = 0, #b do row[k] = k end
    for i = 1, #a do
        local diagonal = row[0]
        row[0] = i
        for k = 1, #b do
            local change = diagonal + (a:byte(i) == b:byte(k) and 0 or 1)
            diagonal, row[k] = row[k], math.min(row[k] + 1, row[k - 1] + 1, change)
        end
    end
    return row[#b]
end

local function advice_for(name, fields)
    if name == "limits" or name == "samples" then return "remove it, as they are added where needed" end
    local names = {}
    for each in pairs(fields) do names[#names + 1] = each end
    table.sort(names)
    for _, each in ipairs(names) do
        if distance(name:lower(), each) <= 2 then return "did you mean '" .. each .. "'?" end
    end
    return "use one of " .. table.concat(names, ", ")
end

function M.place_mark(what) return marks.PLACE .. what .. marks.PLACE end

local MAX_FILLED_BYTES = 512 << 10

-- Replaces each {{field}}. Only in a draft is one that stands for nothing a fault.
function M.fill(text, fields, statement)
    local length = #text
    return (text:gsub("({{[ \t]*([%a_\128-\255][%w_.\128-\255-]*)[ \t]*}})", function(whole, name)
        if not fields[name] and statement.is_draft then
            statement.source:fail(whole, "{{%s}} stands for nothing; %s", name, advice_for(name, fields))
        end
        length = length + #(fields[name] or "")
        if length > MAX_FILLED_BYTES then statement.source:fail(whole, "filled in, the statement passes 512 KiB") end
        return fields[name]
    end))
end

local function fields_of(statement)
    local fields = {
        name = marks.literal(statement.title), time = phrases_of.duration(statement.phrases, statement.time_ms),
        memory = phrases_of.size(statement.memory_bytes), output = phrases_of.size(statement.output_bytes),
        subtasks = M.place_mark("subtasks"), nextsample = M.place_mark("sample"),
        remainingsamples = M.place_mark("samples"),
    }
    for name, value in pairs(statement.fields) do fields[name] = value end
    return fields
end

-- pushkit's own Markdown, with its fields.
function M.read_with_fields(text, statement)
    return markdown.read(M.fill(text, fields_of(statement), statement), statement.source, statement.is_draft)
end

-- ---- What the problem knows

function M.limits(statement)
    local phrases, inlines = statement.phrases, pandoc.List()
    local function add(name, value, is_code)
        if not value then return end
        local before, after = phrases.fact:format(phrases[name], "\0"):match("^(.*)\0(.*)$")
        inlines:extend(pandoc.Inlines((#inlines > 0 and phrases.space or "") .. before))
        inlines:extend(is_code and { pandoc.Code(value) } or pandoc.Inlines(value))
        inlines:insert(pandoc.Str(after))
    end
    add("time_limit", statement.time_ms > 0 and phrases_of.duration(phrases, statement.time_ms))
    add("memory_limit", statement.memory_bytes > 0 and phrases_of.size(statement.memory_bytes))
    add("input_file", statement.input_file, true)
    add("output_file", statement.output_file, true)
    return inlines
end

local function constraints_of(subtask, statement)
    local text = subtask.text or ""
    local blocks = subtask.place and M.read_with_fields(statement.source:add(subtask.place, text), statement) or
        text ~= "" and markdown.read(text, statement.source, false) or pandoc.Blocks {}
    blocks = tidy.blocks(blocks, statement.source, statement.is_draft)
    for _, block in ipairs(blocks) do
        if block.t ~= "Para" then
            Source.stop(subtask.place .. " goes into a table's cell, so it can hold only paragraphs")
        end
    end
    if #subtask.needs > 0 then
        local before, after = statement.phrases.needs:match("^(.*)%%s(.*)$")
        local sentence = pandoc.Inlines(before)
        for i, name in ipairs(subtask.needs) do
            sentence:extend(pandoc.Inlines(i > 1 and statement.phrases.comma or ""))
            sentence:insert(pandoc.Code(name))
        end
        blocks:insert(pandoc.Para(sentence .. pandoc.Inlines(after)))
    end
    return tidy.one_line(blocks)
end

function M.subtask_table(statement)
    if #statement.subtasks == 0 then return {} end
    local phrases, rows, has_constraints = statement.phrases, {}, false
    local function cell(content) return { pandoc.Plain(content) } end
    for i, subtask in ipairs(statement.subtasks) do
        local constraints = constraints_of(subtask, statement)
        rows[i] = { cell(subtask.name), cell(subtask.points), cell(constraints) }
        has_constraints = has_constraints or #constraints > 0
    end
    local head = { cell(phrases.subtask), cell(phrases.points), cell(phrases.constraints) }
    local sides, widths = { "AlignDefault", "AlignRight", "AlignDefault" }, { 0, 0, 0 }
    if not has_constraints then
        for _, list in ipairs { head, sides, widths, table.unpack(rows) } do list[3] = nil end
    end
    return { pandoc.utils.from_simple_table(pandoc.SimpleTable({}, sides, widths, head, rows)) }
end

function M.subtask_section(statement)
    local blocks = M.subtask_table(statement)
    if #blocks > 0 then table.insert(blocks, 1, pandoc.Header(SECTION, statement.phrases.subtasks)) end
    return blocks
end

local function squeezed(samples)
    local texts = {}
    for i, sample in ipairs(samples) do texts[i] = sample.dialogue or sample.input .. "\0" .. sample.answer end
    return (table.concat(texts, "\0"):gsub("%s+", " "):gsub(" ?%z ?", "\0"):gsub(" $", ""))
end

-- A judge that shows samples by itself shows the tests. Where the statement has others, they stay.
function M.shows_samples(statement, style)
    return style.samples or squeezed(statement.shown_samples) ~= squeezed(statement.samples)
end

-- Gives a function that hands out the numbers of the samples for each place in turn.
function M.sample_dealer(statement)
    local next = 1
    return function(what)
        local last = what == "sample" and next or #statement.shown_samples
        if last > #statement.shown_samples then
            statement.source:fail("nextsample", "there are more places for a sample than there are samples")
        end
        local numbers = {}
        for number = next, last do
            if statement.shown_samples[number].fault then Source.stop(statement.shown_samples[number].fault) end
            numbers[#numbers + 1] = number
        end
        next = last + 1
        return numbers
    end
end

-- ---- The setter's text

local function kind_of(block) return block and block.t == "Header" and phrases_of.heading_kind(stringify(block)) end

local function top_level(blocks, first)
    local top = DEEPEST + 1
    for i = first, #blocks do
        if blocks[i].t == "Header" then top = math.min(top, blocks[i].level) end
    end
    return top
end

-- The title is the problem's name, so one in the source gives way to it.
local function drop_title(blocks, statement)
    local first = blocks[1]
    if not first or first.t ~= "Header" or kind_of(first) then return end
    if stringify(first):lower() ~= statement.title:lower() then
        if not statement.is_draft or first.level ~= 1 or top_level(blocks, 2) == 1 then return end
        statement.source:warn("# " .. stringify(first),
            "this title is replaced by the problem's name; write ## for a section")
    end
    blocks:remove(1)
end

-- The highest headings become sections. A heading within a list or a quotation opens none.
local function level_headings(blocks)
    local top = top_level(blocks, 1)
    local function levelled(heading, highest)
        return pandoc.Header(math.max(highest, math.min(heading.level - top + SECTION, DEEPEST)), heading.content)
    end
    return blocks:map(function(block)
        if block.t == "Header" then return levelled(block, SECTION) end
        return block:walk { Header = function(heading) return levelled(heading, SECTION + 1) end }
    end)
end

local function is_section(block) return block.t == "Header" and block.level == SECTION end

local function divide(blocks, statement)
    local parts, seen, part = {}, {}, 1
    for i = 1, #M.PARTS do parts[i] = pandoc.List() end
    for _, block in ipairs(blocks) do
        local kind = kind_of(block)
        if is_section(block) then
            part = (kind == "input" and part < 2 and 2) or (kind == "output" and part < 3 and 3) or
                ((part == 3 or kind == "notes" and not statement.is_draft) and 4) or part
        end
        if kind == "sample" and not seen.sample and statement.is_draft then
            statement.source:warn("# " .. stringify(block), "the samples are added by pushkit, so they may show twice")
        end
        seen[kind or ""] = true
        parts[part]:insert(block)
    end
    if statement.is_draft and not (seen.input and seen.output) and phrases_of.knows(statement.language) then
        statement.source:warn(nil, "there is no heading '## %s'", seen.input and "Output" or "Input")
    end
    return parts, seen
end

local function read_text(statement)
    local content, source = statement.content, statement.source
    local blocks = content.blocks or latex.parse(content.latex, content.macros, statement.phrases, source)
    blocks = tidy.blocks(blocks, source, statement.is_draft)
    if #blocks == 0 and statement.is_draft then source:fail("", "the statement is empty") end
    local places = {}
    local function check(node)
        local what = node.text:match(marks.PLACE .. "(%a+)")
        if what then
            source:fail(what == "subtasks" and "{{subtasks" or what == "sample" and "nextsample" or "remainingsamples",
                "this stands for a table, so it needs an empty line above and below it")
        end
    end
    blocks:walk { Str = check, Code = check, CodeBlock = check, Math = check,
        Div = function(div) places[div.attributes.what or ""] = true end,
        Table = function() places.table = true end }
    drop_title(blocks, statement)
    return level_headings(blocks), places
end

-- The setter's own section replaces ours. If it opens the notes, it too precedes the samples.
local function add_subtasks_and_samples(notes, is_due, statement, style)
    local length = 0
    local kind = kind_of(notes[1])
    if kind == "subtasks" or (kind == "scoring" and not statement.is_draft) then
        repeat length = length + 1 until length == #notes or is_section(notes[length + 1])
    end
    if statement.content.has_samples_last then length = #notes end
    local added = pandoc.List(is_due and style.subtasks and M.subtask_section(statement) or {})
    if not statement.content.places_all_samples then added:insert(tidy.place("samples")) end
    for i, block in ipairs(added) do notes:insert(length + i, block) end
end

-- The four parts, each a list of blocks. A sample is a Div of that class with its `number`, and a
-- "place" is left where the judge should put the samples that it adds itself.
function M.parts(statement, style)
    local blocks, places = read_text(statement)
    statement.letters = letters.count(pandoc.Blocks(blocks))
    local parts, seen = divide(blocks, statement)
    if statement.output_rule then
        local rule = tidy.blocks(markdown.read(statement.output_rule, statement.source, false), statement.source)
        if not stringify(pandoc.Blocks(blocks)):find(stringify(rule), 1, true) then parts[3]:extend(rule) end
    end
    local has_own = places.subtasks or seen.subtasks or (not statement.is_draft and (seen.scoring or places.table))
    add_subtasks_and_samples(parts[4], not has_own and not statement.content.is_whole, statement, style)
    local deal, shows_samples = M.sample_dealer(statement), M.shows_samples(statement, style)
    for i, part in ipairs(parts) do
        parts[i] = pandoc.Blocks(part):walk { Div = function(div)
            local what = div.attributes.what
            if what == "subtasks" then return M.subtask_table(statement) end
            if not what or not shows_samples then return nil end
            return pandoc.List(deal(what)):map(function(number)
                return pandoc.Div({}, { class = "sample", number = tostring(number) })
            end)
        end }
    end
    return parts
end

-- For a judge that keeps a part in a field of its own, which names it.
function M.without_heading(blocks, index)
    local first = blocks[1] and blocks[1].t == "Div" and blocks[1].attributes.what and 2 or 1
    local rest = pandoc.Blocks(table.move(blocks, 1, #blocks, 1, {}))
    if kind_of(rest[first]) == M.PARTS[index] then rest:remove(first) end
    return rest
end

-- ---- Samples

-- The lines of a dialogue, each with `is_written` if the program writes it, or with the `pass` that it
-- opens.
function M.turns(dialogue, phrases)
    local turns, passes = {}, 1
    for line in dialogue:gmatch("[^\n]+") do
        if line:find("^%-%-%-%s*$") then passes = passes + 1 end
        turns[#turns + 1] = line:find("^%-%-%-%s*$") and { pass = phrases.pass:format(passes) } or
            { text = line:gsub("^[<>]", ""), is_written = line:find("^>") ~= nil }
    end
    if passes > 1 then table.insert(turns, 1, { pass = phrases.pass:format(1) }) end
    return turns
end

-- A sample as ordinary blocks, for a markup that has no form of its own for one.
function M.sample_blocks(statement, number)
    local sample, phrases = statement.shown_samples[number], statement.phrases
    local function heading(phrase) return pandoc.Header(SECTION, phrase:format(number)) end
    local function code(text) return pandoc.CodeBlock((text:gsub("\n$", ""))) end
    if not sample.dialogue then
        return { heading(phrases.sample_input), code(sample.input), heading(phrases.sample_output),
            code(sample.answer) }
    end
    local rows, last = {}, nil
    for _, turn in ipairs(M.turns(sample.dialogue, phrases)) do
        local side = turn.is_written and 2 or 1
        if turn.pass then
            rows[#rows + 1], last = { { pandoc.Plain { pandoc.Strong(turn.pass) } }, {} }, nil
        elseif side == last then
            rows[#rows][side] = { pandoc.CodeBlock(rows[#rows][side][1].text .. "\n" .. turn.text) }
        else
            rows[#rows + 1], last = { {}, {} }, side
            rows[#rows][side] = { pandoc.CodeBlock(turn.text) }
        end
    end
    return { heading(phrases.sample_dialogue), pandoc.utils.from_simple_table(pandoc.SimpleTable({},
        { "AlignLeft", "AlignLeft" }, { 0, 0 }, { { pandoc.Plain(phrases.read) }, { pandoc.Plain(phrases.write) } },
            rows)) }
end

return M
