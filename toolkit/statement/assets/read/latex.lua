-- Reads LaTeX. TeX itself sets it for print, so for that it is only gathered into one text. For any
-- other markup pandoc parses it, and each command that pandoc leaves over must be known to be harmless.

local Source = require "source"
local colors = require "read.colors"
local numbering = require "read.numbering"
local words = require "read.words"

local M = {}

local MAX_INPUTS = 100

-- ---- One text

local function map_prose(text, change)
    local pieces, at = {}, 1
    while true do
        local start, name = math.huge, nil
        for _, each in ipairs { "verbatim", "Verbatim", "lstlisting", "comment" } do
            local found = at - 1
            repeat found = text:find("\\begin{" .. each .. "}", found + 1, true)
            until not found or not text:sub(math.max(found - 200, 1), found):find("%f[\\%%]%%[^\n]*$")
            if found and found < start then start, name = found, each end
        end
        if not name then return table.concat(pieces) .. change(text:sub(at)) end
        local _, last = text:find("\\end{" .. name .. "}", start, true)
        pieces[#pieces + 1] = change(text:sub(at, start - 1))
        if name ~= "comment" then pieces[#pieces + 1] = text:sub(start, last or #text) end
        at = (last or #text) + 1
    end
end

-- The % stays, since it swallows the line's end.
local function without_comment(line)
    local at = 1
    while true do
        at = line:find("[\\%%]", at)
        if not at then return line end
        if line:byte(at) == 37 then return line:sub(1, at) end
        at = select(2, line:match("^\\verb%*?(%A).-%1()", at)) or line:match("^\\url{[^}]*}()", at) or
            line:match("^\\href{[^}]*}()", at) or at + 2
    end
end

-- The text with no comments, and with the files that it takes in.
local function gather(text, source, count)
    return map_prose(text, function(prose)
        return (prose:gsub("[^\n]+", without_comment)
            :gsub("(\\(%a+)%s*{([^{}#\\]*)})", function(whole, command, name)
                if command ~= "input" and command ~= "include" and command ~= "verbatiminput" and
                    command ~= "lstinputlisting" and command ~= "VerbatimInput" then
                    return nil
                end
                local path = source:resolve(name, { ".tex" })
                if not path then source:fail(whole, "there is no file '%s' within the problem", name) end
                count.inputs = count.inputs + 1
                if count.inputs > MAX_INPUTS then source:fail(whole, "files take each other in without end") end
                if name:find("%.%./") then source.leaves_folder = true end
                local inner = source:read(path)
                if command:find("^in") then return gather(inner, source, count) end
                return "\\begin{verbatim}\n" .. inner:gsub("\n$", "") .. "\n\\end{verbatim}\n"
            end))
    end)
end

function M.gather(text, source)
    local whole = gather(text:gsub("(\\lstinputlisting)%s*%b[]", "%1"), source, { inputs = 0 })
    local preamble, body = whole:match("^(.-)\\begin{document}(.*)\\end{document}")
    if not body then return whole end
    return preamble:gsub("\\documentclass[^{]*%b{}", ""):gsub("\\usepackage[^{]*%b{}", "") .. body
end

-- \autoref and \cref name what they refer to.
function M.spell_references(text, phrases)
    local kinds = {}
    for body in text:gmatch("\\begin{table}(.-)\\end{table}") do
        for label in body:gmatch("\\label(%b{})") do kinds[label] = phrases.table end
    end
    return (text:gsub("\\(%a+)ref(%b{})", function(prefix, label)
        if prefix == "auto" or prefix:lower() == "c" then
            return (kinds[label] or phrases.figure) .. "~\\ref" .. label
        end
    end))
end

function M.defines(text, name)
    return text:find("command%*?%s*{?%s*\\" .. name .. "%f[%A]") or text:find("\\def%s*\\" .. name .. "%f[%A]") or
        text:find("environment%*?%s*{" .. name .. "}")
end

-- Those of the definitions that the text uses and does not make itself, on one line. Each of `macros`
-- is the rest of a \newcommand, or a list with that of a \newenvironment.
function M.definitions(text, macros)
    local names, lines = {}, {}
    for name in pairs(macros) do names[#names + 1] = name end
    table.sort(names)
    local function uses(user, name)
        return user:find(type(macros[name]) == "table" and "\\begin{" .. name .. "}" or "\\" .. name .. "%f[%A]")
    end
    local users = text
    for _, name in ipairs(names) do
        if uses(text, name) then users = users .. (macros[name][1] or macros[name]) end
    end
    local new_definitions = text:gsub("\\renew%a+", ""):gsub("\\providecommand", "")
    for _, name in ipairs(names) do
        local is_environment = type(macros[name]) == "table"
        if uses(users, name) and not M.defines(new_definitions, name) then
            lines[#lines + 1] = is_environment and
                ("\\undefine{%s}\\newenvironment{%s}%s"):format(name, name, macros[name][1]) or
                ("\\undefine{%s}\\newcommand{\\%s}%s"):format(name, name, macros[name])
        end
    end
    return table.concat(lines)
end

-- Calls `change` with the options and the name of each picture that is named outright.
function M.map_pictures(text, change)
    return map_prose(text, function(prose)
        return (prose:gsub("\\includegraphics%s*%f[{]", "\\includegraphics[]")
            :gsub("\\includegraphics%s*(%b[])%s*{([^{}#\\]*)}", change))
    end)
end

-- ---- For pandoc

-- Each leaves a mark that pandoc keeps, or only the content of a box.
local stand_ins = {
    resizebox = "[3]{#3}", scalebox = "[2]{#2}", raisebox = "[2]{#2}", adjustbox = "[2]{#2}",
    fbox = "[1]{#1}", framebox = "[1]{#1}", makebox = "[1]{#1}", text = "[1]{\\textrm{#1}}",
    mbox = "[1]{\\textrm{#1}}", hbox = "[1]{\\textrm{#1}}", texttt = "[1]{\\textcolor{code}{#1}}",
    tt = "{\\color{code}}", ttfamily = "{\\color{code}}",
    textdegree = "{°}", fcolorbox = "[3]{\\colorbox{#2}{#3}}", uline = "[1]{\\underline{#1}}",
    centerline = "[1]{\\begin{center}#1\\end{center}}", shortstack = "[2][]{#2}", makecell = "[2][]{#2}",
    subfigure = "[2][]{#2 #1}", subfloat = "[2][]{#2 #1}", thead = "[1]{#1}", textellipsis = "{…}",
    texttrademark = "{™}", textquotesingle = "{'}", textquotedbl = "{\\texttt{\"}}", textbar = "{|}",
    textunderscore = "{\\_}", textendash = "{–}", textemdash = "{—}", textasciigrave = "{\\verb|`|}",
    textvisiblespace = "{␣}", textperiodcentered = "{·}", textmu = "{µ}", texttimes = "{×}",
    guillemotleft = "{«}", guillemotright = "{»}", linebreak = "{\\newline}",
    footnotemark = "{\\textsuperscript{*}}", footnotetext = "[1]{\\par\\textsuperscript{*}#1\\par}",
    marginpar = "[1]{ (#1) }", centering = { "{\\begin{center}}{\\end{center}}" }, samepage = { "{}{}" },
    flushleft = { "{}{}" }, flushright = { "{}{}" }, small = { "{}{}" }, footnotesize = { "{}{}" },
    multicols = { "[1]{}{}" }, framed = { "{\\begin{quote}}{\\end{quote}}" },
}

-- These change only spacing, sizes and the breaking of lines and pages.
local harmless = {}
for name in ([[
    noindent indent centering raggedright raggedleft bgroup egroup begingroup endgroup relax par vspace
    vskip smallskip medskip bigskip vfill newpage clearpage pagebreak nopagebreak allowbreak nobreak
    nolinebreak sloppy tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge
    setlength addtolength newlength thispagestyle pagestyle hyphenation protect leavevmode strut
    phantom hphantom vphantom newcommand renewcommand providecommand def let newenvironment xspace
    renewenvironment DeclareMathOperator definecolor colorlet tikzset tikzstyle usetikzlibrary
    pgfplotsset lstset makeatletter makeatother ignorespaces unskip normalfont rmfamily sffamily sf
    selectfont fontsize linespread itemsep parskip parindent tabcolsep needspace enlargethispage
    tightlist newif graphicspath captionsetup FloatBarrier rule hline cline arraybackslash null
    frenchspacing selectlanguage WFclear upshape mdseries label undefine
]]):gmatch("%a+") do
    harmless[name] = true
end

local spaces = { hspace = true, hskip = true, hfill = true, hfil = true, quad = true, qquad = true,
    enspace = true, thinspace = true, space = true, kern = true, enskip = true, dotfill = true }

-- Environments that TeX draws as a picture.
local drawn = { tikzpicture = true, picture = true, drawing = true }

local function line_ends(text) return (text:gsub("[^\n]", ""):gsub("\n", "%%\n")) end

-- The end of the conditional that opens before `at`, and its \else if it has one.
local function conditional_end(text, at)
    local depth, otherwise = 1, nil
    for start, name, past in text:sub(at):gmatch("()\\(%a+)()") do
        if name:find("^if") and name ~= "iff" and name ~= "ifthenelse" then depth = depth + 1 end
        if name == "else" and depth == 1 then otherwise = at + start - 1 end
        if name == "fi" then depth = depth - 1 end
        if depth == 0 then return at + start - 1, at + past - 1, otherwise end
    end
end

-- Decides the conditionals whose outcome is plain.
local function decide(text, macros)
    for start, name, past in text:gmatch("()\\(if%a+)()") do
        local tested, after = text:match("^%s*\\(%a+)()", past)
        local outcome = ({ iftrue = true, iffalse = false, ifplastex = true })[name]
        if name == "ifdefined" and tested then
            outcome = macros[tested] ~= nil or M.defines(text:sub(1, start), tested) ~= nil
            past = after
        end
        local finish, rest, otherwise = conditional_end(text, past)
        if outcome ~= nil and finish then
            local first, second = text:sub(past, (otherwise or finish) - 1),
                otherwise and text:sub(otherwise + 5, finish - 1) or ""
            local kept = outcome and first .. line_ends(second) or line_ends(first) .. second
            return decide(text:sub(1, start - 1) .. "{}" .. kept .. "{}" .. text:sub(rest), macros)
        end
    end
    return text
end

local function as_drawing(tex) return "\\begin{drawing}" .. tex .. "\\end{drawing}" end

local function without_box_options(command) return (command == "\\makebox" or command == "\\framebox") and command end

-- A tabular, between \2 and \3, as pandoc can read it. One of a single column within another only
-- breaks a cell's lines. TeX draws one with colors, with text between its columns, or with tables in it.
local function plain_tabular(tabular)
    local inner = tabular:sub(2, -2):gsub("%b\2\3", function(nested)
        local lines = nested:match("^\2%s*%b{}([^&\2]*)\3$") or nested:match("^\2%s*%b[]%s*%b{}([^&\2]*)\3$")
        return lines and "\\makecell{" .. lines:gsub("\\hline", "") .. "}"
    end)
    local is_drawn = inner:find("\2") or inner:find("\\cellcolor") or inner:find("\\rowcolor")
    for between in (inner:match("%b{}") or ""):gmatch("[@!](%b{})") do
        is_drawn = is_drawn or between:gsub("\\%a+%*?%s*%b{}", ""):gsub("\\%a+", ""):gsub("\\.", ""):find("[^%s{}~]")
    end
    return is_drawn and as_drawing(tabular) or
        "\2" .. inner:gsub("\\cmidrule%s*%b()%s*%b{}", ""):gsub("\\cmidrule%s*%b{}", "") .. "\3"
end

local function prepare(text, macros, phrases, source)
    text = M.map_pictures(text, function(options, name)
        local picture = ("\\includegraphics%s{%s}"):format(options, name)
        if options:find("angle") or options:find("trim") or options:find("viewport") or options:find("page") then
            return as_drawing(picture)
        end
        -- pandoc passes on only a width and a height.
        return (picture:gsub("scale%s*=%s*([%d.]+)", "width=%1x", 1):gsub("%[%]", "", 1))
    end)
    return map_prose(text, function(prose)
        -- pandoc puts a defined environment in a group, which other environments cannot span.
        for name, definition in pairs(macros) do
            if type(definition) == "table" and not M.defines(text, name) then
                local count, opening, closing = definition[1]:match("^(.-)(%b{})(%b{})$")
                prose = prose:gsub("\\begin{" .. name .. "}" .. (count == "" and "()" or "%s*%b{}"), function()
                    return opening:sub(2, -2) .. " "
                end):gsub("\\end{" .. name .. "}", function() return closing:sub(2, -2) .. "\\par " end)
            end
        end
        return (numbering.floats(decide(prose, macros), phrases, source)
            :gsub("(\\%a+box)%s*%b[]%s*%b[]", without_box_options):gsub("(\\%a+box)%s*%b[]", without_box_options)
            :gsub("\\begin{tabular}", "\2"):gsub("\\end{tabular}", "\3"):gsub("%b\2\3", plain_tabular)
            :gsub("\2", "\\begin{tabular}"):gsub("\3", "\\end{tabular}")
            :gsub("(\\begin{tabularx})%s*%b{}%s*(%b{})", function(_, columns)
                return "\\begin{tabular}" .. columns:gsub("X", "l")
            end):gsub("\\end{tabularx}", "\\end{tabular}")
            :gsub("\\(%a+)(%[?%a?%]?)(%b{})", function(command, option, lines)
                -- pandoc would take the \\ of a cell's own lines for the end of its row.
                if command == "makecell" or command == "shortstack" or command == "thead" then
                    return "\\" .. command .. option .. lines:gsub("\\\\", "\\newline ")
                end
            end)
            :gsub("\\(%a+)%s*=?%s*%-?[%d.]+%s*[cmepi][mxtn]%f[%A]", function(command)
                if command:find("^[vp].*[pt]$") and harmless[command] or command:find("sep$") then return "{}" end
            end)
            :gsub("\\begin{enumerate}%s*(%b[])", numbering.plain_label)
            :gsub("{description}", "{itemize}"):gsub("\\begin{itemize}%s*%b[]", "\\begin{itemize}")
            :gsub("\\item%s*(%b[])", function(label)
                return "\\item\\textcolor{label}{" .. label:sub(2, -2) .. "} "
            end)
            :gsub("\\%^{}", "\\textasciicircum{}"):gsub("\\~{}", "\\textasciitilde{}"))
    end)
end

-- What a figure may need of the text around it.
local function own_definitions(text)
    local found = {}
    for start, name, past in text:gmatch("()\\(%a+)()") do
        local is_definition = name:find("newcommand$") or name == "def" or name == "definecolor" or
            name == "tikzset" or name == "tikzstyle" or name == "usetikzlibrary" or
            name == "pgfplotsset" or name == "colorlet" or name == "providecommand"
        if is_definition and start >= (found.past or 0) then
            past = text:match("^%s*\\%a+[#%d]*()", past) or past
            repeat
                local further = text:match("^[ =*]*%b{}()", past) or text:match("^[ =]*%b[]()", past)
                past = further or past
            until not further
            local _, opened = text:sub(1, start):gsub("\\begin{tikzpicture}", "")
            local _, closed = text:sub(1, start):gsub("\\end{tikzpicture}", "")
            if opened == closed then found[#found + 1] = text:sub(start, past - 1) end
            found.past = past
        end
    end
    return table.concat(found, "\n")
end

local as_typed = { ["–"] = "--", ["—"] = "---", ["‘"] = "`", ["’"] = "'", ["“"] = "``", ["”"] = "''" }

-- pandoc's own \texttt would curl the quotes, join the hyphens, and flatten a formula within it.
local function typewritten(span)
    if span.attributes.style ~= "color: code" then return nil end
    local inlines, run = pandoc.List(), ""
    local function flush()
        if run ~= "" then inlines:insert(pandoc.Code((run:gsub("\226\128.", as_typed):gsub("\u{A0}", " ")))) end
        run = ""
    end
    for _, node in ipairs(span.content:walk { Span = function(inner)
        if not inner.attributes.style then return inner.content end
    end }) do
        if node.t == "Str" or node.t == "Code" or node.t == "Quoted" or node.t == "Space" or node.t == "SoftBreak" then
            run = run .. pandoc.utils.stringify(node)
        else
            flush()
            inlines:insert(node)
        end
    end
    flush()
    return inlines
end

local function guillemets(word) return pandoc.Str((word.text:gsub("<<", "«"):gsub(">>", "»"))) end

local function leftovers(source, definitions)
    local function convert(raw)
        local name = raw.text:match("^\\begin{(%a+)") or raw.text:match("^\\(%a+)") or raw.text
        if drawn[name] or name == "tikz" then
            return { pandoc.Image({}, "", "", { tex = raw.text, definitions = definitions }) }
        end
        if name == "newline" then return { pandoc.LineBreak() } end
        if raw.text == "\\ " then return { pandoc.Str("\u{A0}") } end
        if spaces[name] then return { pandoc.Space() } end
        if name == "color" then return { pandoc.Span({}, { from_here = raw.text:match("{(.-)}") or "" }) } end
        if (harmless[name] and not raw.text:find("^\\begin")) or raw.text:find("^\\[-/@]") then return {} end
        local thing = raw.text:match("^\\begin%b{}") or raw.text:match("^\\%a+") or Source.excerpt(raw.text)
        source:fail(source.text:find(raw.text:sub(1, 30), 1, true) and raw.text or thing,
            "%s cannot be converted from LaTeX, and would be lost; only a PDF can show it", thing)
    end
    return { RawInline = convert, RawBlock = function(raw)
        local inlines = convert(raw)
        return #inlines > 0 and (inlines[1].t == "Image" or inlines[1].t == "Span") and pandoc.Para(inlines) or {}
    end, Math = function(formula)
        formula.text = formula.text:gsub("%f[\\%%]%%\n%s*", ""):gsub("\\textcolor{code}", "\\texttt")
            :gsub("\\color{code}", "\\tt "):gsub("\\textrm{", "\\text{")
        return formula
    end }
end

-- \color holds for the rest of its group.
local function spread_color(inlines)
    for i, node in ipairs(inlines) do
        if node.t == "Span" and node.attributes.from_here then
            local rest = spread_color(table.move(inlines, i + 1, #inlines, 1, {}))
            local kept = table.move(inlines, 1, i - 1, 1, {})
            kept[i] = pandoc.Span(rest, { style = "color: " .. node.attributes.from_here })
            return kept
        end
    end
    return inlines
end

-- Runs of three plain words that are outside any definition or drawing.
local function plain_words(text)
    local prose = text
    for name in pairs(drawn) do prose = prose:gsub("\\begin{" .. name .. "}.-\\end{" .. name .. "}", "") end
    prose = prose:gsub("command%*?%s*{?\\%a+}?[^{]*%b{}", ""):gsub("\\def[^{]*%b{}", ""):gsub("%b[]", "|")
        :gsub("\\tikzset%b{}", ""):gsub("\\%a*phantom%b{}", "|"):gsub("\\label%b{}", "|"):gsub("\\%a+", "|")
        :gsub("environment%b{}[^{]*%b{}%s*%b{}", ""):gsub("%b$$", "|")
    return prose:gmatch("[%s{]([%a\128-\255][%a\128-\255]+ [%a\128-\255]+ [%a\128-\255][%a\128-\255]+)[%s}.,]")
end

-- pandoc notices an open brace only at the text's end.
local function check_braces(text, source)
    local plain, open = text:gsub("\\.", "  "), {}
    for at, brace in plain:gmatch("()([{}])") do
        if brace == "{" then open[#open + 1] = at else open[#open] = nil end
    end
    if #open > 0 then source:fail(text:sub(open[#open]), "this { is never closed") end
end

-- `text` was gathered, and `macros` are its judge's.
function M.parse(text, macros, phrases, source)
    local all = {}
    for name, definition in pairs(stand_ins) do all[name] = definition end
    for name, definition in pairs(macros) do all[name] = definition end
    source.text = text
    local prepared = prepare(text, all, phrases, source)
    local css_of = colors.of_text(text)
    local function colored(span)
        local property, color = (span.attributes.style or ""):match("^([%a-]*color): (.*)")
        return typewritten(span) or color and pandoc.Span(span.content, { style = property .. ": " .. css_of(color) })
    end
    local input = M.definitions(prepared, all):gsub("\\undefine%b{}", "") .. prepared
    local is_read, document = pcall(pandoc.read, input .. "\n", "latex+raw_tex-auto_identifiers")
    if not is_read then
        check_braces(text, source)
        local complaint = tostring(document)
        local line = tonumber(complaint:match("line (%d+)")) or 1
        local rest = prepared:gsub("[^\n]*\n", "", math.min(line, select(2, prepared:gsub("\n", ""))) - 1)
        source:fail(rest, "this LaTeX cannot be converted: %s",
            Source.excerpt(complaint:match("unexpected [^\n\"]*") or "its macros may never end"):gsub("\\n.*", ""))
    end
    words.check(plain_words(prepared), document.blocks, source)
    return document.blocks:walk(leftovers(source, own_definitions(text)))
        :walk { Inlines = spread_color, OrderedList = numbering.unnumber }
        :walk(numbering.count_by_depth(1)):walk { Span = colored }:walk { Str = guillemets }
end

return M
