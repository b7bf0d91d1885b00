-- Polygon's statements: LaTeX in sections, each a file of statement-sections/LANGUAGE/, or all in one
-- problem.tex in the commands of olymp.sty.

local Source = require "source"
local compose = require "compose"
local latex = require "write.latex"
local pictures = require "pictures"
local read = require "read.any"
local read_latex = require "read.latex"

local M = {}

local NAMES = { "legend", "input", "output", "interaction", "scoring", "notes" }

local commands = { InputFile = "input", OutputFile = "output", Interaction = "interaction", Scoring = "scoring",
    Note = "notes", Notes = "notes", Explanation = "notes", Explanations = "notes", Example = "examples",
    Examples = "examples" }

local function unix(text) return (text:gsub("\r\n?", "\n")) end

local function sections_of_files(source)
    local sections, samples = {}, {}
    for _, name in ipairs { "name", table.unpack(NAMES) } do
        local path = source:resolve(name .. ".tex")
        sections[name] = path and source:read(path)
    end
    for number = 1, 99 do
        local input, answer = source:resolve(("example.%02d"):format(number)),
            source:resolve(("example.%02d.a"):format(number))
        if not input or not answer then break end
        samples[number] = { input = unix(Source.bytes_of(input)), answer = unix(Source.bytes_of(answer)) }
    end
    return sections, samples
end

local function sections_of_problem(file, source)
    local text = source:read(file):gsub("\\end{problem}.*", "")
    local title, body = text:match("\\begin{problem}%s*(%b{})%s*%b{}%s*%b{}%s*%b{}%s*%b{}(.*)")
    local sections, samples, name, at = { name = title and title:sub(2, -2) }, {}, "legend", 1
    body = (body or text):gsub("\\begin{example%a*}(.-)\\end{example%a*}", function(examples)
        for command, input, answer in examples:gmatch("\\(exmp%a*)%s*(%b{})%s*(%b{})") do
            local texts = { input:sub(2, -2), answer:sub(2, -2) }
            for i, inner in ipairs(texts) do
                local path = command == "exmpfile" and source:resolve(inner)
                texts[i] = path and unix(Source.bytes_of(path)) or command ~= "exmpfile" and inner:gsub("^\n", "") or
                    nil
            end
            -- A standard export leaves the files out. The tests then stand in.
            samples.is_incomplete = samples.is_incomplete or not texts[1] or not texts[2]
            samples[#samples + 1] = { input = texts[1], answer = texts[2] }
        end
        return ""
    end)
    for start, command, past in (body .. "\n\\Notes"):gmatch("()\\(%u%a+)()") do
        if commands[command] then
            sections[name] = (sections[name] or "") .. body:sub(at, start - 1)
            name, at = commands[command], past
        end
    end
    if sections.examples then sections.notes = sections.examples .. (sections.notes or "") end
    return sections, samples.is_incomplete and {} or samples
end

local function sections_of(source)
    local is_folder = source.path:find("/$")
    local whole = not is_folder and source.path or not source:resolve("legend.tex") and source:resolve("problem.tex")
    if whole then return sections_of_problem(whole, source) end
    return sections_of_files(source)
end

-- An interactive sample is written in two columns, with an empty line where the other side speaks.
local function as_dialogue(sample)
    local reads, writes = sample.input:gmatch("([^\n]*)\n?"), sample.answer:gmatch("([^\n]*)\n?")
    local lines = {}
    while true do
        local input, output = reads(), writes()
        if not input and not output then break end
        local is_read, is_written = (input or ""):find("%S"), (output or ""):find("%S")
        if is_read and is_written then return sample end
        lines[#lines + 1] = is_read and "<" .. input or is_written and ">" .. output or nil
    end
    return { dialogue = table.concat(lines, "\n") }
end

local function has_text(section) return section and section:find("%S") end

function M.read(statement)
    if statement.form ~= "latex" then return read.plain(statement) end
    local sections, samples = sections_of(statement.source)
    local pieces = {}
    for _, name in ipairs(NAMES) do
        if name == "notes" then pieces[#pieces + 1] = compose.place_mark("samples") end
        if has_text(sections[name]) then
            pieces[#pieces + 1] = (name == "legend" and "" or "\\section*{" .. statement.phrases[name] .. "}\n") ..
                sections[name]
        end
    end
    -- On Polygon's pages \bf, \it and \tt take an argument. "--- is babel's Russian dash.
    local text = read_latex.gather(table.concat(pieces, "\n\n"), statement.source):gsub("\\([bit][ft])%s*{",
        function(name)
        return ({ bf = "\\textbf{", it = "\\textit{", tt = "\\texttt{" })[name]
    end):gsub("%$%$%$", "$"):gsub('"%-%-%-', "---"):gsub("(\\includegraphics%s*%[[^%]]-)bb%s*=[%d%s.]*,?", "%1")
    for i, sample in ipairs(statement.is_interactive and samples or {}) do samples[i] = as_dialogue(sample) end
    return { latex = text, title = sections.name, samples = #samples > 0 and samples or nil,
        macros = { t = "[1]{\\texttt{#1}}", s = "[1]{\\sout{#1}}", w = "[1]{\\texttt{#1}}" } }
end

M.target = { takes = { png = true, jpg = true }, sample = compose.sample_blocks }

function M.target.copy(statement, style)
    if statement.form ~= "latex" or not style.in_parts then return nil end
    local source = statement.source
    local sections = sections_of(source)
    local notes = {}
    for _, name in ipairs { "interaction", "scoring", "notes" } do
        local heading = (name ~= "notes" or #notes > 0) and "\\section*{" .. statement.phrases[name] .. "}\n" or ""
        notes[#notes + 1] = has_text(sections[name]) and heading .. sections[name] or nil
    end
    local texts = { "", sections.legend or "", sections.input or "", sections.output or "", table.concat(notes, "\n") }
    for _, file in ipairs(source:files_in(source.folder)) do
        if table.concat(texts):find("{" .. file.name:gsub("%.%w+$", ""):gsub("%p", "%%%0") .. "[.}]") then
            pictures.files[file.name] = Source.bytes_of(file.path)
        end
    end
    return texts
end

-- Polygon's pages come from a converter that knows few commands, so nothing is defined and no font chosen.
function M.target.write(blocks)
    return latex.blocks(blocks, { display = { "$$", "$$" }, for_converter = true })
end

return M
