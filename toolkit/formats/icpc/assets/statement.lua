-- Statements of the ICPC format: LaTeX with the macros of problemtools and BAPCtools, or Markdown.

local Source = require "source"
local compose = require "compose"
local formula = require "formula"
local latex = require "write.latex"
local letters = require "letters"
local markdown = require "read.markdown"
local pictures = require "pictures"
local read = require "read.any"
local read_latex = require "read.latex"
local tools = require "tools"

local M = {}

-- ---- Reading

local function macros_for(statement)
    local phrases = statement.phrases
    local function section(title) return { "{\\section*{" .. title .. "}}{}" } end
    local macros = {
        Input = section(phrases.input), Output = section(phrases.output),
        Interaction = section(phrases.interaction), Explanation = section(phrases.notes),
        problemyamlname = "{" .. latex.escape(statement.title, {}) .. "}", todo = "[1]{\\textcolor{red}{[#1]}}",
        timelimit = "{" .. ("%g"):format(statement.time_ms / 1000) .. "}", t = "[1]{\\texttt{#1}}",
        subfigure = "[2][]{\\shortstack{#2\\\\\\small#1}}",
        -- BAPCtools loads siunitx.
        num = "[2][]{#2}", si = "[2][]{#2}", unit = "[2][]{#2}", SI = "[3][]{#2\\,\\mbox{#3}}",
        qty = "[3][]{#2\\,\\mbox{#3}}", per = "{/}", percent = "{\\%}",
    }
    for name, sign in ("meter m metre m second s minute min hour h gram g kilo k centi c milli m liter l " ..
        "litre l kilogram kg"):gmatch("(%S+) (%S+)") do
        macros[name] = "{" .. sign .. "}"
    end
    return macros
end

local function with_constants(text, statement)
    return (text:gsub("\\constant{([%w_.]+)}", function(name)
        return statement.fields[name] or statement.source:fail("\\constant{" .. name, "there is no constant '%s'", name)
    end))
end

-- Beside a wider picture there is no room for text.
local WIDEST_WRAPPED = 0.7

local function read_tex(statement)
    local source = statement.source
    local text = with_constants(read_latex.gather(source:read(source.path), source), statement)
    local title
    text = text:gsub("\\problemname%s*(%b{})", function(name)
        title = name:sub(2, -2)
        return ""
    end):gsub("\\problemname%f[%A]", "")
    -- Without a caption, TeX takes whatever follows for one.
    text = text:gsub("(\\illustration%s*%b{}%s*%b{})(%s*[^%s{%%])", "%1{}%2")
    text = text:gsub("\\illustration%s*(%b{})%s*(%b{})%s*%%?%s*(%b{})", function(share, file, caption)
        local width = share:sub(2, -2) .. "\\textwidth"
        if (tonumber(share:sub(2, -2)) or 0) > WIDEST_WRAPPED then
            return ("\\begin{center}\\includegraphics[width=%s]%s\\par{\\scriptsize%s\\par}\\end{center}")
                :format(width, file, caption)
        end
        return ("\\begin{wrapfigure}{r}{%s}\\vspace{-1em}\\includegraphics[width=%s]%s\\par" ..
            "{\\raggedleft\\scriptsize%s\\par}\\end{wrapfigure}\\par "):format(width, width, file, caption)
    end)
    for command, what in pairs { nextsample = "sample", remainingsamples = "samples" } do
        text = text:gsub("\\providecommand{\\" .. command .. "}{}", "")
            :gsub(("\\ifdefined\\%s\\%s\\fi"):format(command, command), "\\" .. command)
            :gsub("\\" .. command .. "%f[%A]", "\\par " .. compose.place_mark(what) .. "\\par ")
    end
    return { latex = text, title = title, macros = macros_for(statement) }
end

function M.read(statement)
    local source = statement.source
    local content
    if statement.form == "markdown" then
        local fields = { nextsample = compose.place_mark("sample"), remainingsamples = compose.place_mark("samples") }
        for name, value in pairs(statement.fields) do fields[name] = value end
        content = { blocks = markdown.read(compose.fill(source:read(source.path), fields, statement), source, false) }
    else
        content = statement.form == "latex" and read_tex(statement) or read.plain(statement)
    end
    content.has_samples_last = true
    return content
end

-- ---- Writing

M.target = { takes = { png = true, jpg = true } }

-- What only some of the format's tools define, for a package that another will read.
local function missing_commands(text, statement, style)
    local lines = {}
    for _, command in ipairs { { "nextsample", "" }, { "remainingsamples", "" },
        { "problemyamlname", latex.escape(statement.title, {}) },
            { "timelimit", ("%g"):format(statement.time_ms / 1000) } } do
        local is_known = style.package == "icpc-2025" and command[2] == ""
        if not is_known and text:gsub("\\ifdefined\\(%a+)\\%1", ""):find("\\" .. command[1] .. "%f[%A]") then
            lines[#lines + 1] = ("\\providecommand{\\%s}{%s}\n"):format(command[1], command[2])
        end
    end
    return table.concat(lines)
end

function M.target.copy(statement, style)
    if statement.form ~= "latex" then return nil end
    local source = statement.source
    local text = Source.bytes_of(source.path)
    local whole = read_latex.gather(utf8.len(text) and text or text:gsub("[\128-\255]", "?"), source)
    if source.leaves_folder or whole:find("{%.%./") then return nil end
    local builds_names = whole:find("\\includegraphics[^{]*{[^}]*[#\\]")
    for _, file in ipairs(source:files_in(source.folder)) do
        local is_used = source.was_read[file.path] or whole:find(file.name:gsub("%.%w+$", ""), 1, true) or builds_names
        local is_text = file.name:find("^problem%.") or (file.name:find("%.tex$") and not source.was_read[file.path])
        if is_used and not is_text then pictures.files[file.name] = Source.bytes_of(file.path) end
    end
    if whole:find("\\constant{") then text = with_constants(whole, statement) end
    return { missing_commands(whole, statement, style) .. text }
end

M.target.sample = compose.sample_blocks

-- The tools warn of a title that LaTeX spells differently from the name: problemtools unless a comment
-- gives the plain name, and BAPCtools unless the title holds a command.
local function title_tex(heading, statement, form)
    local spelled = latex.inlines(heading.content, form)
    if spelled == statement.title then return "\\problemname{" .. spelled .. "}\n" end
    return ("%%%% plainproblemname: %s\n\\problemname{\\relax %s}\n"):format(statement.title, spelled)
end

local pdflatex_has = "ȘșȚț–—‘’‚“”„†‡•…‰‹›€™№"

local function lualatex_lacks(code)
    return (code >= 0x590 and code < 0x1D00 and not (code >= 0x10A0 and code <= 0x11FF)) or letters.of(code) == "R" or
        (code >= 0xA000 and code < 0xAC00)
end

-- BAPCtools runs pdfLaTeX, which has only Latin letters. problemtools runs LuaLaTeX, with the fonts of
-- fonts.tex. The first character that each cannot set is told to pushkit.
local function remark_on_engines(tex, statement)
    local remarks = {}
    for character in tex:gmatch("[\194-\244][\128-\191]*") do
        local code = utf8.codepoint(character)
        local function remark(engine, words)
            remarks[engine] = remarks[engine] or
                ("%s: %s cannot set U+%04X%s"):format(statement.source:place(character),
                words, code, letters.of(code) == "R" and ", nor any right-to-left text" or "")
        end
        if (code > 0x17E or ("ĦħĸĿŀŉŦŧ"):find(character, 1, true)) and not pdflatex_has:find(character, 1, true) then
            remark("pdflatex", "pdfLaTeX")
        end
        if lualatex_lacks(code) then remark("lualatex", "the judges' LaTeX") end
    end
    statement.remarks = remarks
end

function M.target.write(blocks, statement)
    local form = { display = { "\\[", "\\]" }, spells_symbols = true, is_greek = statement.language:find("^el") }
    function form.Header(heading) return heading.level == 1 and title_tex(heading, statement, form) or nil end
    -- BAPCtools has these commands. problemtools has not, and sets the samples last.
    function form.place(what)
        local command = what == "sample" and "\\nextsample" or "\\remainingsamples"
        return "\\ifdefined" .. command .. command .. "\\fi\n"
    end
    if #blocks > 0 and blocks[#blocks].t == "Div" and blocks[#blocks].attributes.what then blocks:remove() end
    local tex = latex.blocks(blocks, form)
    remark_on_engines(tex, statement)
    return (tex:find("\\sout{", 1, true) and tools.asset("judges/icpc/strike.tex") or "") ..
        (statement.remarks.pdflatex and tools.asset("judges/icpc/fonts.tex") or "") ..
        formula.define_colors(tex, "\\definecolor") .. tex
end

return M
