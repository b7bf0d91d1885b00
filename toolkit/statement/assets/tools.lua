-- Runs XeTeX and the programs that convert pictures, in the sandbox that pandoc itself is in.

local Source = require "source"
local formula = require "formula"
local letters = require "letters"

local M = {}

local packages_of_tools = { xelatex = "texlive-xetex", xdvipdfmx = "texlive-xetex",
    pdftocairo = "poppler-utils", pdfinfo = "poppler-utils", ["rsvg-convert"] = "librsvg2-bin" }

-- TeX reads and writes only below this folder, and dates nothing.
local environment = { "SOURCE_DATE_EPOCH=946684800", "FORCE_SOURCE_DATE=1", "openin_any=p", "openout_any=p",
    "max_print_line=10000", "error_line=254", "half_error_line=238", "MKTEXTFM=0", "MKTEXPK=0", "MKTEXMF=0",
    "TZ=UTC", "TMPDIR=." }

local NOT_FOUND = 127

-- Its output, or nil if it failed.
function M.run(tool, arguments, input)
    local is_done, result = pcall(pandoc.pipe, "env", pandoc.List(environment) .. { tool, table.unpack(arguments) },
        input or "")
    if is_done then return result end
    if result.error_code == NOT_FOUND then
        Source.lack(("a statement needs %s; install the package %s"):format(tool, packages_of_tools[tool]))
    end
end

function M.asset(name) return assert(Source.bytes_of("assets/" .. name)) end

-- A package takes up to a second to load, so each is loaded only for a text that has one of its words.
local packages = {
    { "mathtools", "\\coloneqq \\mathclap \\DeclarePaired {dcases} matrix*} \\xmapsto" },
    { "bm", "\\bm" }, { "mathrsfs", "\\mathscr" }, { "cancel", "cancel" }, { "amsthm", "{proof}" },
    { "colortbl", "\\cellcolor \\rowcolor \\columncolor \\arrayrulecolor" }, { "multirow", "\\multirow" },
    { "booktabs", "\\toprule \\midrule \\bottomrule" }, { "longtable", "{longtable}" },
    { "tabularx", "{tabularx}" }, { "makecell", "\\makecell \\thead" }, { "multicol", "{multicols}" },
    { "enumitem", "{enumerate}[ {itemize}[ {description}[ \\setlist" }, { "framed", "{framed}" },
    { "wrapfig", "{wrapfigure} {wraptable}" }, { "subcaption", "{subfigure} \\subcaption \\captionof" },
    { "xspace", "\\xspace" }, { "ifthen", "\\ifthenelse" }, { "adjustbox", "adjustbox" },
    { "pgffor", "\\foreach" }, { "alltt", "{alltt}" }, { "xurl", "\\url \\href" },
    { "fvextra", "erbatim} {lstlisting} \\lstinline", "\\wrapverbatim" },
    { "tikz", "{tikzpicture} \\tikz \\usetikzlibrary", "\\usetikzlibrary{arrows,arrows.meta,backgrounds," ..
        "calc,decorations.pathreplacing,patterns,positioning,scopes,shapes}" },
    { "tikz-qtree", "\\Tree" }, { "pgfplots", "axis} \\pgfplots", "\\pgfplotsset{compat=1.17}" },
}

-- A document that XeLaTeX sets by itself.
function M.document(body)
    local lines = { M.asset("page.tex") }
    for _, package in ipairs(packages) do
        for word in package[2]:gmatch("%S+") do
            if body:find(word, 1, true) then
                lines[#lines + 1] = "\\usepackage{" .. package[1] .. "}" .. (package[3] or "")
                break
            end
        end
    end
    lines[#lines + 1] = formula.define_colors(body, "\\providecolor")
    local codes, seen, has_wide = {}, {}, false
    for character in body:gmatch("[\194-\244][\128-\191]*") do
        local code = utf8.codepoint(character)
        if not seen[code] then codes[#codes + 1] = ('\\usecharacter{"%X}'):format(code) end
        seen[code], has_wide = true, has_wide or letters.is_wide(code)
    end
    return table.concat(lines, "\n") .. "\n" .. table.concat(codes, "\n") ..
        (has_wide and "\\breakbetweencharacters" or "") .. "\n\\begin{document}\n" .. body .. "\n\\end{document}\n"
end

-- More than the margins take.
local MOST_OVERFULL_POINTS = 60

-- The first thing in TeX's log that would leave the page wrong: its line, if TeX gives one, what to
-- seek in the source, and the message.
local function fault_in(log, is_done)
    local code = log:match("Missing character: There is no [^\n]-%(U%+(%x+)%)") or
        log:match('Missing character: There is no [^\n]-%("(%x+)%)')
    if code and not is_done then
        return tonumber(log:match("\n%./page%.tex:(%d+):")), utf8.char(tonumber(code, 16)),
            ("no font has U+%04X; put your own PDF beside this file, or write it another way"):format(tonumber(code,
                16))
    end
    if not is_done then
        local line, message, context = log:match("\n[^\n:]+:(%d+): ([^\n]*)\n([^\n]*)")
        message = message or log:match("\n! ([^\n]*)") or "it stopped with no message"
        if message:find("not loadable") or message:find("%.sty' not found") then
            Source.lack("TeX lacks a font or a package; install texlive-xetex, fonts-lmodern, " ..
                "fonts-dejavu and fonts-wqy-microhei: " .. message)
        end
        local command = message:find("^Undefined control") and context:match("(\\[%a@]+)%s*$")
        return tonumber(log:match("\nl%.(%d+) ") or line), command,
            command and "TeX does not know " .. command or "TeX cannot set this: " .. message
    end
    for points, line in log:gmatch("Overfull \\hbox %(([%d.]+)pt too wide%)[^\n]- lines? (%d+)") do
        if tonumber(points) > MOST_OVERFULL_POINTS then
            return tonumber(line), nil, "this is too wide, and would run off the page"
        end
    end
    for points, line in log:gmatch("Overfull \\vbox %(([%d.]+)pt too high%).-pushkit at line (%d+)") do
        if tonumber(points) > MOST_OVERFULL_POINTS then
            return tonumber(line), nil, "something before this is too tall, and would run off the page"
        end
    end
    local label, line = log:match("Reference `([^\n]-)' on page %d+ undefined on input line (%d+)")
    if label then
        return tonumber(line), "\\ref{" .. label .. "}", ("nothing here has the label '%s'"):format(label)
    end
end

-- The PDF of pieces of TeX. Each has its `tex` and its `source`, and perhaps `quotations`, which leads
-- from a line of the TeX to how the source has it.
function M.typeset(pieces, pictures)
    for name, bytes in pairs(pictures) do Source.save(name, bytes) end
    local body = {}
    for i, piece in ipairs(pieces) do body[i] = ("%%%% %d\n%s\n\\typeout{pushkit set %d.}"):format(i, piece.tex, i) end
    local document = M.document(table.concat(body, "\n"))
    Source.save("page.tex", document)
    local arguments = { "-no-pdf", "-no-shell-escape", "-interaction=batchmode", "-halt-on-error",
        "-file-line-error", "page.tex" }
    local is_done = M.run("xelatex", arguments)
    if is_done and document:find("\\%a*ref{") and document:find("\\label{") then
        is_done = M.run("xelatex", arguments)
    end
    local log = Source.bytes_of("page.log") or ""
    local line, sought, message = fault_in(log, is_done)
    local index = 1
    while index <= #pieces and log:find(("pushkit set %d."):format(index), 1, true) do index = index + 1 end
    if index <= #pieces then message = message or "the document ends within this statement" end
    if message then
        local rest = line and document:gsub("[^\n]*\n", "", line - 1) or ""
        if is_done and line then index = tonumber(rest:match("\\typeout{pushkit set (%d+)") or index) end
        local piece = pieces[math.min(index, #pieces)]
        local written = (piece.quotations or {})[rest:match("^[^\n]*")] or rest
        piece.source:fail(sought and (written:match(sought:gsub("%p", "%%%0") .. ".*") or sought) or written,
            "%s", message)
    end
    if not M.run("xdvipdfmx", { "-q", "-E", "-z", "6", "-D", "false", "page.xdv" }) then
        pieces[1].source:fail("", "a picture is damaged, or of a kind that a PDF cannot hold")
    end
    return Source.bytes_of("page.pdf")
end

return M
